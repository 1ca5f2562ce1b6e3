import systemNames from 'virtual:system-names';
import { botNames } from '../../bots/roster.ts';
import { dataOf, underlayOf } from '../../content/layers.ts';
import type { Pack, Setup } from '../../content/pack.ts';
import type { SettingList } from '../../content/settings.ts';
import { isData, readYaml, type Data } from '../../content/source.ts';
import type { HouseRule, SetupRequest, Version } from '../../systems/catalogue.ts';
import { exhibitOf, previewIn, type Exhibit, type Named, type Preview } from '../../systems/exhibits.ts';
import type { Language, Text } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { gistOf } from '../setup/gist.ts';
import { isVersion, systemIn } from '../workshop/own-content.ts';
import { catalogueWith, shipped, type OwnFile } from './catalogue.ts';

export type { Preview };

/** All that set-up can choose from, in one system. */
export interface Offer {
  name: Text;
  scenarios: Preview[];
  settings: SettingList;
  /** The weakest first. */
  bots: string[];
}

/** What the Rules section shows of one system, beside its rulebook. */
export interface Library {
  pack: Pack;
  /** Any battle's: cards are drawn by a presenter, which needs one. */
  setup: Setup;
  systems: Named[];
  /** The system's own pack, then its versions'. */
  packs: Named[];
}

export function preview(request: SetupRequest, files: OwnFile[], language: Language): Promise<Preview> {
  return previewIn(catalogueWith(files), request, language);
}

export async function offer(id: string, ids: string[], files: OwnFile[], language: Language): Promise<Offer> {
  const system = await shipped.system(id);
  const catalogue = catalogueWith(files);
  const scenarios = await Promise.all(ids.map((scenario) => previewIn(catalogue, { scenario }, language)));
  return { name: system.name, scenarios, settings: system.format.settings, bots: botNames(system) };
}

/** What the Workshop opens on. */
export async function workshopFront(
  id: string,
  language: Language,
): Promise<{ systems: Named[]; exhibit: Exhibit }> {
  return { exhibit: await exhibitOf(shipped, id, language), systems: systemNames };
}

/** A system's own pack, as written and as read, for a project to be laid over. */
export async function shippedPack(
  id: string,
): Promise<{ id: string; data: Data; underlay: Data; pack: Pack }> {
  const { layers } = await shipped.openPack(id);
  return { id, data: dataOf(layers), underlay: underlayOf(layers), pack: (await shipped.loadPack(id)).pack };
}

export async function library(id: string): Promise<Library> {
  const { system, pack: own } = await shipped.loadPack(systemIn(id));
  const versions = await shipped.versions(system.id);
  const version = versions.find((some) => some.id === id);
  const { setup } = await shipped.loadSetup({
    scenario: version?.scenarios[0]!.id ?? `${id}/${system.firstBattle}`,
  });
  const packs = [{ id: system.id, pack: own }, ...versions].map((some) => ({
    id: some.id,
    name: some.pack.name,
  }));
  return { pack: version?.pack ?? own, setup, systems: systemNames, packs };
}

/** Checks a user's house rule against a scenario, and names it. */
export async function ownHouseRule(scenario: string, file: string, files: OwnFile[]): Promise<HouseRule> {
  const { system, setup } = await catalogueWith(files).loadSetup({ scenario, houseRules: [file] });
  const { bytes } = files.find(({ id, name }) => !id && name === file)!;
  return {
    id: file,
    name: setup.houseRules.at(-1) ?? setup.pack.name,
    summary: gistOf(system.format, readYaml(file, bytes).data, setup.pack.settings),
  };
}

/** A pack, with the scenarios that can be played from it. */
export interface PackMenu {
  /** A system's id, or a project's. */
  id: string;
  name: Text;
  /** `own` is one that a project adds or changes. */
  scenarios: (Named & { lesson: boolean; own: boolean })[];
}

/** What can be chosen in one system, the user's projects included. */
export interface Menu {
  systems: Named[];
  /** The shipped pack, its versions, then each project that has no problems. */
  packs: PackMenu[];
  houseRules: HouseRule[];
  /** The ids of the projects that have problems. */
  unfit: string[];
}

function packMenu(id: string, { name, scenarios }: Pack, own?: unknown): PackMenu {
  const listed = Object.entries(scenarios).map(([key, { name, lesson }]) => ({
    id: `${id}/${key}`,
    name,
    lesson,
    own: isData(own) && Object.hasOwn(own, key),
  }));
  return { id, name, scenarios: listed };
}

function versionMenu({ id, pack, scenarios }: Version): PackMenu {
  const listed = scenarios.map((scenario) => {
    const { name, lesson } = pack.scenarios[scenario.key]!;
    return { id: scenario.id, name, lesson, own: false };
  });
  return { id, name: pack.name, scenarios: listed };
}

export async function menu(system: string, projects: OwnFile[]): Promise<Menu> {
  const {
    system: { format },
    pack,
    houseRules,
  } = await shipped.loadPack(system);
  const found: Menu = {
    systems: systemNames,
    packs: [packMenu(system, pack), ...(await shipped.versions(system)).map(versionMenu)],
    houseRules: [...houseRules],
    unfit: [],
  };
  const catalogue = catalogueWith(projects);
  for (const file of projects) {
    const id = file.id!;
    try {
      const own = (await catalogue.loadPack(id)).pack;
      const { data } = readYaml(file.name, file.bytes);
      const name = isVersion(id) ? { en: file.name, fr: file.name } : own.name;
      found.packs.push(packMenu(id, { ...own, name }, data.scenarios));
      found.houseRules.push({ id, name, summary: gistOf(format, data, own.settings) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.unfit.push(id);
    }
  }
  return found;
}
