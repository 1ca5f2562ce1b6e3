import type { Pack, Setup } from '../content/pack.ts';
import type { SettingValue } from '../content/settings.ts';
import { isData, type Data, type Path } from '../content/source.ts';
import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { textsFrom } from '../text/words.ts';

const text = textsFrom({
  nothing: {
    en: '“{within}” has nothing called “{name}”.',
    fr: '« {within} » ne contient rien du nom de « {name} ».',
  },
  noTable: { en: 'The pack has no table called “{name}”.', fr: 'Le paquet n’a pas de table « {name} ».' },
});

export const isSetting = (name: string): boolean => !name.includes('.');

/** The items of a list are known by their ids, and also answer to their places from 1. */
export function keysOf(holder: unknown): string[] {
  if (!Array.isArray(holder)) return isData(holder) ? Object.keys(holder) : [];
  return holder.map((item: unknown, index) =>
    isData(item) && typeof item.id === 'string' ? item.id : String(index + 1),
  );
}

/** Each step on the way to a value, with what is there. The last may be one that the entry leaves out. */
export function trailTo(pack: Pack, name: string): { key: string | number; value: unknown }[] {
  const parts = name.split('.');
  let holder: unknown = pack;
  return parts.map((typed, depth) => {
    const keys = keysOf(holder);
    const wanted = typed.replace(/^0+(?=\d)/, '').toLowerCase();
    const place = keys.findIndex(
      (key, index) => key.toLowerCase() === wanted || (Array.isArray(holder) && wanted === String(index + 1)),
    );
    const last = depth === parts.length - 1;
    if (place < 0 && last && depth > 1 && isData(holder) && !(typed in holder))
      return { key: typed, value: undefined };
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

export function pathOf(pack: Pack, name: string): Path {
  return isSetting(name) ? ['settings', name] : trailTo(pack, name).map(({ key }) => key);
}

/** `undefined` if it is left out, or is more than one value. It throws if the name leads nowhere. */
export function valueOf({ pack }: Setup, name: string): SettingValue | undefined {
  const value = isSetting(name) ? pack.settings[name] : trailTo(pack, name).at(-1)!.value;
  return typeof value === 'object' ? undefined : (value as SettingValue | undefined);
}
