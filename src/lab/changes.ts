import { readPack, readSettings } from '../content/assemble.ts';
import type { Pack, Setup } from '../content/pack.ts';
import type { SettingValue } from '../content/settings.ts';
import { pathName, type Data, type Path, type Source } from '../content/source.ts';
import type { PackChanges } from '../contract/measures.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';
import { isSetting, keysOf, pathOf, trailTo, valueOf } from './trail.ts';
import { nameOf, wordFor } from './value-names.ts';

/** By a setting's name, or by the way to a value in the pack: `cards.201.melee`. */
export type Values = Readonly<Record<string, SettingValue>>;

const text = textsFrom({
  notAValue: {
    en: 'This holds several values. Name one of them, as in “{example}”.',
    fr: 'Ceci contient plusieurs valeurs. Nommez l’une d’elles, comme « {example} ».',
  },
  change: { en: '{name}: {value}', fr: '{name} : {value}' },
});

function replaced(holder: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = replaced((holder as Data | undefined)?.[key as string], rest, value);
  return Array.isArray(holder) ? holder.with(key as number, inner) : { ...(holder as Data), [key]: inner };
}

export const sourceOf = (data: object): Source => ({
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

/** A command line gives only text, and a system's schema may insist on a number, or on true or false. */
function typed(setup: Setup, name: string, value: SettingValue): unknown {
  const { value: held } = trailTo(setup.pack, name).at(-1)!;
  if (typeof held === 'string') return value;
  if (value === 'true' || value === 'false') return value === 'true';
  if (!/^[+-]?\d+(\.\d+)?$/.test(String(value))) return value;
  const [first] = keysOf(held);
  if (first === undefined) return Number(value);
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
