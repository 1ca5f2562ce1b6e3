import { scenarioOf } from '../../../content/pack.ts';
import type { Measures } from '../../../contract/measures.ts';
import { pickOne } from '../../../dice/random.ts';
import { bots } from './bots.ts';
import { market } from './market.ts';
import { messages } from './messages.ts';
import { optionStudies } from './option-studies.ts';
import { studies } from './studies.ts';
import { versionBots, versionLabMessages, versionStudies } from './version-studies.ts';
import { watch } from './watch.ts';
import { broughtCards, startingCards } from '../options/roles.ts';
import type { UnitCard } from '../pack/schema.ts';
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
  messages: { ...messages, ...versionLabMessages },

  /** Foot is replaced by foot and horse by horse, on the same base, so that every base still fits where it stands. */
  drawArmies(setup, random) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const standing = (number: number): string => {
      const card = pack.cards[number] as UnitCard;
      return [card.look.mount === 'none', card.frontage, card.depth, card.round].join();
    };
    const gold = Object.keys(pack.cards)
      .map(Number)
      .filter((number) => pack.cards[number]!.colour === 'gold');
    const sides = scenario.sides.map((army) => ({
      ...army,
      units: army.units.map((unit) => ({
        ...unit,
        card: pickOne(
          random,
          gold.filter((number) => standing(number) === standing(unit.card)),
        ),
        quality: pickOne(random, Object.keys(pack.qualities)),
      })),
    }));
    return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
  },
} satisfies Measures<Attrition>;
