import { abilityUsed, unitRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { seatOf } from '../pack/content.ts';
import { drawArmies } from './armies.ts';
import { market, UNLIMITED } from './market.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { watch } from './watch.ts';
import type { Sabre } from '../state.ts';
import { scoreOf } from '../victory.ts';

export const measures = {
  count: ({ kinds }, { board: { units, lost } }) => ({
    unitsLost: lost.length,
    basesLost:
      sum([...units, ...lost].map(({ slot }) => kinds[slot]!.entry.bases)) -
      sum(units.map(({ bases }) => bases)),
  }),
  abilityUsed,
  abilitiesHeld: ({ kinds }) => kinds.flatMap(({ entry }) => entry.abilities),
  units: ({ profiles, sides }) =>
    unitRows({ sides, profiles: profiles.filter(({ kind }) => !kind.commander) }),
  standing: (content, { board }, side) => scoreOf(content, board, seatOf(content, side)),
  watch,
  drawArmies,
  unlimited: UNLIMITED,
  market,
  studies,
  messages,
} satisfies Measures<Sabre>;
