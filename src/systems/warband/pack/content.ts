import {
  compileAbility,
  modifiersById,
  totalAt,
  type Facts,
  type Modifier,
} from '../../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { sideIds } from '../../../content/sides.ts';
import { fieldOf, pointsOf } from '../../../content/table.ts';
import { musterRoll } from '../../../contract/muster-roll.ts';
import { numbered } from '../../../contract/single-figures.ts';
import type { Footprint } from '../../../field/body.ts';
import { CENTIMETRE, MILLIMETRE, type Length } from '../../../field/length.ts';
import { whole, type Point } from '../../../field/point.ts';
import type { Field } from '../../../field/terrain.ts';
import type { Text } from '../../../text/language.ts';
import { costOf, isPersonality } from '../bands.ts';
import { aimOf, type Aim, type SpellEntry } from '../magic/spell.ts';
import { musterOf, type Muster } from '../muster.ts';
import type { Settings } from '../settings/index.ts';
import type { Stick } from '../settings/reaches.ts';
import { FACT, vocabulary, type AbilityPoint } from '../vocabulary.ts';
import type { FigureEntry, WarbandPack, WarbandScenario } from './schema.ts';

export { enemyOf, seatOf } from '../../../content/sides.ts';

export type Modifiers = readonly Modifier<AbilityPoint>[];

/** Places in `Content.sticks`. Power 1, 2 and 3 reach as far. */
export const SHORT = 1;
export const MEDIUM = 2;
export const LONG = 3;

const PLACE_OF: Readonly<Record<Stick, number>> = { short: SHORT, medium: MEDIUM, long: LONG };

/** What never changes about a kind of figure. */
export interface Profile {
  id: string;
  /** Its place in `Content.profiles`. */
  index: number;
  entry: FigureEntry;
  name: Text;
  quality: number;
  combat: number;
  cost: number;
  personality: boolean;
  base: Footprint;
  modifiers: Modifiers;
  living: boolean;
  undead: boolean;
  artificial: boolean;
  animal: boolean;
  /** It inspires or commands someone. */
  leader: boolean;
  /** The conditions that hold for another figure that deals with it. */
  facts: Facts;
  /** 0 if it is no caster. */
  level: number;
  /** W17: it draws its spells from a list. */
  studies: boolean;
  /** Those that its special rules give. */
  spells: readonly string[];
}

export interface Spell extends SpellEntry {
  id: string;
  aim: Aim;
}

export interface Content {
  pack: WarbandPack;
  scenario: WarbandScenario;
  settings: Settings;
  /** Without conjured terrain: see `fieldNow`. */
  field: Field;
  objectives: readonly Point[];
  sides: readonly [string, string];
  /** Nothing, Short, Medium and Long. */
  sticks: readonly [Length, Length, Length, Length];
  /** W3: the place of the stick that a figure moves by on foot. */
  footPlace: number;
  /** The length of the stick that the settings give to each. */
  reach: Readonly<Record<'horror' | 'objective' | 'command' | 'savage' | 'heal' | 'push', Length>>;
  /** Every figure of the pack. */
  profiles: readonly Profile[];
  /** By the special rule's id. */
  rules: ReadonlyMap<string, Modifiers>;
  weather: ReadonlyMap<string, Modifiers>;
  spells: ReadonlyMap<string, Spell>;
  /** By seat. */
  musters: readonly [Muster, Muster];
  /** Of the figures that start the battle, by id. */
  names: ReadonlyMap<string, Text>;
}

function profileFrom(pack: WarbandPack, settings: Settings, id: string, index: number): Profile {
  const entry = pack.figures[id]!;
  const rules = [...new Set(entry.rules)].map((rule) => ({ id: rule, ...pack.abilities[rule]! }));
  const modifiers = rules.flatMap((rule) => compileAbility(vocabulary, rule.id, rule));
  const is = (point: AbilityPoint): boolean => totalAt(modifiers, point, 0) > 0;
  const living = !is('undead') && !is('artificial');
  const drawn = rules.filter((rule) => rule.studies && settings.magic === 'reloaded');
  const width = whole(entry.base * CENTIMETRE);
  return {
    id,
    index,
    entry,
    name: entry.name,
    quality: entry.quality,
    combat: entry.combat,
    cost: costOf(pack, settings, entry),
    personality: isPersonality(pack, settings, entry),
    base: { width, depth: width, round: true },
    modifiers,
    living,
    undead: is('undead'),
    artificial: is('artificial'),
    animal: is('animal'),
    leader: modifiers.some(({ at }) => at === 'inspires' || at === 'commands'),
    facts:
      (living ? FACT.againstLiving : 0) |
      (is('undead') ? FACT.againstUndead | FACT.forUndead : 0) |
      (is('artificial') ? FACT.againstArtificial | FACT.forArtificial : 0) |
      (is('mounted') ? 0 : FACT.againstFoot) |
      (is('big') ? 0 : FACT.againstSmall),
    level: Math.max(0, ...rules.map(({ level }) => level)),
    studies: drawn.length > 0,
    spells: [...new Set(rules.flatMap((rule) => (drawn.includes(rule) ? [] : rule.spells)))],
  };
}

export function prepare(setup: Setup<WarbandPack>): Content {
  const { pack } = setup;
  const scenario = scenarioOf(setup);
  const settings = pack.settings as Settings;
  const field = fieldOf(scenario.table, CENTIMETRE);
  const [first, second] = [scenario.sides[0]!, scenario.sides[1]!];
  const musters = [musterOf(pack, field, first), musterOf(pack, field, second)] as const;
  const sides = sideIds(scenario);
  const spells = Object.entries(pack.spells).map(([id, spell]): [string, Spell] => [
    id,
    { ...spell, id, aim: aimOf(spell.type, spell.effects[0]!) },
  ]);
  const lengthOf = (stick: Stick): Length => settings[`${stick}Stick`] * MILLIMETRE;
  return {
    pack,
    scenario,
    settings,
    field,
    objectives: pointsOf(scenario.objectives, CENTIMETRE),
    sides,
    sticks: [0, lengthOf('short'), lengthOf('medium'), lengthOf('long')],
    footPlace: PLACE_OF[settings.footStick],
    reach: {
      horror: lengthOf(settings.horrorStick),
      objective: lengthOf(settings.objectiveStick),
      command: lengthOf(settings.commandStick),
      savage: lengthOf(settings.savageStick),
      heal: lengthOf(settings.healStick),
      push: lengthOf(settings.pushStick),
    },
    profiles: Object.keys(pack.figures).map((id, index) => profileFrom(pack, settings, id, index)),
    rules: modifiersById(vocabulary, pack.abilities),
    weather: modifiersById(vocabulary, pack.weather),
    spells: new Map(spells),
    musters,
    names: musterRoll(
      pack.figures,
      sides,
      musters.map(({ recruits }) => recruits),
    ),
  };
}

export function profileOf(content: Content, figure: { profile: number }): Profile {
  return content.profiles[figure.profile]!;
}

export function profileNamed(content: Content, id: string): Profile {
  return content.profiles.find((profile) => profile.id === id)!;
}

export function spellOf(content: Content, id: string): Spell {
  return content.spells.get(id)!;
}

export function nameOf(content: Content, id: string): Text {
  const mustered = content.names.get(id);
  if (mustered) return mustered;
  const [, profile, number] = id.split('.');
  return numbered(content.pack.figures[profile!]!.name, Number(number), number === '1');
}
