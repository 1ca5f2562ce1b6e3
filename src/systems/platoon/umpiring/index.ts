import { because, NOBODY_READY, NOT_STARTED, TURN_OVER, type Umpiring } from '../../../contract/umpiring.ts';
import type { Seat } from '../../../engine/seats.ts';
import { placeBeside, relocate, standingRefusal } from '../movement.ts';
import { seatOf } from '../pack/content.ts';
import { findUnit, passengersOf, type Board, type Platoon } from '../state.ts';
import { counters } from './counters.ts';

const NO_ROOM = {
  en: 'Its passengers have nowhere to stand. Move it to open ground first.',
  fr: 'Ses passagers n’ont nulle part où descendre. Placez-le d’abord en terrain dégagé.',
};

function awaitsOrder({ units }: Board, seat: Seat | null): boolean {
  return units.some((unit) => unit.seat === seat && unit.order === null);
}

export const umpiring: Umpiring<Platoon> = {
  steps: ['deploy', 'choose', 'order', 'keep'],

  move(content, { state: board }, piece, to) {
    const unit = findUnit(board, piece)!;
    unit.aboard = null;
    relocate(board, unit, to);
    return standingRefusal(content, board.units, unit, unit);
  },

  remove(content, { state: board }, piece) {
    const unit = findUnit(board, piece)!;
    board.units.splice(board.units.indexOf(unit), 1);
    board.lost.push({ slot: unit.slot, fate: 'routed', x: unit.x, y: unit.y, facing: unit.facing });
    for (const other of board.units) if (other.ranging?.target === piece) other.ranging = null;
    for (const passenger of passengersOf(board, unit)) {
      const place = placeBeside(content, board, passenger);
      if (!place) return because(NO_ROOM);
      Object.assign(passenger, { x: place.x, y: place.y, aboard: null });
    }
    return null;
  },

  /** The die in hand goes back in the bag, and one of that side's comes out. */
  actNext(content, { state: board, agenda }, side, piece) {
    if (board.turn === 0) return NOT_STARTED;
    if (agenda.at(-1)!.name === 'keep') return TURN_OVER;
    if (piece !== undefined) findUnit(board, piece)!.order = null;
    board.drawn = seatOf(content, side);
    board.active = null;
    agenda.splice(-1, 1, { name: 'choose' });
    return awaitsOrder(board, board.drawn) ? null : NOBODY_READY;
  },

  counters,

  /** A die whose unit has gone, or has been given an order, goes to another unit or else back in the bag. */
  settle(_, { state: board, agenda }) {
    const { name } = agenda.at(-1)!;
    if (name !== 'choose' && name !== 'order') return null;
    if (name === 'order' && findUnit(board, board.active)?.order === null) return null;
    board.active = null;
    if (!awaitsOrder(board, board.drawn)) board.drawn = null;
    agenda.splice(-1, 1, { name: board.drawn === null ? 'draw' : 'choose' });
    return null;
  },
};
