import { limitProblem } from '../../../content/entry-limits.ts';
import { readLeniently } from '../../../content/examine.ts';
import { HEAD_KEYS } from '../../../content/layers.ts';
import { PACK_FORMAT } from '../../../content/limits.ts';
import { complaint } from '../../../content/messages.ts';
import type { Pack } from '../../../content/pack.ts';
import { defaultSettings, type Settings } from '../../../content/settings.ts';
import { readYaml, type Data, type Path } from '../../../content/source.ts';
import { textSchema } from '../../../content/values.ts';
import type { System } from '../../../contract/system.ts';
import type { Text } from '../../../text/language.ts';
import { InputError, type Place } from '../../../text/problem.ts';
import { say } from '../words.ts';
import { keysOf, laidOver, same, startsWith, valueAt } from './changes.ts';

/** A system, with the pack that comes with it. */
export interface Base {
  /** The system's, or that of one of its versions. */
  id: string;
  system: System;
  /** As written. */
  data: Data;
  /** The same, to lay a project over: it says which entries yield to the project's own. */
  underlay: Data;
  pack: Pack;
}

/** A problem, by the way to its value. One in the YAML itself has a line instead. */
export interface Flaw {
  path: Path;
  message: Text;
  place?: Place;
}

/** What a project's text comes to. */
export interface Reading {
  text: string;
  /** `undefined` if the text is not YAML. */
  own: Data | undefined;
  /** The project over its base, as written, wrong values included. */
  data: Data;
  /** As much as fits the schema, with every setting decided. */
  pack: Pack;
  flaws: Flaw[];
}

/** A project is one file over the shipped pack. */
function flawsInHead({ id, system }: Base, own: Data): Flaw[] {
  const { format = PACK_FORMAT, summary } = own;
  const found: [string, Text | false][] = [
    ['extends', own.extends !== id && say('flaw.extends', { id })],
    [
      'format',
      format !== PACK_FORMAT &&
        complaint('laterFormat', { found: JSON.stringify(format), known: PACK_FORMAT }),
    ],
    ['system', (own.system ?? system.id) !== system.id && say('flaw.extends', { id: system.id })],
    ['name', own.name === null && say('flaw.name')],
    ['include', own.include !== undefined && say('flaw.otherFiles')],
    ['houseRules', own.houseRules !== undefined && say('flaw.otherFiles')],
    ['summary', summary !== undefined && !textSchema.safeParse(summary).success && say('flaw.summary')],
  ];
  return found.flatMap(([key, message]) => (message ? { path: [key], message } : []));
}

function decided({ system }: Base, pack: Pack): Pack {
  return { ...pack, settings: { ...defaultSettings(system.format.settings), ...pack.settings } };
}

function excesses({ system }: Base, data: Data): Flaw[] {
  return Object.entries(system.format.sheets ?? {}).flatMap(([table, sheet]) => {
    const message = limitProblem(sheet, data[table]);
    return message ? { path: [table], message } : [];
  });
}

export function readOwn(base: Base, text: string, own: Data): Reading {
  const data = laidOver(base.underlay, own);
  const body = Object.fromEntries(Object.entries(data).filter(([key]) => !HEAD_KEYS.includes(key)));
  const { pack = { ...base.pack, scenarios: {} }, flaws } = readLeniently(base.system.format, body);
  return {
    text,
    own,
    data,
    pack: decided(base, pack),
    flaws: [...flawsInHead(base, own), ...excesses(base, data), ...flaws],
  };
}

export function readBase(base: Base): Reading {
  return { text: '', own: {}, data: base.data, pack: decided(base, base.pack), flaws: [] };
}

export function read(base: Base, text: string): Reading {
  try {
    const { data, problems = [] } = readYaml(say('tab.yaml').en, text);
    // A form would write back only one of two keys that are alike.
    if (problems.length > 0) throw new InputError(problems);
    return readOwn(base, text, data);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const flaws = error.problems.map(({ place, message }) => ({ path: [], message, place }));
    return { ...readBase(base), text, own: undefined, flaws };
  }
}

/** Whether two readings differ in nothing but their name and version. */
export function playAlike({ pack: one }: Reading, { pack: other }: Reading): boolean {
  return keysOf(one, other).every(
    (key) => ['name', 'version'].includes(key) || same(valueAt(one, [key]), valueAt(other, [key])),
  );
}

export function flawsUnder({ flaws }: Reading, start: Path): Flaw[] {
  return flaws.filter(({ path }) => startsWith(path, start));
}

/** Whether all of a scenario fits the schema. If not, what was read of it lacks parts, and must not be edited by place. */
export function isWholeScenario({ system, data }: Base, reading: Reading, id: string): boolean {
  if (flawsUnder(reading, ['scenarios', id]).length === 0) return true;
  const scenarios = { [id]: valueAt(reading.data, ['scenarios', id]) };
  return system.format.schema.safeParse({ ...data, scenarios }).success;
}

export function settingsIn({ pack }: Reading, scenario: string): Settings {
  return { ...pack.settings, ...pack.scenarios[scenario]?.settings };
}

export function textOf(value: unknown): Text | undefined {
  return textSchema.safeParse(value).data;
}
