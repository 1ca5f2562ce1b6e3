import type { Measures } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf } from '../pack/content.ts';
import { drawArmies, market, UNLIMITED } from './armies.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { watch } from './watch.ts';
import type { Platoon } from '../state.ts';
import { scoreOf } from '../victory.ts';

export const measures = {
  count({ kinds }, { units, lost }) {
    const vehiclesLost = lost.filter(({ slot }) => kinds[slot]!.vehicle).length;
    return {
      unitsLost: lost.length,
      vehiclesLost,
      menLost: sum(kinds.map(({ men }) => men)) - sum(units.map(({ men }) => men)) - vehiclesLost,
    };
  },
  abilityUsed: (event) => (event.type === 'ability' ? event.ability : undefined),
  abilitiesHeld: ({ kinds }) => kinds.flatMap(({ entry }) => entry.abilities),
  units: ({ profiles, sides }) => profiles.map(({ id, seat, name }) => ({ id, side: sides[seat]!, name })),
  standing: (content, board, side) => scoreOf(content, board, seatOf(content, side)),
  watch,
  drawArmies,
  unlimited: UNLIMITED,
  market,
  studies,
  messages,
} satisfies Measures<Platoon>;
