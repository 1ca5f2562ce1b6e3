import { abilityUsed, figureRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { profileNamed } from '../pack/content.ts';
import { drawArmies } from './armies.ts';
import { market, UNLIMITED } from './market.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { watch } from './watch.ts';
import type { Warband } from '../state.ts';
import { scoreOf } from '../victory.ts';

export const measures = {
  count: (_, { board }) => ({
    unitsLost: board.lost.filter(({ summoned }) => !summoned).length,
    gruesomeKills: board.lost.filter(({ fate }) => fate === 'gruesome').length,
    fled: board.lost.filter(({ fate }) => fate === 'fled').length,
    summoned: [...board.figures, ...board.lost].filter(({ summoned }) => summoned).length,
  }),

  abilityUsed: (event) => (event.type === 'casts' ? event.spell : abilityUsed(event)),

  abilitiesHeld: (content) =>
    content.musters.flatMap(({ recruits }) =>
      recruits.flatMap(({ figure }) => profileNamed(content, figure).entry.rules),
    ),

  units: ({ sides, musters, pack }) =>
    sides.flatMap((side, seat) => figureRows(side, musters[seat]!.recruits, pack.figures)),
  standing: (content, { board }, side) => scoreOf(content, board, side),
  watch,
  unlimited: UNLIMITED,
  market,
  studies,
  messages,
  drawArmies,
} satisfies Measures<Warband>;
