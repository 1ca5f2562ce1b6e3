import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import type { AttritionPack, UnitCard } from '../pack/schema.ts';

/** Foot is replaced by foot and horse by horse, on the same base, so that every base still fits where it stands. */
export function drawArmies(setup: Setup<AttritionPack>, random: Random): Setup<AttritionPack> {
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
  return restaged(setup, { sides });
}
