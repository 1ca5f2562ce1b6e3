import { fieldCounters } from '../../../contract/counters.ts';
import { assign, type Counter } from '../../../contract/umpiring.ts';
import type { Content } from '../pack/content.ts';
import { findUnit, type Board, type Platoon, type Unit } from '../state.ts';
import type { Order } from '../terms.ts';

const ORDERS = {
  none: { en: 'none', fr: 'aucun' },
  fire: { en: 'Fire', fr: 'Feu' },
  advance: { en: 'Advance', fr: 'Avance' },
  run: { en: 'Run', fr: 'Course' },
  ambush: { en: 'Ambush', fr: 'Embuscade' },
  rally: { en: 'Rally', fr: 'Ralliement' },
  down: { en: 'Down', fr: 'À terre' },
};

export function counters(content: Content, view: Board, piece: string): Counter<Platoon>[] {
  const unit = findUnit(view, piece)!;
  const unitIn = (board: Board): Unit => findUnit(board, piece)!;
  const own = fieldCounters<Platoon, Unit>(unit, unitIn);
  const { vehicle, men, morale } = content.kinds[unit.slot]!;
  return [
    vehicle
      ? own.flag('immobilised', { en: 'Immobilised', fr: 'Immobilisation' })
      : own.number('men', { en: 'Men', fr: 'Hommes' }, 1, men),
    // P6: with as many pins as its morale, it would break.
    own.number('pins', { en: 'Pins', fr: 'Marqueurs' }, 0, morale - 1),
    {
      kind: 'choice',
      key: 'order',
      name: { en: 'Order', fr: 'Ordre' },
      value: unit.order ?? 'none',
      options: ORDERS,
      set: ({ state }, given) => assign(unitIn(state), { order: given === 'none' ? null : (given as Order) }),
    },
  ];
}
