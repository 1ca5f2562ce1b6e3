import { pathLength } from '../../field/path.ts';
import type { Pose } from '../../field/point.ts';
import { strike } from './attacks.ts';
import { rollStumble } from './dice.ts';
import type { Event } from './events.ts';
import { loseLife } from './losses.ts';
import { enemiesLeft, gaitAfter, mayStumble, roughOn, type Pace } from './movement.ts';
import { credit, has } from './special-rules.ts';
import type { Figure, Umpire } from './state.ts';

type How = Extract<Event, { type: 'moves' }>['how'];

export function relocate(umpire: Umpire, figure: Figure, legs: readonly Pose[], how: How): void {
  const start = { x: figure.x, y: figure.y, facing: figure.facing };
  const end = legs[legs.length - 1]!;
  figure.x = end.x;
  figure.y = end.y;
  figure.facing = end.facing;
  if (umpire.heard)
    umpire.tell({
      type: 'moves',
      figure: figure.id,
      how,
      path: [start, ...legs],
      length: pathLength(start, legs),
    });
}

/** M4: the enemies that it leaves strike first, and difficult ground takes its toll at the end. */
export function go(umpire: Umpire, figure: Figure, legs: readonly Pose[], pace: Pace): void {
  const { content, state: board } = umpire;
  const end = legs[legs.length - 1]!;
  const gait = gaitAfter(board, figure, end, pace);
  const left = enemiesLeft(content, board, figure, end);
  if (left.length > 0 && has(content, figure, 'elusive')) credit(umpire, figure, 'elusive');
  else for (const enemy of left) if (figure.life > 0) strike(umpire, enemy, figure, 'parting');
  if (figure.life === 0) return;

  credit(umpire, figure, 'move');
  if (umpire.heard && roughOn(content, figure, legs) > 0) credit(umpire, figure, 'sureFooted');
  const risky = mayStumble(content, figure, legs, pace);
  figure.gait = gait;
  relocate(umpire, figure, legs, gait === 'charge' ? gait : pace);
  if (!risky) return;
  const hurt = rollStumble(umpire.chance(content.sides[figure.seat]!, 'stumble'), content.settings);
  umpire.tell({ type: 'stumbles', figure: figure.id, hurt });
  if (hurt) loseLife(umpire, figure, content.settings.stumbleLife, null);
}
