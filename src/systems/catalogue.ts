import { packOf, setupOf } from '../content/assemble.ts';
import type { Files } from '../content/files.ts';
import { readLayers, sourcesIn, whereOffered, type Layer } from '../content/layers.ts';
import { complaint } from '../content/messages.ts';
import type { Pack, Setup } from '../content/pack.ts';
import type { Sheets } from '../content/sheets/sheet.ts';
import { isData, placeIn } from '../content/source.ts';
import type { System } from '../contract/system.ts';
import type { Language, Text } from '../text/language.ts';
import { InputError, type Place } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { SYSTEMS } from './index.ts';

export interface HouseRule {
  /** `attrition/bold-momentum`, as `loadSetup` takes it. */
  id: string;
  name: Text;
  summary: Text | undefined;
}

export interface LoadedPack {
  system: System;
  pack: Pack;
  houseRules: HouseRule[];
}

/** A version of a system's game, such as its naval one: a shipped pack of its own beside the system's. */
export interface Version {
  /** `attrition-naval`, which stands wherever a system's id names a pack. */
  id: string;
  pack: Pack;
  /** Its own scenarios, each by its key and by the id that `loadSetup` takes: `attrition/naval`. */
  scenarios: { key: string; id: string }[];
}

export interface OpenedPack {
  system: System;
  layers: Layer[];
}

export interface SetupRequest {
  /** A shipped id (`attrition/ford`), or a file that holds one scenario. */
  scenario: string;
  /** Which of its scenarios, if `scenario` names a pack. */
  id?: string;
  /** Shipped ids or files, applied in order. */
  houseRules?: readonly string[];
  settings?: Readonly<Record<string, unknown>>;
  /** One of the pack's ready armies for each side, in a system that has some. */
  armies?: readonly string[] | undefined;
}

export interface LoadedSetup {
  system: System;
  setup: Setup;
}

const SHIPPED_ID = /^([a-z][\w-]*)\/([a-z][\w-]*)$/i;

function stem(path: string): string {
  return path.replace(/^.*[/\\]|\.ya?ml$/g, '');
}

/** Finds systems, packs and scenarios by the names that users give. */
export class Catalogue {
  private readonly files: Files;
  private readonly plugins: readonly System[];
  private readonly shipped = new Map<string, Promise<Layer[]>>();

  /** `plugins` are users' own systems. */
  constructor(files: Files, plugins: readonly System[] = []) {
    this.files = files;
    this.plugins = plugins;
  }

  systemIds(): string[] {
    return [...Object.keys(SYSTEMS), ...this.plugins.map(({ id }) => id)];
  }

  async system(name: string, place?: Place): Promise<System> {
    const plugin = this.plugins.find(({ id }) => id === name);
    if (plugin) return plugin;
    if (Object.hasOwn(SYSTEMS, name)) return SYSTEMS[name]!();
    throw InputError.of(withSuggestion(complaint('unknownSystem', { name }), name, this.systemIds()), place);
  }

  /** The versions of a system are the shipped packs whose ids are its own, a hyphen and a name. */
  versionIds(system: string): string[] {
    const systems = this.systemIds();
    if (!Object.hasOwn(SYSTEMS, system)) return [];
    return [...this.files.shipped.keys()].filter(
      (id) => id.startsWith(`${system}-`) && !systems.includes(id),
    );
  }

  /** Every system's own pack, and every version's. */
  packIds(): string[] {
    return this.systemIds().flatMap((id) => [id, ...this.versionIds(id)]);
  }

  versions(system: string): Promise<Version[]> {
    return Promise.all(
      this.versionIds(system).map(async (id) => {
        const opened = await this.openPack(id, system);
        const scenarios = scenariosIn(opened.layers.slice(-1)).map((key) => ({
          key,
          id: `${system}/${key}`,
        }));
        return { id, pack: packOf(opened.system.format, opened.layers), scenarios };
      }),
    );
  }

  /** The ids of a system's shipped scenarios, its versions' last. */
  async scenarioIds(system: string): Promise<string[]> {
    const packs = await Promise.all([system, ...this.versionIds(system)].map((id) => this.layers(id)));
    return [...new Set(packs.flatMap(scenariosIn))].map((key) => `${system}/${key}`);
  }

  /** The pack that a scenario is played from: `attrition-naval` for `naval` in `attrition`. */
  async packHolding(pack: string, scenario: string | undefined): Promise<string> {
    const versions = this.versionIds(pack);
    if (scenario === undefined || versions.length === 0) return pack;
    const namesake = versions.filter((id) => id === `${pack}-${scenario}`);
    for (const id of [pack, ...namesake, ...versions])
      if (scenariosIn(await this.layers(id)).includes(scenario)) return id;
    const name = `${pack}/${scenario}`;
    throw InputError.of(
      withSuggestion(complaint('unknownScenario', { name }), name, await this.scenarioIds(pack)),
    );
  }

