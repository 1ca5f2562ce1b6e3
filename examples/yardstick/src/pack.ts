// Step 1: what a designer may change without touching code. `pack.yaml` is read by this format.
import {
  packShape,
  scenarioShape,
  sideShape,
  z,
  type Pack,
  type PackFormat,
  type Scenario,
  type SettingList,
  type Side,
} from 'sandtable';

export const SETTINGS = {
  stride: {
    kind: 'number',
    default: 6,
    least: 1,
    most: 100,
    rule: 'Y2',
    name: { en: 'Stride', fr: 'Pas' },
    meaning: { en: 'How far a unit advances or retires.', fr: 'Distance dont une unité avance ou recule.' },
  },
  range: {
    kind: 'number',
    default: 18,
    least: 0,
    most: 1000,
    rule: 'Y3',
    name: { en: 'Range', fr: 'Portée' },
    meaning: { en: 'How far a unit shoots.', fr: 'Distance à laquelle une unité tire.' },
  },
  need: {
    kind: 'number',
    default: 5,
    least: 1,
    most: 6,
    rule: 'Y3',
    name: { en: 'Score to hit', fr: 'Seuil de touche' },
    meaning: { en: 'The lowest face that hits.', fr: 'Plus petite face qui touche.' },
  },
  turns: {
    kind: 'number',
    default: 12,
    least: 1,
    most: 100,
    rule: 'Y4',
    name: { en: 'Turns', fr: 'Tours' },
    meaning: { en: 'The most turns that a battle lasts.', fr: 'Nombre maximal de tours d’une bataille.' },
  },
} as const satisfies SettingList;

export interface Army extends Side {
  units: number;
  strength: number;
  /** Where on the line it starts. */
  at: number;
}

interface Battlefield extends Scenario {
  length: number;
  sides: Army[];
}

export interface YardstickPack extends Pack {
  scenarios: Record<string, Battlefield>;
}

/** Yardstick has no abilities, so there is nothing for one to speak of. */
const vocabulary = { points: {}, conditions: {} };

const army = z.strictObject({
  ...sideShape,
  units: z.int().min(1).max(500),
  strength: z.int().min(1).max(100),
  at: z.int().min(0),
});

const scenario = z.strictObject({
  ...scenarioShape(SETTINGS),
  length: z.int().min(1).max(1000),
  sides: z.array(army).length(2),
});

export const format: PackFormat<YardstickPack> = {
  settings: SETTINGS,
  vocabulary,
  schema: z.strictObject({ ...packShape(SETTINGS, vocabulary), scenarios: z.record(z.string(), scenario) }),
  check({ scenarios }, report) {
    const offTheLine = { en: 'This is past the end of the line.', fr: 'Ceci dépasse le bout de la ligne.' };
    for (const [id, { sides, length }] of Object.entries(scenarios)) {
      for (const [index, { at }] of sides.entries()) {
        if (at > length) report(['scenarios', id, 'sides', index, 'at'], offTheLine);
      }
    }
  },
  tables: ({ scenarios }) => ({ armies: Object.values(scenarios).flatMap(({ sides }) => sides) }),
};
