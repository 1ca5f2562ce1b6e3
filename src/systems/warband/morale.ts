import { compass } from '../../field/angle.ts';
import { bodyAt } from '../../field/body.ts';
import { bearing, distance, travel, type Point } from '../../field/point.ts';
import { onTable } from '../../field/terrain.ts';
import { seatOf, type Content } from './pack/content.ts';
import type { MoraleCause } from './events.ts';
import { remove, standUp } from './losses.ts';
import { getsAway } from './melee.ts';
import { furthestToward, laneRefusal, legReach, reachOf, shift } from './movement.ts';
import { testQuality } from './quality.ts';
import { has, noteRules } from './special-rules.ts';
import { findFigure, type Board, type Figure, type Umpire } from './state.ts';
import { FACT } from './vocabulary.ts';
import { defeatOf } from './victory.ts';

/** A fleeing figure that is blocked turns aside by these angles, in turn. */
const SWERVES = [0, 30, -30, 60, -60, 90, -90];

/** W8: where one fleeing move ends, toward its band's own edge. It may be off the table. */
function refuge(content: Content, board: Board, figure: Figure): Point | null {
  const home = content.scenario.sides[seatOf(content, figure.owner)]!.facing + 180;
  let best: Point | null = null;
  for (const swerve of SWERVES) {
    const heading = compass(home + swerve);
    const reach = legReach(
      content,
      board,
      figure,
      figure,
      travel(figure, heading, reachOf(content, board, figure)),
    );
    const aim = travel(figure, heading, reach);
    if (!onTable(content.field, bodyAt(figure, aim, 0)) && !laneRefusal(content, board, figure, figure, aim))
      return aim;
    const to = furthestToward(content, board, figure, aim, reach);
    if (to && 2 * distance(figure, to) >= reach) return to;
    best ??= to;
  }
  return best;
}

/** W8: a move for each failure, the first of which a fallen figure spends on standing up. */
function flee(umpire: Umpire, figure: Figure, moves: number): void {
  const { content } = umpire;
  for (let move = 0; move < moves; move++) {
    if (figure.fallen) {
      standUp(umpire, figure);
      continue;
    }
    const to = refuge(content, umpire.state.board, figure);
    if (!to || !getsAway(umpire, figure, to)) return;
    if (!onTable(content.field, bodyAt(figure, to, 0))) {
      remove(umpire, figure, 'fled');
      return;
    }
    shift(umpire, figure, to, 'flees', bearing(figure, to));
  }
}

/** W8: three Quality dice. W11: a transfixed figure that must flee dies. */
export function testMorale(umpire: Umpire, figure: Figure, cause: MoraleCause): void {
  const { content } = umpire;
  const facts = cause === 'gruesome' || cause === 'terror' ? FACT.horror : 0;
  if (has(content, umpire.state.board, figure, 'fearless', facts)) {
    noteRules(umpire, figure, 'fearless', facts);
    return;
  }
  const tested = testQuality(umpire, figure, 'morale', content.settings.moraleDice, 'morale');
  if (umpire.heard) umpire.tell({ type: 'morale', cause, ...tested });
  if (tested.failures === 0) return;
  if (figure.transfixed) remove(umpire, figure, 'killed');
  else if (tested.failures === tested.dice) remove(umpire, figure, 'fled');
  else flee(umpire, figure, tested.failures);
}

export function morale(umpire: Umpire, { cause, figures }: { cause: MoraleCause; figures: string[] }): void {
  const { board } = umpire.state;
  for (const id of figures) {
    const figure = findFigure(board, id);
    if (!figure) continue;
    testMorale(umpire, figure, cause);
    if (defeatOf(umpire.content, board, figure.owner)) return;
  }
}
