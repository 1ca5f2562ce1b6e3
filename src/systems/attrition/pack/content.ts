import { modifiersOf, type Modifier } from '../../../content/abilities.ts';
import { scenarioOf, type Setup } from '../../../content/pack.ts';
import { sideIds } from '../../../content/sides.ts';
import { fieldOf, pointOf, pointsOf } from '../../../content/table.ts';
import { bodyAt, type Body } from '../../../field/body.ts';
import { INCH, inches, type Length } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Field } from '../../../field/terrain.ts';
import { intern, internValues } from '../../../text/intern.ts';
import type { Text } from '../../../text/language.ts';
import { footprintOf } from '../bases.ts';
import { inDeck, withBlanks } from '../options/deck.ts';
import type { Settings } from '../settings/index.ts';
import { barriersOf, fieldsOf, type Barrier } from '../versions/obstacles.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';
import {
  COLOURS,
  roleOf,
  type AttritionPack,
  type AttritionScenario,
  type UnitCard,
  type UnitEntry,
} from './schema.ts';

export { enemyOf, seatOf } from '../../../content/sides.ts';

/** A colour by its place in a `Triple`. */
export type Shade = 0 | 1 | 2;
export const GREEN = 0;
export const BLUE = 1;
export const SHADES: readonly Shade[] = [0, 1, 2];

/** One number for each of green, blue and red. */
export type Triple = [number, number, number];

export type AttackKind = 'shoot' | 'melee';

/** A green, blue or red card, ready for play. */
export interface Card {
  shade: Shade;
  shoot: number;
  melee: number;
  morale: number;
  command: boolean;
  modifiers: readonly Modifier<AbilityPoint>[];
}

/** What never changes about one unit. */
export interface Profile {
  id: string;
  /** Its place in the lists that have an entry for each unit. */
  slot: number;
  side: string;
  name: Text;
  number: number;
  gold: UnitCard;
  quality: Text;
  rank: number;
  mounted: boolean;
  /** Zero with no missile weapon. */
  range: Length;
  modifiers: readonly Modifier<AbilityPoint>[];
  /** A33: the table as it moves over it. */
  field: Field;
  /** A30, A33: it goes ahead, and not wherever it likes. */
  steered: boolean;
  /** A2: its two companions and its quality's four, and any skills (A32). */
  cards: readonly number[];
  start: Body;
}

export interface Content {
  pack: AttritionPack;
  scenario: AttritionScenario;
  settings: Settings;
  field: Field;
  barriers: readonly Barrier[];
  /** A30: whether anything comes of a guarded flank. */
  guardsFlanks: boolean;
  objectives: readonly Point[];
  sides: readonly [string, string];
  /** By number. */
  cards: readonly Card[];
  profiles: readonly Profile[];
  /** A7: each side's command deck, copies included. */
  deck: readonly number[];
}

export function deployedBody(gold: UnitCard, { at, facing }: UnitEntry): Body {
  return bodyAt(footprintOf(gold), pointOf(at, INCH), facing);
}

/** A1: close order takes a fifth off a base, which therefore fits wherever the full one did. */
function inRanks(body: Body, baseSize: unknown): Body {
  if (baseSize !== 'close') return body;
  const close = (length: Length): Length => Math.round((length * 4) / 5);
  return { ...body, width: close(body.width), depth: close(body.depth) };
}

/** On a hand that is nearly in order already, it is several times as quick as `toSorted`. */
export function inOrder(cards: readonly number[]): number[] {
  const sorted = cards.slice();
  for (let next = 1; next < sorted.length; next++) {
    const card = sorted[next]!;
    let place = next;
    for (; place > 0 && sorted[place - 1]! > card; place--) sorted[place] = sorted[place - 1]!;
    sorted[place] = card;
  }
  return sorted;
}

function asksAboutFlanks({ effects }: AttritionPack['abilities'][string]): boolean {
  return effects.some(({ when }) => when.includes('guarded'));
}

/** Made at its full length: a list that grows by a leap, to a card numbered in thousands, becomes a slow hash table. */
function roomForCards({ cards }: AttritionPack): Card[] {
  const highest = Object.entries(cards).findLast(([, { colour }]) => colour !== 'gold')?.[0];
  return new Array<Card>(Number(highest ?? -1) + 1);
}

export function prepare(setup: Setup<AttritionPack>): Content {
  const pack = withBlanks(setup.pack);
  const scenario = scenarioOf(setup);
  const cards = roomForCards(pack);
  const deck: number[] = [];
  const qualityCards = new Map<string | undefined, number[]>();
  for (const [key, card] of Object.entries(pack.cards)) {
    if (card.colour === 'gold') continue;
    const number = Number(key);
    const { shoot, melee, morale, quality } = card;
    const command = roleOf(number, card) === 'command';
    const shade = COLOURS.indexOf(card.colour) as Shade;
    cards[number] = {
      shade,
      shoot,
      melee,
      morale,
      command,
      modifiers: modifiersOf(vocabulary, pack, card.abilities),
    };
    if (command && inDeck(pack, card)) deck.push(...Array<number>(card.copies).fill(number));
    if (quality !== undefined) qualityCards.set(quality, [...(qualityCards.get(quality) ?? []), number]);
  }

  const field = fieldOf(scenario.table, INCH);
  const barriers = barriersOf(pack, scenario, field);
  const fieldFor = fieldsOf(field, barriers);
  const entries = scenario.sides.flatMap((army) =>
    army.units.map((entry) => ({ entry, side: intern(army.id) })),
  );
  const profiles = entries.map(({ entry, side }, slot): Profile => {
    const gold = pack.cards[entry.card] as UnitCard;
    const quality = pack.qualities[entry.quality]!;
    return {
      id: intern(entry.id),
      slot,
      side,
      name: entry.name ?? gold.name,
      number: entry.card,
      gold,
      quality: quality.name,
      rank: quality.rank,
      mounted: gold.look.mount !== 'none',
      range: inches(gold.range ?? 0),
      modifiers: modifiersOf(vocabulary, pack, gold.abilities),
      field: fieldFor(gold),
      steered: pack.settings.wheels === true || gold.turn !== undefined,
      cards: inOrder([...qualityCards.get(entry.quality)!, ...gold.companions, ...(entry.skills ?? [])]),
      start: inRanks(deployedBody(gold, entry), pack.settings.baseSize),
    };
  });

  return {
    pack,
    scenario,
    settings: internValues(pack.settings) as Settings,
    field,
    barriers,
    guardsFlanks:
      Number(pack.settings.guardedShields) > 0 || Object.values(pack.abilities).some(asksAboutFlanks),
    objectives: pointsOf(scenario.objectives, INCH),
    sides: sideIds(scenario),
    cards,
    profiles,
    deck,
  };
}

export function profileOf(content: Content, unit: { slot: number }): Profile {
  return content.profiles[unit.slot]!;
}
