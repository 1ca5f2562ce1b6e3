import type { Measures } from '../../../contract/measures.ts';
import { drawArmies } from './armies.ts';
import { bots } from './bots.ts';
import { market } from './market.ts';
import { messages } from './messages.ts';
import { optionStudies } from './option-studies.ts';
import { studies } from './studies.ts';
import { versionBots } from './version-bots.ts';
import { versionStudies } from './version-studies.ts';
import { watch } from './watch.ts';
import { broughtCards, startingCards } from '../options/roles.ts';
import { colouredCards, type Attrition } from '../state.ts';
import { scoreOf } from '../victory.ts';

/** More cards than any army holds, so that they only break a tie in the score (A24). */
const CARDS_A_POINT = 100_000;

export const measures = {
  count: (_, { board }) => ({
    unitsLost: board.lost.length,
    cardsLeft: board.units.reduce((cards, unit) => cards + colouredCards(unit) + 1, 0),
  }),

  abilityUsed: (event) => (event.type === 'ability' || event.type === 'plays' ? event.ability : undefined),

  abilitiesHeld: (content) =>
    [...startingCards(content), ...broughtCards(content)].flatMap(
      (number) => content.pack.cards[number]!.abilities,
    ),

  units: ({ profiles }) => profiles.map(({ id, side, name }) => ({ id, side, name })),

  groups: ({ pack }) =>
    Object.fromEntries(Object.entries(pack.qualities).map(([id, { name }]) => [`quality.${id}`, name])),

  standing(content, { board }, side) {
    let standing = CARDS_A_POINT * scoreOf(content, board, side);
    for (const unit of board.units) if (unit.side === side) standing += colouredCards(unit) + 1;
    return standing;
  },

  watch,
  market,
  studies: { ...studies, ...optionStudies, ...versionStudies },
  bots: { ...bots, ...versionBots },
  messages,
  drawArmies,
} satisfies Measures<Attrition>;
