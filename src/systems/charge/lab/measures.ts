import { scenarioOf } from '../../../content/pack.ts';
import type { Measures } from '../../../contract/measures.ts';
import { pickOne } from '../../../dice/random.ts';
import { leadOf } from '../bots/foresight.ts';
import { isPreferred } from '../formations.ts';
import { market } from './market.ts';
import { messages } from './messages.ts';
import { bots, studies } from './studies.ts';
import { VALUE_GROUPS, watch } from './watch.ts';
import type { Charge } from '../state.ts';

export const measures = {
  count(_, { board }) {
    const destroyed = board.lost.filter(({ fate }) => fate === 'destroyed').length;
    return { unitsLost: board.lost.length, destroyed, routed: board.lost.length - destroyed };
  },

  abilityUsed: (event) => (event.type === 'ability' ? event.ability : undefined),
  abilitiesHeld: ({ profiles }) => profiles.flatMap(({ entry }) => entry.attributes),
  units: ({ profiles, sides }) => profiles.map(({ id, seat, name }) => ({ id, side: sides[seat], name })),
  groups: () => VALUE_GROUPS,
  standing: (content, { board }, side) => leadOf(content, board, side),

  watch,
  market,
  studies,
  bots,
  messages,

  /** Each unit is replaced by one that prefers its formation, so that it still fits where it stands. */
  drawArmies(setup, random) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const sides = scenario.sides.map((army) => ({
      ...army,
      units: army.units.map((unit) => {
        const formation = unit.formation ?? pack.troops[unit.troop]!.formation;
        const suited = Object.keys(pack.troops).filter(
          (id) => id === unit.troop || isPreferred(pack.troops[id]!, formation),
        );
        return { ...unit, formation, troop: pickOne(random, suited) };
      }),
    }));
    return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
  },
} satisfies Measures<Charge>;
