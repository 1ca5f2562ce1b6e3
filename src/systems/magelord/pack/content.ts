import { modifiersById, type Modifier } from '../../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { sideIds } from '../../../content/sides.ts';
import { fieldOf, outlineOf } from '../../../content/table.ts';
import { musterRoll } from '../../../contract/muster-roll.ts';
import { numbered } from '../../../contract/single-figures.ts';
import { INCH, inches, type Length } from '../../../field/length.ts';
import type { Polygon } from '../../../field/polygon.ts';
import type { Field } from '../../../field/terrain.ts';
import type { Text } from '../../../text/language.ts';
import { musterOf, type Recruit } from '../muster.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';
import type { FigureEntry, MagelordPack, MagelordScenario, PowerEntry } from './schema.ts';

export { seatOf } from '../../../content/sides.ts';

export type Modifiers = readonly Modifier<AbilityPoint>[];

export interface Power {
  id: string;
  /** What a mage answers to try it. */
  action: string;
  entry: PowerEntry;
  range: Length;
  radius: Length;
}

/** What never changes about a kind of figure. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  index: number;
  entry: FigureEntry;
  mage: boolean;
  commander: boolean;
  attack: number;
  defence: number;
  life: number;
  cost: number;
  move: Length;
  range: Length;
  width: Length;
  modifiers: Modifiers;
  powers: readonly Power[];
}

export interface Content {
  pack: MagelordPack;
  scenario: MagelordScenario;
  settings: Settings;
  field: Field;
  /** This, `zones` and `musters` are by seat. */
  sides: readonly string[];
  zones: readonly Polygon[];
  musters: readonly (readonly Recruit[])[];
  /** Every figure of the pack. */
  profiles: readonly Profile[];
  /** By the special rule's id. */
  rules: ReadonlyMap<string, Modifiers>;
  /** Of the figures that start the battle, by id. */
  names: ReadonlyMap<string, Text>;
}

function powerFrom({ powers }: MagelordPack, id: string): Power {
  const entry = powers[id]!;
  return { id, action: `power:${id}`, entry, range: inches(entry.range), radius: inches(entry.radius) };
}

function profileFrom(pack: MagelordPack, rules: Content['rules'], id: string, index: number): Profile {
  const entry = pack.figures[id]!;
  const { attack, defence, life, cost } = entry;
  return {
    id,
    index,
    entry,
    mage: entry.rank === 'mage',
    commander: entry.rank === 'commander',
    attack,
    defence,
    life,
    cost,
    move: inches(entry.move),
    range: inches(entry.range),
    width: inches(entry.base),
    modifiers: [...new Set(entry.rules)].flatMap((rule) => rules.get(rule)!),
    powers: [...new Set(entry.powers)].map((power) => powerFrom(pack, power)),
  };
}

export function prepare(setup: Setup<MagelordPack>): Content {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const field = fieldOf(scenario.table, INCH);
  const sides = sideIds(scenario);
  const musters = scenario.sides.map((army) => musterOf(pack, field, army));
  const rules = modifiersById(vocabulary, pack.abilities);
  return {
    pack,
    scenario,
    settings: { ...(pack.settings as Settings) },
    field,
    sides,
    zones: scenario.sides.map(({ zone }) => outlineOf(zone, INCH)),
    musters,
    profiles: Object.keys(pack.figures).map((id, index) => profileFrom(pack, rules, id, index)),
    rules,
    names: musterRoll(pack.figures, sides, musters),
  };
}

export function profileOf({ profiles }: Content, figure: { profile: number }): Profile {
  return profiles[figure.profile]!;
}

export function profileNamed({ profiles }: Content, id: string): Profile {
  return profiles.find((profile) => profile.id === id)!;
}

export function nameOf(content: Content, id: string): Text {
  const mustered = content.names.get(id);
  if (mustered) return mustered;
  const [, profile, number] = id.split('.');
  return numbered(content.pack.figures[profile!]!.name, Number(number), false);
}
