import type { Measures } from '../../../contract/measures.ts';
import { ALLIES, CAMPS, ENEMY, those, type Heroes } from '../state.ts';
import { studies } from './studies.ts';

/** A character's row in a report. */
export function rowOf(hero: number): string {
  return `character-${hero + 1}`;
}

export const measures: Measures<Heroes> = {
  count: (content, state) => ({
    unitsLost: CAMPS.reduce<number>(
      (lost, camp) => lost + content.armies[camp].size - state.armies[camp].size,
      0,
    ),
    fallen: those(state, ({ falls }) => falls > 0).length,
  }),

  units: ({ party, sides }) =>
    party.map(({ name }, hero) => ({ id: rowOf(hero), side: sides[ALLIES], name })),

  standing(content, state, side) {
    const camp = side === content.sides[ALLIES] ? ALLIES : ENEMY;
    return state.armies[camp].size / content.armies[camp].size;
  },

  watch: (_, tally) => ({
    hear(event, { party }) {
      if (event.type === 'offered') tally.add('offered', 1);
      else if (event.type === 'settled') tally.add('seized', Number(event.success));
      else if (event.type === 'clash') {
        for (const [hero, { place }] of party.entries())
          tally.share('rear', Number(place === 'rear'), 1, rowOf(hero));
      }
    },
    // A character may go down twice, and is counted once.
    end({ party }) {
      for (const [hero, { wounds, falls, experience }] of party.entries()) {
        tally.harms(null, rowOf(hero), wounds);
        tally.add('experience', experience, rowOf(hero));
        if (falls > 0) tally.falls(rowOf(hero));
      }
    },
  }),

  studies,
};
