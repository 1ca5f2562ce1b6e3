import { assign, NOT_STARTED, type Counter, type Umpiring } from '../../contract/umpiring.ts';
import type { Position } from '../../engine/position.ts';
import { profileOf, seatOf, type Content } from './pack/content.ts';
import { FORMATION_NAMES, type Formation } from './formations.ts';
import { formedAs, standingRefusal } from './movement.ts';
import { refuse } from './refusals.ts';
import { findUnit, type Board, type Charge, type Unit } from './state.ts';
import { limitOf } from './troops.ts';
import { commandCounters, giveCommand } from './umpired-command.ts';

/** Ends the activation in progress, if that is what is being asked about. */
function interrupt({ state: { board }, agenda }: Position<Charge>): void {
  if (agenda.at(-1)!.name === 'act') agenda.pop();
  board.active = null;
}

function counters(content: Content, board: Board, unit: Unit): Counter<Charge>[] {
  const unitIn = ({ state }: Position<Charge>): Unit => findUnit(state.board, unit.id)!;
  const activated: Counter<Charge> = {
    kind: 'flag',
    key: 'activated',
    name: { en: 'Has activated', fr: 'Déjà activée' },
    value: unit.activations > 0,
    set: (position, done) => assign(unitIn(position), { activations: Number(done) }),
  };
  return [
    {
      kind: 'number',
      key: 'fatigue',
      name: { en: 'Fatigue', fr: 'Fatigue' },
      value: unit.fatigue,
      least: 0,
      most: limitOf(content, unit) - 1,
      set: (position, fatigue) => assign(unitIn(position), { fatigue }),
    },
    {
      kind: 'choice',
      key: 'formation',
      name: { en: 'Formation', fr: 'Ordre' },
      value: unit.formation,
      options: FORMATION_NAMES,
      set(position, formation) {
        const formed = Object.assign(unitIn(position), formedAs(unit, formation as Formation));
        if (formed.fatigue >= limitOf(content, formed)) return refuse('tooTired', 'C17');
        return standingRefusal(content, position.state.board.units, formed);
      },
    },
    ...(board.turn > 0 && board.active?.unit !== unit.id ? [activated] : []),
  ];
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
    // C16: an attack is held on a target in reach, which it may no longer be.
    board.held = board.held.filter((held) => held.unit !== piece && held.target !== piece);
    return standingRefusal(content, board.units, unit);
  },

  remove(_, position, piece) {
    const { board } = position.state;
    if (board.turn === 0) return NOT_STARTED;
    board.lost.push({ slot: findUnit(board, piece)!.slot, fate: 'routed', cutOff: false });
    board.units = board.units.filter(({ id }) => id !== piece);
    board.held = board.held.filter((held) => held.unit !== piece && held.target !== piece);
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

  counters: (content, { board }, piece) => counters(content, board, findUnit(board, piece)!),

  sideCounters: commandCounters,
};
