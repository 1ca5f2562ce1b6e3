import { NOT_STARTED, type Umpiring } from '../../../contract/umpiring.ts';
import type { Position } from '../../../engine/position.ts';
import { standingRefusal } from '../movement.ts';
import { profileOf, seatOf } from '../pack/content.ts';
import { findUnit, type Board, type Charge } from '../state.ts';
import { giveCommand, sideCounters } from './command.ts';
import { counters } from './counters.ts';

/** Ends the activation in progress, if that is what is being asked about. */
function interrupt({ state: { board }, agenda }: Position<Charge>): void {
  if (agenda.at(-1)!.name === 'act') agenda.pop();
  board.active = null;
}

/** C16: an attack is held on a target in reach, which a unit that the umpire has touched may no longer be. */
function release(board: Board, piece: string): void {
  board.held = board.held.filter(({ unit, target }) => unit !== piece && target !== piece);
}

export const umpiring: Umpiring<Charge> = {
  // C4: not behind the screen, where half the table cannot be seen.
  steps: ['deployDivision', 'takeCommand', 'command', 'react', 'act'],

  // C10, C12: hands are filled before the question is put.
  resume({ state: { board }, agenda }) {
    if (agenda.at(-1)!.name !== 'command') return false;
    if (board.command.system === 'hand') board.command.played = false;
    return true;
  },

  move(content, { state: { board } }, piece, to) {
    const unit = Object.assign(findUnit(board, piece)!, to);
    release(board, piece);
    return standingRefusal(content, board.units, unit);
  },

  remove(_, position, piece) {
    const { board } = position.state;
    if (board.turn === 0) return NOT_STARTED;
    board.lost.push({ slot: findUnit(board, piece)!.slot, fate: 'routed', cutOff: false });
    board.units = board.units.filter(({ id }) => id !== piece);
    release(board, piece);
    if (board.active?.unit === piece) interrupt(position);
    return null;
  },

  /** A unit is activated for nothing, and play then goes on as it would have. A side is given the phase. */
  actNext(content, position, side, piece) {
    const { board } = position.state;
    if (board.turn === 0) return NOT_STARTED;
    interrupt(position);
    if (piece === undefined) return giveCommand(position, seatOf(content, side));
    const unit = findUnit(board, piece)!;
    board.held = board.held.filter((held) => held.unit !== piece);
    const warrant = { unit: piece, dice: profileOf(content, unit).entry.value, last: true, reaction: false };
    position.agenda.push({ name: 'activate', warrant });
    return null;
  },

  counters,
  sideCounters,
};