  /** A pack's files, read but not yet checked. `expected` is the system that it must be for. */
  async openPack(reference: string, expected?: string): Promise<OpenedPack> {
    const layers = await this.layers(reference, expected);
    const system = await this.systemOf(layers);
    if (expected !== undefined && expected !== system.id)
      throw InputError.of(complaint('otherSystem', { found: system.id, expected }), { file: reference });
    return { system, layers };
  }

  /** A system's id, a folder, a YAML file or a spreadsheet. */
  async loadPack(reference: string): Promise<LoadedPack> {
    const { system, layers } = await this.openPack(reference);
    const offered = layers.flatMap((layer) =>
      layer.houseRules.map((path, index) => ({ path, report: whereOffered(layer, index) })),
    );
    const houseRules = await Promise.all(
      offered.map(async ({ path, report }) => {
        const { name, summary } = (await this.layers(path, system.id).catch(report)).at(-1)!;
        return { id: this.files.shipped.has(reference) ? `${system.id}/${stem(path)}` : path, name, summary };
      }),
    );
    return { system, pack: packOf(system.format, layers), houseRules };
  }

  async loadSetup({
    scenario: reference,
    id: chosen,
    houseRules = [],
    settings,
    armies,
  }: SetupRequest): Promise<LoadedSetup> {
    const [, pack = '', id] = SHIPPED_ID.exec(reference) ?? [];
    const isShipped = this.files.shipped.has(pack);
    const layers = await (isShipped
      ? this.layers(await this.packHolding(pack, id))
      : this.layersOr(await this.packHolding(reference, chosen), () => this.everyScenarioId()));
    const system = await this.systemOf(layers);
    const scenario = isShipped ? id! : (chosen ?? ownScenario(layers.at(-1)!));
    const houses = await Promise.all(houseRules.map((house) => this.houseRule(house, layers)));
    return {
      system,
      setup: setupOf(system.format, layers, { scenario, houseRules: houses, settings, armies }),
    };
  }

  /** The YAML of a small, commented, playable pack that extends a system's own. */
  async starter(id: string, language: Language): Promise<string> {
    const system = await this.system(id);
    const { STARTER_FILE, starterFrom, usualStarter } = await import('../content/starter.ts');
    try {
      const path = this.files.resolve(STARTER_FILE, this.files.shipped.get(id));
      return starterFrom(await this.files.read(path), language);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return usualStarter(system.format, await this.layers(id), system.firstBattle, language);
    }
  }

  private async everyScenarioId(): Promise<string[]> {
    const systems = this.systemIds().filter((id) => this.files.shipped.has(id));
    return (await Promise.all(systems.map((id) => this.scenarioIds(id)))).flat();
  }

  /** A house rule brings its own changes to a version, and not the whole of the other pack that it extends. */
  private async houseRule(reference: string, base: readonly Layer[]): Promise<Layer[]> {
    const { system: id } = base[0]!;
    const isVersion = ({ versionId }: Layer): boolean => versionId !== undefined;
    const onVersion = base.some(isVersion);
    const offering = onVersion ? [...(await this.layers(id)), ...base] : base;
    const offered = new Map<string, string>(
      offering.flatMap(({ system, houseRules }) =>
        houseRules.map((path) => [`${system}/${stem(path)}`, path] as const),
      ),
    );
    const names = (): Promise<string[]> => Promise.resolve([...offered.keys()]);
    const layers = await this.layersOr(offered.get(reference) ?? reference, names, id);
    return layers.filter((layer) => !isVersion(layer) && !(onVersion && layer.isShipped));
  }

  /** When a name is no file either, the error offers the names that it might have been. */
  private async layersOr(
    reference: string,
    names: () => Promise<string[]>,
    system?: string,
  ): Promise<Layer[]> {
    try {
      return await this.layers(reference, system);
    } catch (error) {
      const [problem] = error instanceof InputError ? error.problems : [];
      if (!problem || problem.place.file !== undefined || /\.\w+$/.test(reference)) throw error;
      throw InputError.of(withSuggestion(problem.message, reference, await names()));
    }
  }

  private layers(reference: string, system?: string): Promise<Layer[]> {
    const finder = {
      systems: system === undefined ? this.systemIds() : [system],
      sheetsOf: async (id: string): Promise<Sheets> => (await this.system(id)).format.sheets ?? {},
    };
    if (!this.files.shipped.has(reference)) return readLayers(this.files, reference, finder);
    const layers =
      this.shipped.get(reference) ??
      readLayers(this.files, reference, finder).catch((error: unknown) => {
        // In a browser a file may fail to arrive once and come the next time.
        this.shipped.delete(reference);
        throw error;
      });
    this.shipped.set(reference, layers);
    return layers;
  }

  private systemOf([base]: readonly Layer[]): Promise<System> {
    return this.system(base!.system, placeIn(base!.sources, ['system']));
  }
}

function scenariosIn(layers: readonly Layer[]): string[] {
  return sourcesIn(layers).flatMap(({ data }) => (isData(data.scenarios) ? Object.keys(data.scenarios) : []));
}

function ownScenario(layer: Layer): string {
  const ids = scenariosIn([layer]);
  if (ids.length === 1) return ids[0]!;
  throw InputError.of(complaint('whichScenario', { count: ids.length }), { file: layer.file });
}
