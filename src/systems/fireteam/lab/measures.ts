import type { Measures } from '../../../contract/measures.ts';
import { seatOf } from '../pack/content.ts';
import { drawArmies, market, UNLIMITED } from './armies.ts';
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
} satisfies Measures<Fireteam>;
