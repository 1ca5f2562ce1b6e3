import { scenarioOf } from '../../content/pack.ts';
import type { Measures } from '../../contract/measures.ts';
import { pickOne } from '../../dice/random.ts';
import { colouredCards, type Attrition } from './state.ts';

export const measures = {
  count: (_, { board }) => ({
    unitsLost: board.lost.length,
    cardsLeft: board.units.reduce((cards, unit) => cards + colouredCards(unit) + 1, 0),
  }),

  abilityUsed: (event) => (event.type === 'ability' ? event.ability : undefined),

  /** Foot is replaced by foot and horse by horse, so that every base still fits where it stands. */
  drawArmies(setup, random) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const onFoot = (number: number): boolean => {
      const card = pack.cards[number];
      return card?.colour === 'gold' && card.look.mount === 'none';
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
          gold.filter((number) => onFoot(number) === onFoot(unit.card)),
        ),
        quality: pickOne(random, Object.keys(pack.qualities)),
      })),
    }));
    return { ...setup, pack: { ...pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
  },
} satisfies Measures<Attrition>;
