import {
  assign,
  because,
  NOBODY_READY,
  NOT_STARTED,
  type Counter,
  type Umpiring,
} from '../../contract/umpiring.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { poseOf } from '../../field/path.ts';
import { profileOf, seatOf, type Content } from './pack/content.ts';
import { reshaped } from './formations.ts';
import { standingRefusal } from './ground.ts';
import { lairRefusal } from './lairs.ts';
import { yetToMove } from './moving.ts';
import { MOST } from './pack/schema.ts';
import { place } from './relocation.ts';
import { disengage, findPiece, type Sabre, type State, type Unit } from './state.ts';
import type { Nerve, Order } from './terms.ts';
import { knownOrder } from './view.ts';

const ORDERS = {
  none: { en: 'none', fr: 'aucun' },
  move: { en: 'Move', fr: 'Mouvement' },
  defend: { en: 'Defend', fr: 'Défense' },
  charge: { en: 'Charge', fr: 'Charge' },
};

const NERVES = {
  steady: { en: 'in good order', fr: 'en bon ordre' },
  disordered: { en: 'in disorder', fr: 'en désordre' },
  fleeing: { en: 'in flight', fr: 'en fuite' },
};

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
const FLEEING = {
  en: 'A fleeing unit takes no order. Steady it first.',
  fr: 'Une unité en fuite ne reçoit pas d’ordre. Remettez-la d’abord en ordre.',
};

/** An order that lay face down stays so. */
function setOrder({ secrets }: State, unit: Unit, order: Order | null): null {
  const own = secrets[unit.seat];
  const hidden = unit.order === 'faceDown' && order !== null;
  own.orders = [
    ...own.orders.filter((sealed) => sealed.unit !== unit.id),
    ...(hidden ? [{ unit: unit.id, order }] : []),
  ];
  return assign(unit, { order: hidden ? 'faceDown' : order, charge: null });
}

function setBases(content: Content, { board }: State, unit: Unit, bases: number): Refusal | null {
  Object.assign(unit, reshaped(content.kinds[unit.slot]!.entry, unit, unit.formation, bases), { bases });
  return standingRefusal(content, board, unit, unit, 0);
}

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

  counters(content, { board, secrets }, piece) {
    const unit = findPiece(board, piece);
    if (!unit) return [];
    const unitIn = (state: State): Unit => findPiece(state.board, piece)!;
    const number = (key: 'points' | 'wounds', en: string, fr: string, most: number): Counter<Sabre> => ({
      kind: 'number',
      key,
      name: { en, fr },
      value: unit[key],
      least: 0,
      most,
      set: ({ state }, value) => assign(unitIn(state), { [key]: value }),
    });
    if (unit.round)
      return [
        number('points', 'Command points', 'Points de commandement', Math.max(MOST.command, unit.points)),
      ];
    const order = knownOrder(secrets, unit);
    const counters: Counter<Sabre>[] = [
      {
        kind: 'number',
        key: 'bases',
        name: { en: 'Bases', fr: 'Socles' },
        value: unit.bases,
        least: 1,
        most: content.kinds[unit.slot]!.entry.bases,
        set: ({ state }, bases) => setBases(content, state, unitIn(state), bases),
      },
      number('wounds', 'Loss markers', 'Pions de perte', content.settings.baseWounds - 1),
      {
        kind: 'choice',
        key: 'nerve',
        name: { en: 'State', fr: 'État' },
        value: unit.nerve,
        options: NERVES,
        set({ state }, nerve) {
          if (nerve === 'fleeing') setOrder(state, unitIn(state), null);
          return assign(unitIn(state), { nerve: nerve as Nerve });
        },
      },
    ];
    if (order === 'faceDown') return counters;
    return [
      ...counters,
      {
        kind: 'choice',
        key: 'order',
        name: { en: 'Order', fr: 'Ordre' },
        value: order ?? 'none',
        options: ORDERS,
        secret: unit.order === 'faceDown',
        set: ({ state }, given) =>
          unitIn(state).nerve === 'fleeing'
            ? because(FLEEING)
            : setOrder(state, unitIn(state), given === 'none' ? null : (given as Order)),
      },
    ];
  },

  /** If the unit that was about to move no longer can, its side picks again. */
  settle(_, { state: { board }, agenda }) {
    const unit = findPiece(board, board.active);
    if (agenda.at(-1)!.name !== 'move' || (unit && yetToMove(board, unit.seat).includes(unit))) return null;
    board.active = null;
    agenda.pop();
    return null;
  },
};
