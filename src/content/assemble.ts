import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import type { Layer } from './layers.ts';
import { complaint } from './messages.ts';
import type { Pack, PackFormat, Setup } from './pack.ts';
import { defaultSettings, settingsSchema, type Settings } from './settings.ts';
import { isData, pathName, placeIn, type Data, type Source } from './source.ts';
import { checked, validate } from './validate.ts';

/** Marks where an entry was, so that two house rules may both remove it. */
const REMOVED = Symbol('removed');

function isWording(value: Data): boolean {
  const parts = Object.entries(value);
  return parts.length > 0 && parts.every(([key, part]) => (key === 'en' || key === 'fr') && !isData(part));
}

/** Maps merge key by key, and anything else replaces. `null` removes what is under it; a name replaces whole. */
function overlay(under: unknown, over: unknown): unknown {
  if (over === null && under !== undefined) return REMOVED;
  if (!isData(under) || !isData(over) || (isWording(under) && isWording(over))) return over;
  const merged = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) merged.set(key, overlay(merged.get(key), value));
  return Object.fromEntries(merged);
}

function withoutRemoved(value: unknown): unknown {
  if (!isData(value)) return value;
  const kept = Object.entries(value).filter(([, part]) => part !== REMOVED);
  return Object.fromEntries(kept.map(([key, part]) => [key, withoutRemoved(part)]));
}

/** Merges sources in order and checks the whole, or throws every problem with its file and line. */
export function readPack<P extends Pack>(format: PackFormat<P>, sources: readonly Source[]): P {
  const data = sources.reduce<unknown>((merged, source) => overlay(merged, source.data), {});
  const pack = validate(format.schema, withoutRemoved(data), (path) => placeIn(sources, path));
  checked(
    (path) => placeIn(sources, path),
    (report) => {
      for (const [key, { sides }] of Object.entries(pack.scenarios)) {
        for (const [index, { id }] of sides.entries()) {
          const repeated = sides.findIndex((side) => side.id === id) < index;
          if (repeated) report(['scenarios', key, 'sides', index, 'id'], complaint('idTwice', { id }));
        }
      }
      format.check(pack, report);
    },
  );
  return pack;
}

export function packOf<P extends Pack>(format: PackFormat<P>, layers: readonly Layer[]): P {
  const sources = layers.flatMap((layer) => layer.sources);
  return readPack(format, sources);
}

/** Settings given one by one, as on a command line or in a form. */
export function readSettings(format: PackFormat, given: Readonly<Record<string, unknown>>): Settings {
  const known = Object.keys(format.settings);
  checked(
    () => ({}),
    (report) => {
      for (const name of Object.keys(given).filter((name) => !known.includes(name))) {
        report([], withSuggestion(complaint('unknownSetting', { name }), name, known));
      }
    },
  );
  const chosen = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return validate(settingsSchema(format.settings), chosen, (path) => ({ path: pathName(path) }));
}

export interface SetupChoices {
  scenario: string;
  /** Each house rule's stack of layers. What they share with the pack, or with each other, applies once. */
  houseRules?: readonly (readonly Layer[])[];
  settings?: Readonly<Record<string, unknown>>;
}

/** Settings rank, weakest first: the defaults, the pack, the scenario, each house rule in turn, those given. */
export function setupOf<P extends Pack>(
  format: PackFormat<P>,
  base: readonly Layer[],
  { scenario: id, houseRules = [], settings = {} }: SetupChoices,
): Setup<P> {
  const { system, name } = base.at(-1)!;
  const added: Layer[] = [];
  for (const layer of houseRules.flat()) {
    if (layer.system !== system) {
      throw InputError.of(complaint('otherSystem', { found: layer.system, expected: system }), {
        file: layer.file,
      });
    }
    if (![...base, ...added].some(({ file }) => file === layer.file)) added.push(layer);
  }

  const pack = packOf(format, [...base, ...added]);
  const scenario = Object.hasOwn(pack.scenarios, id) ? pack.scenarios[id] : undefined;
  if (!scenario) {
    const known = Object.keys(pack.scenarios).map((other) => `${system}/${other}`);
    throw InputError.of(
      withSuggestion(complaint('unknownScenario', { name: `${system}/${id}` }), `${system}/${id}`, known),
    );
  }
  const ruled = added.flatMap((layer) =>
    layer.sources.flatMap(({ data }) => Object.keys(data.settings ?? {})),
  );
  const kept = Object.entries(scenario.settings).filter(([setting]) => !ruled.includes(setting));
  const decided = {
    ...defaultSettings(format.settings),
    ...pack.settings,
    ...Object.fromEntries(kept),
    ...readSettings(format, settings),
  };
  const played = { ...pack, name, settings: decided, scenarios: { [id]: { ...scenario, settings: {} } } };
  const narrowed = format.narrow?.(played);
  if (narrowed) {
    const sources = [...base, ...added].flatMap((layer) => layer.sources);
    checked(
      (path) => placeIn(sources, path),
      (report) => format.check(narrowed, report),
    );
  }
  return { pack: narrowed ?? played, scenario: id, houseRules: added.map((layer) => layer.name) };
}
