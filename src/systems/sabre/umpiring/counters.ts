import { fieldCounters } from '../../../contract/counters.ts';
import { assign, because, type Counter } from '../../../contract/umpiring.ts';
import type { Refusal } from '../../../engine/refusal.ts';
import { reshaped } from '../formations.ts';
import { standingRefusal } from '../ground.ts';
import type { Content } from '../pack/content.ts';
import { MOST } from '../pack/schema.ts';
import { FORMATION_NAMES, ORDER_NAMES } from '../pack/sheets.ts';
import { findPiece, type Sabre, type State, type Unit, type View } from '../state.ts';
import type { Formation, Nerve, Order } from '../terms.ts';
import { knownOrder } from '../view.ts';

const ORDERS = { none: { en: 'none', fr: 'aucun' }, ...ORDER_NAMES };

const NERVES = {
  steady: { en: 'in good order', fr: 'en bon ordre' },
  disordered: { en: 'in disorder', fr: 'en désordre' },
  fleeing: { en: 'in flight', fr: 'en fuite' },
};

const FLEEING = {
  en: 'A fleeing unit takes no order. Steady it first.',
  fr: 'Une unité en fuite ne reçoit pas d’ordre. Remettez-la d’abord en ordre.',
};

/** An order that lay face down stays so. */
export function setOrder({ secrets }: State, unit: Unit, order: Order | null): null {
  const own = secrets[unit.seat];
  const hidden = unit.order === 'faceDown' && order !== null;
  own.orders = [
    ...own.orders.filter((sealed) => sealed.unit !== unit.id),
    ...(hidden ? [{ unit: unit.id, order }] : []),
  ];
  return assign(unit, { order: hidden ? 'faceDown' : order, charge: null });
}

/** B6: other bases, or another formation, cover other ground. */
function reshape(content: Content, { board }: State, unit: Unit, shape: Partial<Unit>): Refusal | null {
  const { formation, bases } = Object.assign(unit, shape);
  Object.assign(unit, reshaped(content.kinds[unit.slot]!.entry, unit, formation, bases));
  return standingRefusal(content, board, unit, unit, 0);
}

export function counters(content: Content, { board, secrets }: View, piece: string): Counter<Sabre>[] {
  const unit = findPiece(board, piece);
  if (!unit) return [];
  const unitIn = (state: State): Unit => findPiece(state.board, piece)!;
  const own = fieldCounters<Sabre, Unit>(unit, unitIn);
  const { entry, commander } = content.kinds[unit.slot]!;
  if (commander) {
    const name = { en: 'Command points', fr: 'Points de commandement' };
    return [own.number('points', name, 0, Math.max(MOST.command, unit.points))];
  }

  const all: Counter<Sabre>[] = [
    own.number('bases', { en: 'Bases', fr: 'Socles' }, 1, entry.bases, ({ state }, bases) =>
      reshape(content, state, unitIn(state), { bases }),
    ),
    own.number('wounds', { en: 'Loss markers', fr: 'Pions de perte' }, 0, content.settings.baseWounds - 1),
    own.choice('nerve', { en: 'State', fr: 'État' }, NERVES, ({ state }, nerve) => {
      if (nerve === 'fleeing') setOrder(state, unitIn(state), null);
      return assign(unitIn(state), { nerve: nerve as Nerve });
    }),
  ];
  if (entry.formation === 'either') {
    all.push(
      own.choice('formation', { en: 'Formation', fr: 'Formation' }, FORMATION_NAMES, ({ state }, formation) =>
        reshape(content, state, unitIn(state), { formation: formation as Formation }),
      ),
    );
  }
  const order = knownOrder(secrets, unit);
  if (order !== 'faceDown') {
    all.push({
      kind: 'choice',
      key: 'order',
      name: { en: 'Order', fr: 'Ordre' },
      value: order ?? 'none',
      options: ORDERS,
      secret: unit.order === 'faceDown',
      set: ({ state }, given) =>
        unit.nerve === 'fleeing'
          ? because(FLEEING)
          : setOrder(state, unitIn(state), given === 'none' ? null : (given as Order)),
    });
  }
  return all;
}
