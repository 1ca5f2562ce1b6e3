import { fieldCounters } from '../../../contract/counters.ts';
import { assign, type Counter } from '../../../contract/umpiring.ts';
import { FORMATION_NAMES, type Formation } from '../formations.ts';
import { formedAs, standingRefusal } from '../movement.ts';
import type { Content } from '../pack/content.ts';
import { refuse } from '../refusals.ts';
import { findUnit, type Charge, type State, type Unit, type View } from '../state.ts';
import { limitOf } from '../troops.ts';

export function counters(content: Content, { board }: View, piece: string): Counter<Charge>[] {
  const unit = findUnit(board, piece)!;
  const unitIn = (state: State): Unit => findUnit(state.board, piece)!;
  const own = fieldCounters<Charge, Unit>(unit, unitIn);
  const activated: Counter<Charge> = {
    kind: 'flag',
    key: 'activated',
    name: { en: 'Has activated', fr: 'Déjà activée' },
    value: unit.activations > 0,
    set: ({ state }, done) => assign(unitIn(state), { activations: Number(done) }),
  };
  return [
    own.number('fatigue', { en: 'Fatigue', fr: 'Fatigue' }, 0, limitOf(content, unit) - 1),
    own.choice('formation', { en: 'Formation', fr: 'Ordre' }, FORMATION_NAMES, ({ state }, formation) => {
      const formed = Object.assign(unitIn(state), formedAs(unit, formation as Formation));
      if (formed.fatigue >= limitOf(content, formed)) return refuse('tooTired', 'C17');
      return standingRefusal(content, state.board.units, formed);
    }),
    ...(board.turn > 0 && board.active?.unit !== piece ? [activated] : []),
  ];
}
