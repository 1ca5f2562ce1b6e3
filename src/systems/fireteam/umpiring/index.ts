import { NOBODY_READY, NOT_STARTED, type Umpiring } from '../../../contract/umpiring.ts';
import { standingRefusal } from '../deployment.ts';
import { takeOff } from '../losses.ts';
import { seatOf } from '../pack/content.ts';
import { endActivation } from '../reserves.ts';
import { figuresOf, findFigure, unitAt, unitOf, type Board, type Fireteam } from '../state.ts';
import { counters, sideCounters } from './counters.ts';

function endOrders(board: Board): void {
  unitAt(board, board.active)?.figures.forEach(endActivation);
  board.active = null;
}

function hasUnitWaiting({ units, next }: Board): boolean {
  return units.some(({ seat, activated }) => seat === next && !activated);
}

export const umpiring: Umpiring<Fireteam> = {
  steps: ['deploy', 'choose', 'order'],

  move(content, { state: board }, piece, { x, y, facing }) {
    const figure = Object.assign(findFigure(board, piece)!, { x, y, facing });
    return standingRefusal(content, figuresOf(board), figure);
  },

  remove(_, { state: board }, piece) {
    takeOff(board, findFigure(board, piece)!, false);
    return null;
  },

  actNext(content, { state: board, agenda }, side, piece) {
    if (board.turn === 0) return NOT_STARTED;
    endOrders(board);
    if (piece !== undefined) unitOf(board, piece)!.activated = false;
    board.next = seatOf(content, side);
    agenda.splice(-1, 1, { name: 'choose' });
    return hasUnitWaiting(board) ? null : NOBODY_READY;
  },

  counters,
  sideCounters,

  /** With the unit in hand gone, or nobody left to choose, play passes on. */
  settle(_, { state: board, agenda }) {
    const { name } = agenda.at(-1)!;
    if (name === 'deploy' || (name === 'order' && unitAt(board, board.active))) return null;
    endOrders(board);
    agenda.splice(-1, 1, { name: hasUnitWaiting(board) ? 'choose' : 'alternate' });
    return null;
  },
};
