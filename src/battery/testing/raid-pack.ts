import { z } from 'zod';
import { checkAbilityIds } from '../../content/abilities.ts';
import { setupOf } from '../../content/assemble.ts';
import { heldFiles } from '../../content/files.ts';
import { readLayers } from '../../content/layers.ts';
import { packShape, scenarioShape, sideShape, type PackFormat, type Setup } from '../../content/pack.ts';
import { checkDeployment } from '../../content/placing.ts';
import type { SettingList } from '../../content/settings.ts';
import { facingSchema, fieldOf, pointOf, spotSchema, tableSchema } from '../../content/table.ts';
import { idSchema, textSchema, whole } from '../../content/values.ts';
import { bodyAt } from '../../field/body.ts';
import { INCH } from '../../field/length.ts';

export const text = (en: string, fr = en) => ({ en, fr });

const described = { name: text('Rule', 'Règle'), meaning: text('See R1.', 'Voir R1.'), rule: 'R1' };

const settings = {
  turns: { ...described, kind: 'number', default: 3, least: 1, most: 20 },
  need: { ...described, kind: 'number', default: 5, least: 2, most: 6 },
  reroll: { ...described, kind: 'switch', default: true, before: false },
} satisfies SettingList;

export const vocabulary = {
  points: { dice: { rule: 'R1', text: text('{amount} dice', '{amount} dés') } },
  conditions: { moved: text('after moving', 'après un déplacement'), hurt: text('when hurt', 'si blessé') },
};

export const FOOTPRINT = { width: INCH, depth: INCH, round: true };

const unit = z.strictObject({
  id: idSchema,
  troop: idSchema,
  at: spotSchema(INCH),
  facing: facingSchema.default(0),
});
const troop = z.strictObject({
  name: textSchema,
  strength: whole(1, 9),
  abilities: z.array(idSchema).default([]),
});
const scenario = z.strictObject({
  ...scenarioShape(settings),
  table: tableSchema(INCH),
  sides: z.array(z.strictObject({ ...sideShape, units: z.array(unit).min(1) })).length(2),
});
const schema = z.strictObject({
  ...packShape(settings, vocabulary),
  troops: z.record(idSchema, troop),
  scenarios: z.record(idSchema, scenario),
});

export type RaidPack = z.infer<typeof schema>;

export const format: PackFormat<RaidPack> = {
  settings,
  vocabulary,
  schema,
  tables: (pack) => ({ troops: Object.values(pack.troops) }),
  check(pack, report) {
    for (const [id, { abilities }] of Object.entries(pack.troops)) {
      checkAbilityIds(abilities, pack.abilities, ['troops', id, 'abilities'], report);
    }
    for (const [key, { table, sides }] of Object.entries(pack.scenarios)) {
      const pieces = sides.flatMap(({ units }, side) =>
        units.map(({ id, troop, at, facing }, index) => {
          const path = ['scenarios', key, 'sides', side, 'units', index];
          if (!Object.hasOwn(pack.troops, troop))
            report([...path, 'troop'], text('No such troop.', 'Troupe inconnue.'));
          return { id, body: bodyAt(FOOTPRINT, pointOf(at, INCH), facing), path };
        }),
      );
      checkDeployment(fieldOf(table, INCH), pieces, report);
    }
  },
};

export const RAID_PACK = `system: raid
name: { en: Raid, fr: Coup de main }
houseRules: [long.yaml]
abilities:
  dash:
    name: { en: Dash, fr: Élan }
    effects: [{ at: dice, when: [moved], add: 1 }]
troops:
  scouts: { name: { en: Scouts, fr: Éclaireurs }, strength: 4, abilities: [dash] }
  porters: { name: Porters, strength: 2 }
scenarios:
  pass:
    name: { en: The Pass, fr: Le Col }
    settings: { turns: 4 }
    table: { width: 20, depth: 20, terrain: [{ kind: pond, area: [[0, 9], [2, 9], [2, 11]] }] }
    sides:
      - id: red
        name: { en: Reds, fr: Rouges }
        colour: '#aa0000'
        units: [{ id: r1, troop: scouts, at: [6, 3], facing: south }, { id: r2, troop: scouts, at: [14, 3] }]
      - id: blue
        name: { en: Blues, fr: Bleus }
        colour: '#0000aa'
        units: [{ id: b1, troop: scouts, at: [6, 17] }, { id: b2, troop: scouts, at: [14, 17] }]
`;

/** The Raid pack as shipped, beside a user's own files. */
export function raidFiles(own: Record<string, string | Uint8Array> = {}) {
  const all = {
    'packs/raid/pack.yaml': RAID_PACK,
    'packs/raid/long.yaml': 'extends: raid\nname: Long\nsettings: { turns: 6 }',
    ...own,
  };
  return heldFiles(
    Object.fromEntries(Object.entries(all).map(([path, data]) => [path, () => Promise.resolve(data)])),
  );
}

export async function raidSetup(settings = {}): Promise<Setup<RaidPack>> {
  return setupOf(format, await readLayers(raidFiles(), 'raid'), { scenario: 'pass', settings });
}
