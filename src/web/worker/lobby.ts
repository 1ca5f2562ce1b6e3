import { botNames } from '../../bots/roster.ts';
import { scenarioOf, type Pack, type Scenario, type Setup } from '../../content/pack.ts';
import type { SettingList, Settings } from '../../content/settings.ts';
import { readYaml } from '../../content/source.ts';
import { textSchema } from '../../content/values.ts';
import type { Scene } from '../../contract/scene.ts';
import { Voice } from '../../contract/voice.ts';
import { Battle } from '../../engine/battle.ts';
import type { HouseRule, SetupRequest } from '../../systems/catalogue.ts';
import type { Language, Text } from '../../text/language.ts';
import { InputError } from '../../text/problem.ts';
import { catalogueWith, shipped, type OwnFile } from './catalogue.ts';

/** A scenario as it would start. */
export interface Preview extends Pick<Scenario, 'name' | 'summary' | 'minutes' | 'lesson' | 'sides'> {
  /** The shipped id or the file's name. */
  id: string;
  settings: Settings;
  scene: Scene | undefined;
}

export interface Exhibit {
  id: string;
  name: Text;
  summary: Text;
  firstBattle: Preview;
}

/** All that set-up can choose from, in one system. */
export interface Offer {
  name: Text;
  scenarios: Preview[];
  houseRules: HouseRule[];
  settings: SettingList;
  /** The weakest first. */
  bots: string[];
}

/** What the Rules section shows of one system, beside its rulebook. */
export interface Library {
  pack: Pack;
  /** Any battle's: cards are drawn by a presenter, which needs one. */
  setup: Setup;
  systems: { id: string; name: Text }[];
}

export async function preview(request: SetupRequest, files: OwnFile[], language: Language): Promise<Preview> {
  const { system, setup } = await catalogueWith(files).loadSetup(request);
  const battle = Battle.start(system.rules, setup);
  const { table } = new Voice(system, setup, battle.content, language).presenter;
  const { name, summary, minutes, lesson, sides } = scenarioOf(setup);
  const scene = table?.scene(battle.view(null));
  return {
    id: request.scenario,
    name,
    summary,
    minutes,
    lesson,
    sides,
    settings: setup.pack.settings,
    scene,
  };
}

export function gallery(language: Language): Promise<Exhibit[]> {
  return Promise.all(
    shipped.systemIds().map(async (id) => {
      const { name, summary, firstBattle } = await shipped.system(id);
      return {
        id,
        name,
        summary,
        firstBattle: await preview({ scenario: `${id}/${firstBattle}` }, [], language),
      };
    }),
  );
}

export async function offer(id: string, language: Language): Promise<Offer> {
  const system = await shipped.system(id);
  const { pack, houseRules } = await shipped.loadPack(id);
  const scenarios = await Promise.all(
    Object.keys(pack.scenarios).map((scenario) => preview({ scenario: `${id}/${scenario}` }, [], language)),
  );
  const { name, format } = system;
  return { name, scenarios, houseRules, settings: format.settings, bots: botNames(system) };
}

export async function library(id: string): Promise<Library> {
  const { firstBattle } = await shipped.system(id);
  const { pack } = await shipped.loadPack(id);
  const { setup } = await shipped.loadSetup({ scenario: `${id}/${firstBattle}` });
  const systems = await Promise.all(shipped.systemIds().map((other) => shipped.system(other)));
  return { pack, setup, systems: systems.map((system) => ({ id: system.id, name: system.name })) };
}

/** Checks a user's house rule against a scenario, and names it. */
export async function ownHouseRule(scenario: string, file: string, files: OwnFile[]): Promise<HouseRule> {
  const { setup } = await catalogueWith(files).loadSetup({ scenario, houseRules: [file] });
  return {
    id: file,
    name: setup.houseRules.at(-1) ?? setup.pack.name,
    summary: summaryIn(files.find(({ name }) => name === file)!),
  };
}

/** A pack, with the scenarios that can be played from it. */
export interface PackMenu {
  /** A system's id, or a project's. */
  id: string;
  name: Text;
  scenarios: { id: string; name: Text; lesson: boolean }[];
}

/** What can be chosen in one system, the user's projects included. */
export interface Menu {
  systems: { id: string; name: Text }[];
  /** The shipped pack, then each project that has no problems. */
  packs: PackMenu[];
  houseRules: HouseRule[];
  /** The ids of the projects that have problems. */
  unfit: string[];
}

function packMenu(id: string, { name, scenarios }: Pack): PackMenu {
  const listed = Object.entries(scenarios).map(([key, { name, lesson }]) => ({
    id: `${id}/${key}`,
    name,
    lesson,
  }));
  return { id, name, scenarios: listed };
}

export async function menu(system: string, projects: OwnFile[]): Promise<Menu> {
  const { pack, houseRules } = await shipped.loadPack(system);
  const systems = await Promise.all(shipped.systemIds().map((id) => shipped.system(id)));
  const found: Menu = {
    systems: systems.map(({ id, name }) => ({ id, name })),
    packs: [packMenu(system, pack)],
    houseRules: [...houseRules],
    unfit: [],
  };
  const catalogue = catalogueWith(projects);
  for (const file of projects) {
    const id = file.id!;
    try {
      const own = (await catalogue.loadPack(id)).pack;
      found.packs.push(packMenu(id, own));
      found.houseRules.push({ id, name: own.name, summary: summaryIn(file) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.unfit.push(id);
    }
  }
  return found;
}

function summaryIn({ name, bytes }: OwnFile): Text | undefined {
  return textSchema.safeParse(readYaml(name, bytes).data.summary).data;
}
