import { because, NOBODY_READY, NOT_STARTED, type Umpiring } from '../../../contract/umpiring.ts';
import { poseOf } from '../../../field/path.ts';
import { standingRefusal } from '../ground.ts';
import { lairRefusal } from '../lairs.ts';
import { yetToMove } from '../moving.ts';
import { profileOf, seatOf } from '../pack/content.ts';
import { place } from '../relocation.ts';
import { disengage, findPiece, type Sabre } from '../state.ts';
import { counters, setOrder } from './counters.ts';

const NEEDED = {
  en: 'A commander is never lost. Set his points to 0 instead.',
  fr: 'Un commandant n’est jamais perdu. Mettez plutôt ses points à zéro.',
};
const NOT_MOVING = {
  en: 'Units take turns only in the movement phase.',
  fr: 'Les unités ne jouent tour à tour que pendant la phase de mouvement.',
};
const NOT_HERE = {
  en: 'This unit is not on the table yet.',
  fr: 'Cette unité n’est pas encore sur la table.',
};

export const umpiring: Umpiring<Sabre> = {
  steps: ['deploy', 'hide', 'bid', 'lead', 'orders', 'choose', 'move'],

  move(content, { state: { board, secrets } }, piece, to) {
    const unit = findPiece(board, piece);
    if (unit) {
      place(unit, to);
      disengage(board, unit);
      return standingRefusal(content, board, unit, unit, 0);
    }
    const profile = profileOf(content, piece);
    Object.assign(
      secrets[profile.seat].lairs.find((lair) => lair.piece === piece)!,
      poseOf(to),
    );
    return lairRefusal(content, profile, to);
  },

  remove(_, { state }, piece) {
    const { board } = state;
    const unit = findPiece(board, piece);
    if (!unit || unit.round) return because(unit ? NEEDED : NOT_HERE);
    setOrder(state, unit, null);
    disengage(board, unit);
    board.units = board.units.filter((other) => other !== unit);
    board.lost.push({ slot: unit.slot, fate: 'fled', ...poseOf(unit) });
    return null;
  },

  /** The side moves what it likes, and then the phase goes on from where it was. */
  actNext(content, { state: { board }, agenda }, side, piece) {
    if (board.turn === 0) return NOT_STARTED;
    if (board.phase !== 'movement') return because(NOT_MOVING);
    const seat = seatOf(content, side);
    const unit = findPiece(board, piece ?? null);
    if (unit) unit.done = false;
    board.active = null;
    if (agenda.at(-1)!.name === 'move') agenda.pop();
    const waiting = agenda.at(-1)!;
    if (waiting.name !== 'choose' || waiting.seat !== seat) agenda.push({ name: 'choose', seat });
    return yetToMove(board, seat).some(({ id }) => id === (piece ?? id)) ? null : NOBODY_READY;
  },

  counters,

  /** If the unit that was about to move no longer can, its side picks again. */
  settle(_, { state: { board }, agenda }) {
    const unit = findPiece(board, board.active);
    if (agenda.at(-1)!.name !== 'move' || (unit && yetToMove(board, unit.seat).includes(unit))) return null;
    board.active = null;
    agenda.pop();
    return null;
  },
};
