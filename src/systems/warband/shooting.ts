import { totalAt } from '../../content/abilities.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { gap } from '../../field/body.ts';
import { MILLIMETRE, toCentimetres, type Length } from '../../field/length.ts';
import { bearing } from '../../field/point.ts';
import { coverOf } from '../../field/terrain.ts';
import { clash } from './clash.ts';
import { LONG, profileOf, type Content, type Modifiers } from './pack/content.ts';
import { contenderOf, modify, termsIfHeard, type Sides, type Terms } from './fighters.ts';
import { fieldNow } from './ground.ts';
import { factsAgainst } from './melee.ts';
import { engaged } from './movement.ts';
import { refuse } from './questions.ts';
import { sightRefusal, woodRefusal } from './sight.ts';
import { bonusAt, noteRules } from './special-rules.ts';
import { helpless, type Board, type Figure, type Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';

/** W7: the stick that a figure shoots with; zero if it has none. */
export function bowOf(content: Content, board: Board, figure: Figure): Length {
  return content.sticks[Math.max(0, Math.min(LONG, bonusAt(content, board, figure, 'bow')))]!;
}

/** W7: how many lengths of a stick its shots carry. */
export function lengthsOf(content: Content, board: Board, figure: Figure): number {
  return Math.max(1, content.settings.rangeLengths + bonusAt(content, board, figure, 'lengths'));
}

export function reachRefusal(figure: Figure, target: Figure, reach: Length, rule: string): Refusal | null {
  const length = gap(figure, target);
  if (length <= reach) return null;
  const refusal = refuse('outOfReach', rule, { length: toCentimetres(length), reach: toCentimetres(reach) });
  refusal.measured = { from: { x: figure.x, y: figure.y }, to: { x: target.x, y: target.y } };
  return refusal;
}

/** W7: what forbids any shot, of a bow or of a spell. Nobody shoots from a melee, or into one. */
export function lineRefusal(
  content: Content,
  board: Board,
  shooter: Figure,
  target: Figure,
  reach: Length,
): Refusal | null {
  if (target.side === shooter.side) return refuse('needsEnemy', 'W7');
  const far = reachRefusal(shooter, target, reach, 'W7');
  if (far) return far;
  if (engaged(board, shooter)) return refuse('engaged', 'W7');
  if (engaged(board, target)) return refuse('targetInMelee', 'W7');
  return sightRefusal(content, board, shooter, target) ?? woodRefusal(content, board, shooter, target);
}

export function shotRefusal(content: Content, board: Board, shooter: Figure, target: Figure): Refusal | null {
  return lineRefusal(
    content,
    board,
    shooter,
    target,
    bowOf(content, board, shooter) * lengthsOf(content, board, shooter),
  );
}

/** W7, W11: both sides of a shot with some stick. A spell halves range penalties, and minds not the Undead. */
export function rangedSides(
  content: Content,
  board: Board,
  shooter: Figure,
  target: Figure,
  stick: Length,
  terms?: Terms,
  spell?: { combat: number; modifiers: Modifiers },
): Sides {
  const { rangePenalty, coverPenalty, undeadPenalty, helplessBonus, wallReach } = content.settings;
  const means = spell ? FACT.bySpell : 0;
  const shooting = means | FACT.atRange | FACT.attacking | factsAgainst(content, target);
  const shot = contenderOf(content, board, shooter, 'shooting', shooting, terms?.[0], spell);
  const defence = contenderOf(
    content,
    board,
    target,
    'defence',
    means | FACT.defending | factsAgainst(content, shooter),
    terms?.[1],
  );

  const penalty = rangePenalty * Math.max(0, Math.ceil(gap(shooter, target) / stick) - 1);
  const halved = spell !== undefined || totalAt(shot.modifiers, 'steadyAim', shot.facts) > 0;
  modify(shot, 'range', -(halved ? Math.floor(penalty / 2) : penalty));
  if (coverOf(fieldNow(content, board), target, shooter, wallReach * MILLIMETRE) !== 'none')
    modify(shot, 'cover', -coverPenalty);
  if (!spell && profileOf(content, target).undead) modify(shot, 'undead', -undeadPenalty);
  if (helpless(target)) modify(shot, 'helpless', helplessBonus);
  return [shot, defence];
}

export function shotSides(
  content: Content,
  board: Board,
  shooter: Figure,
  target: Figure,
  aimed: boolean,
  terms?: Terms,
): Sides {
  const sides = rangedSides(content, board, shooter, target, bowOf(content, board, shooter), terms);
  if (aimed) modify(sides[1], 'aimedShot', -content.settings.powerBlow);
  return sides;
}

/** W7; W9 for the `others` that shoot with it. */
export function shoot(umpire: Umpire, shooter: Figure, target: Figure, aimed: boolean, others = 0): void {
  const { content } = umpire;
  const { board } = umpire.state;
  shooter.facing = bearing(shooter, target);
  umpire.tell({ type: 'attacks', figure: shooter.id, target: target.id, kind: 'shot', strong: aimed });
  const sides = shotSides(content, board, shooter, target, aimed, termsIfHeard(umpire));
  modify(sides[1], 'volley', -content.settings.volleyPenalty * others);
  if (umpire.heard) {
    noteRules(umpire, shooter, 'bow');
    if (gap(shooter, target) > bowOf(content, board, shooter))
      noteRules(umpire, shooter, 'steadyAim', sides[0].facts);
    if (profileOf(content, target).undead) noteRules(umpire, target, 'undead');
  }
  clash(umpire, 'shot', shooter, target, sides);
}
