import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { restaged } from '../../../contract/lab/armies.ts';
import { pickOne, type Random } from '../../../dice/random.ts';
import { isPreferred } from '../formations.ts';
import type { ChargePack } from '../pack/schema.ts';

/** Each unit is replaced by one that prefers its formation, so that it still fits where it stands. */
export function drawArmies(setup: Setup<ChargePack>, random: Random): Setup<ChargePack> {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const sides = scenario.sides.map((army) => ({
    ...army,
    units: army.units.map((unit) => {
      const formation = unit.formation ?? pack.troops[unit.troop]!.formation;
      const suited = Object.keys(pack.troops).filter(
        (id) => id === unit.troop || isPreferred(pack.troops[id]!, formation),
      );
      return { ...unit, formation, troop: pickOne(random, suited) };
    }),
  }));
  return restaged(setup, { sides });
}
