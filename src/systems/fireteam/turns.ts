import { higherRoller } from '../../engine/contests.ts';
import { otherSeat, SEATS, type Seat } from '../../engine/seats.ts';
import { SIDES } from './pools.ts';
import { dropReserves } from './reserves.ts';
import type { Umpire } from './state.ts';
import { objectivesHeld, resultIfWipedOut, resultOnPoints } from './victory.ts';

/** F2: each side rolls a die, and ties are rolled again. */
function initiative(umpire: Umpire): Seat {
  const { settings, sides } = umpire.content;
  if (settings.initiative === 'alternate') return umpire.state.turn % 2 === 1 ? 0 : 1;
  if (settings.initiative !== 'roll') return settings.initiative === 'first' ? 0 : 1;
  return higherRoller(sides, (side) => umpire.chance(side, 'initiative').total({ dice: 1, sides: SIDES }));
}

export function newTurn(umpire: Umpire): void {
  const board = umpire.state;
  board.turn++;
  umpire.tell({ type: 'turn', turn: board.turn });
  board.next = initiative(umpire);
  umpire.tell({ type: 'leads', side: umpire.content.sides[board.next]! });
  umpire.schedule({ name: 'alternate' });
}

/** F2: the sides alternate units, and one that has none left lets the other finish. */
export function alternate(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const result = resultIfWipedOut(content, board);
  if (result) {
    umpire.finish(result);
    return;
  }
  const waiting = board.units.filter(({ activated }) => !activated);
  if (!waiting.some(({ seat }) => seat === board.next)) board.next = otherSeat(board.next);
  umpire.schedule({ name: waiting.length > 0 ? 'choose' : 'endTurn' });
}

/** F2, F3, F6. */
export function endTurn(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const { settings, sides } = content;
  for (const seat of SEATS) {
    const objectives = objectivesHeld(content, board, seat);
    const points = objectives * settings.objectiveScore;
    board.ground[seat] += points;
    if (points > 0) umpire.tell({ type: 'scores', side: sides[seat]!, objectives, points });
  }
  if (board.turn >= settings.turns) {
    umpire.finish(resultOnPoints(content, board));
    return;
  }
  for (const unit of board.units) {
    unit.activated = false;
    if (!settings.reservesLast) unit.figures.forEach(dropReserves);
    if (unit.led || !settings.promotion) continue;
    unit.led = true;
    if (unit.figures.length > 1) umpire.tell({ type: 'promotes', unit: unit.id });
  }
  umpire.schedule({ name: 'newTurn' });
}
