import { abilityUsed, unitRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf } from '../pack/content.ts';
import { drawArmies } from './armies.ts';
import { market, UNLIMITED } from './market.ts';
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
  abilityUsed,
  abilitiesHeld: ({ kinds }) => kinds.flatMap(({ entry }) => entry.abilities),
  units: unitRows,
  standing: (content, board, side) => scoreOf(content, board, seatOf(content, side)),
  watch,
  drawArmies,
  unlimited: UNLIMITED,
  market,
  studies,
  messages,
} satisfies Measures<Platoon>;
