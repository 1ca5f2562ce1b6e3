import { InputError } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import type { Layer } from './layers.ts';
import { complaint } from './messages.ts';
import type { Pack, PackFormat, Setup } from './pack.ts';
import { defaultSettings, settingsSchema, type Settings } from './settings.ts';
import { isData, pathName, placeIn, type Source } from './source.ts';
import { checked, validate } from './validate.ts';

/** Maps merge key by key, and anything else replaces. `null` removes what is under it; a name replaces whole. */
function overlay(under: unknown, over: unknown): unknown {
  if (!isData(under) || !isData(over) || 'en' in over || 'fr' in over) return over;
  const merged = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    if (value === null && merged.has(key)) merged.delete(key);
    else merged.set(key, overlay(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

/** Merges sources in order and checks the whole, or throws every problem with its file and line. */
export function readPack<P extends Pack>(format: PackFormat<P>, sources: readonly Source[]): P {
  const data = sources.reduce<unknown>((merged, source) => overlay(merged, source.data), {});
  const pack = validate(format.schema, data, (path) => placeIn(sources, path));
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
  return validate(settingsSchema(format.settings), given, (path) => ({ path: pathName(path) }));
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
  return {
    pack: { ...pack, name, settings: decided, scenarios: { [id]: { ...scenario, settings: {} } } },
    scenario: id,
    houseRules: added.map((layer) => layer.name),
  };
}
