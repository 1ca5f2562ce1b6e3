import { scenarioOf } from '../../../content/pack.ts';
import { pointOf, type Spot } from '../../../content/table.ts';
import { isDuel, restaged, withSettings } from '../../../contract/lab/armies.ts';
import { costChanges, waresIn } from '../../../contract/lab/pricing.ts';
import type { Market } from '../../../contract/measures.ts';
import { offsetFrom } from '../../../field/body.ts';
import { STEP } from '../formations.ts';
import type { ArmyEntry, ChargePack, UnitEntry } from '../pack/schema.ts';

/** In steps: neighbours touch, and divisions stand a little apart. */
const FILE = 8.5;
const BETWEEN_DIVISIONS = 2;
const IN_A_DIVISION = 4;
/** An open table, wide enough for the largest army in one line. */
const TABLE = { width: 140, depth: 80, terrain: [] };
const FROM_THE_MIDDLE = { duel: 10, battle: 18 };

/** The bag of an army of one would be mostly reds, and its unit would never act (C8). */
const DUEL_BAG = { blue: 6, red: 1 };

/** In one line, with the general in the middle. */
function formUp(troops: readonly string[], facing: number, distance: number): UnitEntry[] {
  const centre = { ...pointOf([TABLE.width / 2, TABLE.depth / 2], STEP), facing };
  const along = (index: number): number =>
    index * FILE + Math.floor(index / IN_A_DIVISION) * BETWEEN_DIVISIONS;
  return troops.map((troop, index) => {
    const { x, y } = offsetFrom(
      centre,
      (along(index) - along(troops.length - 1) / 2) * STEP,
      -distance * STEP,
    );
    const at: Spot = [x / STEP, y / STEP];
    return {
      troop,
      at,
      division: Math.floor(index / IN_A_DIVISION) + 1,
      general: index === Math.floor(troops.length / 2),
    };
  });
}

export const market: Market<ChargePack> = {
  armySize: [6, 15],
  wares: ({ troops }) => waresIn(troops),
  basis: () => ({
    en: 'The armies meet in line on an open table, in divisions of four.',
    fr: 'Les armées s’affrontent en ligne sur une table nue, par divisions de quatre.',
  }),

  field(setup, armies) {
    const scenario = scenarioOf(setup);
    const duel = isDuel(armies);
    const distance = FROM_THE_MIDDLE[duel ? 'duel' : 'battle'];

    const sides = scenario.sides.map(({ id, name, colour, reds }, seat): ArmyEntry => {
      const facing = seat * 180;
      return {
        id,
        name,
        colour,
        reds: duel ? DUEL_BAG.red : reds,
        facing,
        divisions: [],
        units: formUp(armies[seat]!, facing, distance),
      };
    });
    const fought = restaged(setup, { sides, table: { ...scenario.table, ...TABLE } });
    return duel ? withSettings(fought, { bluePerUnit: DUEL_BAG.blue }) : fought;
  },

  reprice: (_, costs) => ({ troops: costChanges(costs) }),
};
