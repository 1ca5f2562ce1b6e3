import { readSettings } from '../content/assemble.ts';
import type { SettingValue } from '../content/settings.ts';
import type { System } from '../contract/system.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom } from '../text/words.ts';

/** A setting or a value in the pack, and what it is to be in turn. */
export interface Axis {
  name: string;
  values: SettingValue[];
}

const MOST_VALUES = 25;

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?`;
const RANGE = new RegExp(String.raw`^(${NUMBER})\s*\.\.\s*(${NUMBER})(?:\s*:\s*(${NUMBER}))?$`);

const complaint = textsFrom({
  badRange: {
    en: 'Write a name, “=” and a range such as 1..5 or 0..100:25, or two or more values with commas between them, not “{found}”.',
    fr: 'Écrivez un nom, « = » et une plage comme 1..5 ou 0..100:25, ou au moins deux valeurs séparées par des virgules, et non « {found} ».',
  },
  tooMany: {
    en: 'That is {count, number} values, and a sweep takes at most {most}. Narrow the range, or give it a step, as in {example}.',
    fr: 'Cela fait {count, number} valeurs, et un balayage en prend {most} au plus. Resserrez la plage, ou donnez-lui un pas, comme {example}.',
  },
});

function rangeOf(name: string, from: number, to: number, step: number): number[] {
  const [least, most] = [Math.min(from, to), Math.max(from, to)];
  if (step <= 0) return [];
  const count = Math.floor((most - least) / step + 1e-9) + 1;
  if (count > MOST_VALUES) {
    const example = `${least}..${most}:${Math.ceil((most - least) / 10)}`;
    throw InputError.of(complaint('tooMany', { count, most: MOST_VALUES, example }), { path: name });
  }
  return Array.from({ length: count }, (_, index) => Number((least + index * step).toFixed(6)));
}

/** Every value of a setting. */
function allOf({ format }: System, name: string): SettingValue[] {
  if (name === '' || name.includes('.')) return [];
  readSettings(format, { [name]: undefined });
  const setting = format.settings[name]!;
  if (setting.kind === 'number') return rangeOf(name, setting.least, setting.most, 1);
  return setting.kind === 'choice' ? Object.keys(setting.choices) : [false, true];
}

/** Reads `turns=4..8`, `turns=4..12:2`, `leftoverHits=lost,carried`, or a setting's name alone for all its values. */
export function readAxis(system: System, found: string): Axis {
  const [name = '', list, extra] = found.split('=').map((part) => part.trim());
  const [, from, to, step = '1'] = RANGE.exec(list ?? '') ?? [];
  let values: SettingValue[];
  if (list === undefined) values = allOf(system, name);
  else if (from === undefined) values = [...new Set(list.split(',').map((value) => value.trim()))];
  else values = rangeOf(name, Number(from), Number(to), Number(step));
  if (name === '' || extra !== undefined || values.length < 2 || values.includes('')) {
    throw InputError.of(complaint('badRange', { found }));
  }
  if (values.length > MOST_VALUES) {
    const problem = complaint('tooMany', { count: values.length, most: MOST_VALUES, example: '0..100:10' });
    throw InputError.of(problem, { path: name });
  }
  return { name, values };
}
