import { ID_COLUMN, idSchema, NAME_COLUMN, packShape, scenarioShape, sideShape } from 'sandtable';
import { textSchema, whole, z, type PackFormat, type SettingList, type Sheet } from 'sandtable';

export const settings = {
  need: {
    kind: 'number',
    default: 5,
    least: 3,
    most: 6,
    rule: 'C2',
    name: { en: 'Score to hit', fr: 'Seuil de touche' },
    meaning: { en: 'The lowest face that hits.', fr: 'Plus petite face qui touche.' },
  },
} as const satisfies SettingList;

const vocabulary = { points: {}, conditions: {} };

const troop = z.strictObject({ name: textSchema, dice: whole(1, 9), stamina: whole(1, 9) });
const army = z.strictObject({ ...sideShape, column: z.array(idSchema).min(1).max(20) });
const schema = z.strictObject({
  ...packShape(settings, vocabulary),
  troops: z.record(idSchema, troop),
  scenarios: z.record(
    idSchema,
    z.strictObject({ ...scenarioShape(settings), sides: z.array(army).length(2) }),
  ),
});

export type Troop = z.infer<typeof troop>;
export type CausewayPack = z.infer<typeof schema>;

const troops: Sheet = {
  name: { en: 'Troops', fr: 'Troupes' },
  key: ID_COLUMN,
  columns: [
    NAME_COLUMN,
    { field: 'dice', name: { en: 'dice', fr: 'dés' }, kind: 'whole', least: 1, most: 9 },
    { field: 'stamina', name: { en: 'stamina', fr: 'endurance' }, kind: 'whole', least: 1, most: 9 },
  ],
};

export const format: PackFormat<CausewayPack> = {
  settings,
  vocabulary,
  schema,
  sheets: { troops },
  check(pack, report) {
    const unknown = { en: 'No troop has this id.', fr: 'Aucune troupe n’a cet identifiant.' };
    for (const [id, { sides }] of Object.entries(pack.scenarios))
      for (const [seat, { column }] of sides.entries())
        for (const [place, name] of column.entries())
          if (!Object.hasOwn(pack.troops, name))
            report(['scenarios', id, 'sides', seat, 'column', place], unknown);
  },
  tables: (pack) => ({ troops: Object.values(pack.troops) }),
};
