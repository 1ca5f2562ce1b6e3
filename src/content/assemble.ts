import { InputError, type Problem } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { sidesFielding } from './armies.ts';
import { limitProblem } from './entry-limits.ts';
import { examinePack } from './examine.ts';
import { sourcesIn, type Layer } from './layers.ts';
import { LIMITS } from './limits.ts';
import { mergeData } from './merge.ts';
import { complaint } from './messages.ts';
import type { Pack, PackFormat, Setup } from './pack.ts';
import { defaultSettings, settingsSchema, type Settings } from './settings.ts';
import { isData, pathName, placeIn, type Data, type Source } from './source.ts';
import { checked, validate } from './validate.ts';

function listAt(data: unknown, key: string): unknown[] {
  return isData(data) && Array.isArray(data[key]) ? data[key] : [];
}

function crowdedSides(sources: readonly Source[], { scenarios }: Data): Problem[] {
  return Object.entries(isData(scenarios) ? scenarios : {}).flatMap(([id, scenario]) =>
    listAt(scenario, 'sides').flatMap((side, seat) => {
      const [found, limit] = [listAt(side, 'units').length, LIMITS.piecesASide];
      if (found <= limit) return [];
      const message = complaint('tooMany', { limit, unit: complaint('item'), found });
      return [{ place: placeIn(sources, ['scenarios', id, 'sides', seat, 'units']), message }];
    }),
  );
}

/** The tables and the sides that hold too many entries, found before any entry is checked. */
export function limitProblems(
  { sheets = {} }: PackFormat,
  sources: readonly Source[],
  data: Data,
): Problem[] {
  const tables = Object.entries(sheets).flatMap(([table, sheet]) => {
    const message = limitProblem(sheet, data[table]);
    return message ? [{ place: placeIn(sources, [table]), message }] : [];
  });
  return [...tables, ...crowdedSides(sources, data)];
}

/** Merges sources in order and checks the whole, or throws every problem with its place. */
export function readPack<P extends Pack>(format: PackFormat<P>, sources: readonly Source[]): P {
  const data = mergeData(sources.map((source) => source.data));
  const excess = limitProblems(format, sources, data);
  if (excess.length > 0) throw new InputError(excess);
  const { pack, problems } = examinePack(format, sources, data);
  if (!pack || problems.length > 0) throw new InputError(problems);
  return pack;
}

export function packOf<P extends Pack>(format: PackFormat<P>, layers: readonly Layer[]): P {
  return readPack(format, sourcesIn(layers));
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
  /** One of the pack's ready armies for each side, in place of the scenario's. */
  armies?: readonly string[] | undefined;
}

/** Settings rank, weakest first: the defaults, the pack, the scenario, each house rule in turn, those given. */
export function setupOf<P extends Pack>(
  format: PackFormat<P>,
  base: readonly Layer[],
  { scenario: id, houseRules = [], settings = {}, armies }: SetupChoices,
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
  const sides = armies ? sidesFielding(format.armies, pack, scenario, armies) : scenario.sides;
  const played = {
    ...pack,
    name,
    settings: decided,
    scenarios: { [id]: { ...scenario, sides, settings: {} } },
  };
  const narrowed = format.narrow?.(played);
  if (narrowed) {
    const sources = sourcesIn([...base, ...added]);
    checked(
      (path) => placeIn(sources, path),
      (report) => format.check(narrowed, report),
    );
  }
  return { pack: narrowed ?? played, scenario: id, houseRules: added.map((layer) => layer.name) };
}
