import { z } from 'zod';
import { inEveryLanguage, type Text } from '../text/language.ts';
import { annotated } from './annotations.ts';
import { whole, word } from './values.ts';

export type SettingValue = number | string | boolean;

interface Described<Value> {
  name: Text;
  meaning: Text;
  rule: string;
  default: Value;
  /** For a setting added later: the value that keeps the behaviour of saves that lack it, if not the default. */
  before?: Value;
}

/** A number or a ruling that a designer may change. */
export type Setting =
  | (Described<number> & { kind: 'number'; least: number; most: number })
  | (Described<string> & { kind: 'choice'; choices: Readonly<Record<string, Text>> })
  | (Described<boolean> & { kind: 'switch' });

export type SettingList = Readonly<Record<string, Setting>>;
export type Settings = Readonly<Record<string, SettingValue>>;

/** The typed values of a list of settings. */
export type SettingsOf<List extends SettingList> = {
  readonly [Name in keyof List]: List[Name] extends { choices: infer Choices }
    ? keyof Choices & string
    : List[Name] extends { kind: 'number' }
      ? number
      : boolean;
};

const SWITCH_WORDS = new Map(Object.entries({ true: true, on: true, false: false, off: false }));

/** It also reads text, as a command line gives it. */
function valueSchema(setting: Setting): z.ZodType<SettingValue> {
  if (setting.kind === 'choice') return word(Object.keys(setting.choices));
  if (setting.kind === 'switch') {
    return z.preprocess(
      (value) =>
        typeof value === 'string' ? (SWITCH_WORDS.get(value.trim().toLowerCase()) ?? value) : value,
      z.boolean(),
    );
  }
  return whole(setting.least, setting.most);
}

function describedSchema(setting: Setting): z.ZodType<SettingValue> {
  const choices = setting.kind === 'choice' ? () => setting.choices : undefined;
  return annotated(valueSchema(setting), { meaning: setting.meaning, usual: setting.default, choices });
}

/** Any of the settings, each within its range. */
export function settingsSchema(list: SettingList): z.ZodType<Settings> {
  const shape = Object.entries(list).map(
    ([name, setting]) => [name, describedSchema(setting).optional()] as const,
  );
  return z.strictObject(Object.fromEntries(shape)).prefault({}) as z.ZodType<Settings>;
}

export function defaultSettings<List extends SettingList>(list: List): SettingsOf<List> {
  const values = Object.entries(list).map(([name, setting]) => [name, setting.default]);
  return Object.fromEntries(values) as SettingsOf<List>;
}

/** Those in force in a pack, or in one of its scenarios. */
export function settingsIn<List extends SettingList>(
  list: List,
  pack: { settings: Settings },
  scenario?: { settings: Settings },
): SettingsOf<List> {
  return { ...defaultSettings(list), ...pack.settings, ...scenario?.settings };
}

/** Choices that read the same in every language, such as `2d6`. */
export function notations<const Word extends string>(...words: Word[]): Record<Word, Text> {
  return Object.fromEntries(words.map((word) => [word, inEveryLanguage(() => word)])) as Record<Word, Text>;
}

/** What a save that lacks a setting was played with. */
export function earlierSettings(list: SettingList): Settings {
  return Object.fromEntries(
    Object.entries(list).map(([name, setting]) => [name, setting.before ?? setting.default]),
  );
}

/** Settings as a message takes them: a switch is the word `true` or `false`. */
export function paramsOf(settings: Settings): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [
      name,
      typeof value === 'boolean' ? String(value) : value,
    ]),
  );
}
