import { abilityUsed, figureRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { profileNamed, seatOf } from '../pack/content.ts';
import { drawArmies } from './armies.ts';
import { market, UNLIMITED } from './market.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { watch } from './watch.ts';
import type { Magelord } from '../state.ts';
import { scoreOf } from '../victory.ts';

export const measures = {
  count: (_, { figures, lost }) => ({
    unitsLost: lost.filter(({ summoned }) => !summoned).length,
    summoned: [...figures, ...lost].filter(({ summoned }) => summoned).length,
  }),
  abilityUsed,
  abilitiesHeld: (content) =>
    content.musters.flat().flatMap(({ figure }) => profileNamed(content, figure).entry.rules),
  units: ({ sides, musters, pack }) =>
    sides.flatMap((side, seat) => figureRows(side, musters[seat]!, pack.figures)),
  standing: (content, board, side) => scoreOf(content, board, seatOf(content, side)),
  watch,
  drawArmies,
  unlimited: UNLIMITED,
  market,
  studies,
  messages,
} satisfies Measures<Magelord>;
