import { z } from 'zod';
import { intern } from '../text/intern.ts';
import { inEveryLanguage, type Text } from '../text/language.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';
import { annotated } from './annotations.ts';
import { complaint } from './messages.ts';
import { paramsOf, type Settings } from './settings.ts';
import type { Path } from './source.ts';
import type { Report } from './validate.ts';
import { textSchema, whole, word } from './values.ts';

/**
 * What a system's abilities may speak of. A point is a number that its rules compute, worded as an
 * ICU message on `amount` ("+2"), `size` (2) and `sign` (`plus` or `minus`). A condition is a fact that they know.
 */
export interface Vocabulary<Point extends string = string, Condition extends string = string> {
  points: Readonly<Record<Point, { rule: string; text: Text }>>;
  conditions: Readonly<Record<Condition, Text>>;
  /** For points whose wording quotes a setting: the usual values, which `worded` replaces with a pack's. */
  settings?: Settings;
}

/** The vocabulary as it reads under some settings. */
export function worded<Words extends Vocabulary>(vocabulary: Words, settings: Settings): Words {
  return { ...vocabulary, settings: { ...vocabulary.settings, ...settings } };
}

export interface Effect<Point extends string = string, Condition extends string = string> {
  at: Point;
  /** All of these must hold. */
  when: Condition[];
  add: number;
}

export interface Ability<Point extends string = string, Condition extends string = string> {
  name: Text;
  effects: Effect<Point, Condition>[];
}

const MOST_ADDED = 20;
const MOST_EFFECTS = 8;

/** With `usually`, an effect may leave out its `add`: for systems whose points are mostly either had or not. */
export function effectsSchema<Point extends string, Condition extends string>(
  vocabulary: Vocabulary<Point, Condition>,
  usually?: number,
): z.ZodArray<z.ZodType<Effect<Point, Condition>>> {
  const { points, conditions } = vocabulary;
  const changes = (): Record<string, Text> =>
    Object.fromEntries(Object.keys(points).map((point) => [point, describeChange(vocabulary, point, 1)]));
  const add = whole(-MOST_ADDED, MOST_ADDED);
  const effect: z.ZodType<Effect<Point, Condition>> = z.strictObject({
    at: annotated(word(Object.keys(points) as Point[]), { choices: changes }),
    when: z
      .array(annotated(word(Object.keys(conditions) as Condition[]), { choices: () => conditions }))
      .default([]),
    add: usually === undefined ? add : add.default(usually),
  });
  return z.array(effect).max(MOST_EFFECTS);
}

export function abilitySchema<Point extends string, Condition extends string>(
  vocabulary: Vocabulary<Point, Condition>,
  usually?: number,
): z.ZodType<Ability<Point, Condition>> {
  return z.strictObject({ name: textSchema, effects: effectsSchema(vocabulary, usually).min(1) });
}

export function checkAbilityIds(
  ids: readonly string[],
  abilities: Readonly<Record<string, Ability>>,
  path: Path,
  report: Report,
): void {
  for (const [index, name] of ids.entries()) {
    if (Object.hasOwn(abilities, name)) continue;
    report(
      [...path, index],
      withSuggestion(complaint('unknownAbility', { name }), name, Object.keys(abilities)),
    );
  }
}

/** Conditions that hold, one bit each. */
export type Facts = number;

const MOST_CONDITIONS = 31;

export function factBits<Condition extends string>(
  conditions: Readonly<Record<Condition, Text>>,
): Readonly<Record<Condition, Facts>> {
  const names = Object.keys(conditions);
  if (names.length > MOST_CONDITIONS)
    throw new RangeError(`A system has at most ${MOST_CONDITIONS} conditions.`);
  return Object.fromEntries(names.map((name, bit) => [name, 1 << bit])) as Record<Condition, Facts>;
}

/** An effect made ready for play. */
export interface Modifier<Point extends string = string> {
  ability: string;
  at: Point;
  needs: Facts;
  add: number;
}

export function compileAbility<Point extends string, Condition extends string>(
  vocabulary: Vocabulary<Point, Condition>,
  id: string,
  { effects }: Ability<Point, Condition>,
): Modifier<Point>[] {
  const bits = factBits(vocabulary.conditions);
  return effects.map(({ at, when, add }) => {
    const needs = when.reduce((facts, condition) => facts | bits[condition], 0);
    return { ability: intern(id), at: intern(at), needs, add };
  });
}

/** The effects of some of a pack's abilities. One that is named twice counts once. */
export function modifiersOf<Point extends string, Condition extends string>(
  vocabulary: Vocabulary<Point, Condition>,
  { abilities }: { abilities: Readonly<Record<string, Ability<Point, Condition>>> },
  ids: readonly string[],
): Modifier<Point>[] {
  return [...new Set(ids)].flatMap((id) => compileAbility(vocabulary, id, abilities[id]!));
}

/** The effects of each of a table's entries, by its id. */
export function modifiersById<Point extends string, Condition extends string>(
  vocabulary: Vocabulary<Point, Condition>,
  entries: Readonly<Record<string, Ability<Point, Condition>>>,
): Map<string, Modifier<Point>[]> {
  return new Map(Object.entries(entries).map(([id, entry]) => [id, compileAbility(vocabulary, id, entry)]));
}

export function applies<Point extends string>(
  modifier: Modifier<Point>,
  point: Point,
  facts: Facts,
): boolean {
  return modifier.at === point && (facts & modifier.needs) === modifier.needs;
}

export function totalAt<Point extends string>(
  modifiers: readonly Modifier<Point>[],
  point: Point,
  facts: Facts,
): number {
  let total = 0;
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index]!;
    if (applies(modifier, point, facts)) total += modifier.add;
  }
  return total;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "−2 hits taken": the wording that the log and the cards share. */
export function describeChange(vocabulary: Vocabulary, point: string, add: number): Text {
  const params = {
    ...paramsOf(vocabulary.settings ?? {}),
    amount: signed(add),
    size: Math.abs(add),
    sign: add < 0 ? 'minus' : 'plus',
  };
  return textsFrom({ change: vocabulary.points[point]!.text })('change', params);
}

/** The text on a card, written from the effects so that it cannot disagree with play. */
export function describeAbility(vocabulary: Vocabulary, { effects }: Ability): Text {
  return inEveryLanguage((language) => {
    const sentences = effects.map(({ at, when, add }) => {
      const conditions = when.map((condition) => vocabulary.conditions[condition]![language]).join(', ');
      const sentence = `${describeChange(vocabulary, at, add)[language]} ${conditions}`.trim();
      return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
    });
    return sentences.join(' ');
  });
}
