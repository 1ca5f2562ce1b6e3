import { abilityUsed, unitRows } from '../../../contract/lab/rows.ts';
import type { Measures } from '../../../contract/measures.ts';
import { leadOf } from '../bots/foresight.ts';
import { drawArmies } from './armies.ts';
import { bots } from './bots.ts';
import { market } from './market.ts';
import { messages } from './messages.ts';
import { studies } from './studies.ts';
import { VALUE_GROUPS, watch } from './watch.ts';
import type { Charge } from '../state.ts';

export const measures = {
  count(_, { board }) {
    const destroyed = board.lost.filter(({ fate }) => fate === 'destroyed').length;
    return { unitsLost: board.lost.length, destroyed, routed: board.lost.length - destroyed };
  },

  abilityUsed,
  abilitiesHeld: ({ profiles }) => profiles.flatMap(({ entry }) => entry.attributes),
  units: unitRows,
  groups: () => VALUE_GROUPS,
  standing: (content, { board }, side) => leadOf(content, board, side),

  watch,
  market,
  studies,
  bots,
  messages,
  drawArmies,
} satisfies Measures<Charge>;
