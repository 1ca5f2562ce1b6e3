import { readPack, readSettings } from '../content/assemble.ts';
import type { Pack, Setup } from '../content/pack.ts';
import type { SettingValue } from '../content/settings.ts';
import { isData, pathName, type Data, type Path, type Source } from '../content/source.ts';
import type { PackChanges } from '../contract/measures.ts';
import type { System } from '../contract/system.ts';
import { inEveryLanguage, type Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';

/** By a setting's name, or by the way to a value in the pack: `cards.201.melee`. */
export type Values = Readonly<Record<string, SettingValue>>;

const text = textsFrom({
  nothing: {
    en: '“{within}” has nothing called “{name}”.',
    fr: '« {within} » ne contient rien du nom de « {name} ».',
  },
  noTable: { en: 'The pack has no table called “{name}”.', fr: 'Le paquet n’a pas de table « {name} ».' },
  notAValue: {
    en: 'This holds several values. Name one of them, as in “{example}”.',
    fr: 'Ceci contient plusieurs valeurs. Nommez l’une d’elles, comme « {example} ».',
  },
  change: { en: '{name}: {value}', fr: '{name} : {value}' },
  true: { en: 'yes', fr: 'oui' },
  false: { en: 'no', fr: 'non' },
});

const isSetting = (name: string): boolean => !name.includes('.');

/** The items of a list are known by their ids, and also answer to their places from 1. */
function keysOf(holder: unknown): string[] {
  if (!Array.isArray(holder)) return isData(holder) ? Object.keys(holder) : [];
  return holder.map((item: unknown, index) =>
    isData(item) && typeof item.id === 'string' ? item.id : String(index + 1),
  );
}

/** Each step on the way to a value, with what is there. The last may be one that the entry leaves out. */
function trailTo(pack: Pack, name: string): { key: string | number; value: unknown }[] {
  const parts = name.split('.');
  let holder: unknown = pack;
  return parts.map((typed, depth) => {
    const keys = keysOf(holder);
    const wanted = typed.replace(/^0+(?=\d)/, '').toLowerCase();
    const place = keys.findIndex(
      (key, index) => key.toLowerCase() === wanted || (Array.isArray(holder) && wanted === String(index + 1)),
    );
    const last = depth === parts.length - 1;
    if (place < 0 && last && depth > 1 && isData(holder)) return { key: typed, value: undefined };
    if (place < 0) {
      const within = parts.slice(0, depth).join('.');
      const complaint = text(depth === 0 ? 'noTable' : 'nothing', { within, name: typed });
      throw InputError.of(withSuggestion(complaint, typed, keys), { path: name });
    }
    const key = Array.isArray(holder) ? place : keys[place]!;
    holder = (holder as Data)[key];
    return { key, value: holder };
  });
}

function pathOf(pack: Pack, name: string): Path {
  return isSetting(name) ? ['settings', name] : trailTo(pack, name).map(({ key }) => key);
}

/** `undefined` if it is left out, or is more than one value. It throws if the name leads nowhere. */
export function valueOf({ pack }: Setup, name: string): SettingValue | undefined {
  const value = isSetting(name) ? pack.settings[name] : trailTo(pack, name).at(-1)!.value;
  return typeof value === 'object' ? undefined : (value as SettingValue | undefined);
}

function replaced(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced((holder as Data | undefined)?.[key as string], rest, value);
  return Array.isArray(holder) ? holder.with(key as number, inner) : { ...(holder as Data), [key]: inner };
}

const sourceOf = (data: object): Source => ({
  file: '',
  data: data as Data,
  locate: (path) => ({ place: { path: pathName(path) }, depth: path.length }),
});

/** The set-up with part of its pack changed, checked as a house rule would be. */
export function withChanges({ format, measures }: System, setup: Setup, changes: PackChanges): Setup {
  const read = (...more: object[]): Setup => ({
    ...setup,
    pack: readPack(format, [setup.pack, changes, ...more].map(sourceOf)),
  });
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || !measures.unlimited) throw error;
    return read({ settings: measures.unlimited });
  }
}

/** What a reader calls a setting, or a value in the pack: "Knights, cost". */
export function nameOf({ format }: System, { pack }: Setup, name: string): Text {
  if (isSetting(name)) return format.settings[name]!.name;
  const trail = trailTo(pack, name);
  const owner = trail.findLastIndex(({ value }) => isData(value) && isData(value.name));
  const field = name.split('.').slice(owner + 1);
  const columns = format.sheets?.[trail[0]!.key]?.columns ?? [];
  const column = columns.find((some) => `${field.join('.')}.`.startsWith(`${some.field}.`));
  const rest = field.slice(column ? column.field.split('.').length : 0);
  const entry = (trail[owner]?.value as { name?: Text } | undefined)?.name;
  return inEveryLanguage((language) =>
    [entry?.[language], [column?.name[language] ?? [], ...rest].flat().join(' ')].filter(Boolean).join(', '),
  );
}

export function wordFor({ format }: System, name: string, value: SettingValue): Text {
  const setting = isSetting(name) ? format.settings[name] : undefined;
  if (setting?.kind === 'choice') return setting.choices[String(value)]!;
  if (typeof value === 'boolean') return text(value ? 'true' : 'false');
  return inEveryLanguage((language) => value.toLocaleString(language));
}

function typed(setup: Setup, name: string, value: SettingValue): unknown {
  const { value: held } = trailTo(setup.pack, name).at(-1)!;
  if (typeof held === 'boolean' && /^(true|false)$/.test(String(value))) return String(value) === 'true';
  const [first] = keysOf(held);
  if (first === undefined || !/^[+-]?[\d.]+$/.test(String(value))) return value;
  throw InputError.of(text('notAValue', { example: `${name}.${first}` }), { path: name });
}

/** The set-up with some settings or values changed. Each is named among its house rules. */
export function withValues(system: System, setup: Setup, values: Values): Setup {
  const names = Object.keys(values);
  if (names.length === 0) return setup;
  const given = Object.fromEntries(Object.entries(values).filter(([name]) => isSetting(name)));
  const settings = readSettings(system.format, given);
  const pack = names.reduce<unknown>(
    (held, name) =>
      replaced(
        held,
        pathOf(setup.pack, name),
        isSetting(name) ? settings[name] : typed(setup, name, values[name]!),
      ),
    setup.pack,
  );
  // A limit that the user sets is meant, and is not lifted.
  const limited = Object.keys(system.measures.unlimited ?? {}).some((name) => names.includes(name));
  const checker = limited ? { ...system, measures: { ...system.measures, unlimited: undefined } } : system;
  const changed = withChanges(checker, { ...setup, pack: pack as Pack }, {});
  const described = names.map((name) => {
    const value = wordFor(system, name, valueOf(changed, name) ?? values[name]!);
    return text('change', { name: nameOf(system, setup, name), value });
  });
  return { ...changed, houseRules: [...setup.houseRules, ...described] };
}
