import { abilityUsed, unitRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { seatOf } from '../pack/content.ts';
import { drawArmies } from './armies.ts';
import { market, UNLIMITED } from './market.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { watch } from './watch.ts';
import type { Fireteam } from '../state.ts';
import { scoreOf } from '../victory.ts';

export const measures = {
  count: ({ profiles }, { units, lost }) => ({
    unitsLost: profiles.length - units.length,
    figuresLost: lost.length,
    figuresRouted: lost.filter(({ routed }) => routed).length,
  }),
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
} satisfies Measures<Fireteam>;
