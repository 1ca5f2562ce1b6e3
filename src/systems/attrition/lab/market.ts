import { scenarioOf } from '../../../content/pack.ts';
import { fieldOf, pointOf, type Spot } from '../../../content/table.ts';
import { isDuel, restaged } from '../../../contract/lab/armies.ts';
import type { Market } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { offsetFrom } from '../../../field/body.ts';
import { INCH } from '../../../field/length.ts';
import { obstacleUnder, onTable, type Field } from '../../../field/terrain.ts';
import { deployedBody } from '../pack/content.ts';
import type { Army, AttritionPack, UnitCard, UnitEntry } from '../pack/schema.ts';

const SPACING = 5 * INCH;
const FILES = [0, 1, -1, 2, -2, 3, -3, 4, -4];
const RANKS = [0, 1, 2];

/** Every unit fights at one quality, so that only the gold cards differ. */
function middlingQuality({ qualities }: AttritionPack): string {
  const ranked = Object.keys(qualities).sort((a, b) => qualities[a]!.rank - qualities[b]!.rank);
  return ranked[Math.floor((ranked.length - 1) / 2)]!;
}

const qualityCost = (pack: AttritionPack): number => pack.qualities[middlingQuality(pack)]!.cost;

/** In line, from the middle of where the scenario's own army stands. */
function formUp(pack: AttritionPack, field: Field, army: Army, cards: readonly string[]): UnitEntry[] {
  const middle = [0, 1].map((axis) =>
    Math.round(sum(army.units.map(({ at }) => at[axis]!)) / army.units.length),
  );
  const { facing } = army.units[0]!;
  const centre = { ...pointOf(middle as Spot, INCH), facing };
  const spots = RANKS.flatMap((rank) =>
    FILES.map((file): Spot => {
      const { x, y } = offsetFrom(centre, file * SPACING, rank * SPACING);
      return [Math.round(x / INCH), Math.round(y / INCH)];
    }),
  );
  const quality = middlingQuality(pack);
  return cards.map((card, index) => {
    for (let at = spots.shift(); at; at = spots.shift()) {
      const entry = { id: `${army.id}-${index + 1}`, card: Number(card), quality, at, facing };
      const body = deployedBody(pack.cards[card] as UnitCard, entry);
      if (onTable(field, body) && !obstacleUnder(field, body)) return entry;
    }
    throw new Error(`The table has no room for ${cards.length} units where "${army.id}" deploys.`);
  });
}

export const market: Market<AttritionPack> = {
  armySize: [4, 8],

  wares: (pack) =>
    Object.entries(pack.cards).flatMap(([id, card]) =>
      card.colour === 'gold' ? [{ id, name: card.name, cost: card.cost + qualityCost(pack) }] : [],
    ),

  basis(pack) {
    const { name, cost } = pack.qualities[middlingQuality(pack)]!;
    return {
      en: `Every unit fights as ${name.en}, so its cost and its worth include ${cost} points for that quality.`,
      fr: `Chaque unité combat avec la qualité ${name.fr}\u00a0: son coût et sa valeur incluent les ${cost} points de celle-ci.`,
    };
  },

  field(setup, armies) {
    const { pack } = setup;
    const scenario = scenarioOf(setup);
    const field = fieldOf(scenario.table, INCH);
    const sides = scenario.sides.map(({ id, name, colour, units }, seat) => {
      const army = { id, name, colour, units };
      return { ...army, units: formUp(pack, field, army, armies[seat]!) };
    });
    return restaged(setup, { sides, objectives: isDuel(armies) ? [] : scenario.objectives });
  },

  reprice: (pack, costs) => ({
    cards: Object.fromEntries(
      Object.entries(costs).map(([id, cost]) => [id, { cost: Math.max(0, cost - qualityCost(pack)) }]),
    ),
  }),
};
