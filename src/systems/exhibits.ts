import { armyOffer, type ArmyOffer } from '../content/armies.ts';
import { scenarioOf, type Scenario } from '../content/pack.ts';
import type { Settings } from '../content/settings.ts';
import type { Drawing } from '../contract/drawing.ts';
import type { Scene } from '../contract/scene.ts';
import { Voice } from '../contract/voice.ts';
import type { Language, Text } from '../text/language.ts';
import type { Catalogue, SetupRequest } from './catalogue.ts';

/** A scenario as it would start. */
export interface Preview extends Pick<Scenario, 'name' | 'summary' | 'minutes' | 'lesson' | 'sides'> {
  /** The shipped id or the file's name. */
  id: string;
  settings: Settings;
  scene: Scene | undefined;
  /** What a system with no table shows instead. */
  picture: Drawing | undefined;
  armies?: ArmyOffer | undefined;
}

export interface Named {
  id: string;
  name: Text;
}

/** What the gallery shows of a system. */
export interface Exhibit {
  id: string;
  name: Text;
  summary: Text;
  firstBattle: Preview;
  versions: (Named & { firstBattle: Preview })[];
}

export async function previewIn(
  catalogue: Catalogue,
  request: SetupRequest,
  language: Language,
): Promise<Preview> {
  const { system, setup } = await catalogue.loadSetup(request);
  const content = system.rules.prepare(setup);
  const { presenter } = new Voice(system, setup, content, language);
  const { name, summary, minutes, lesson, sides } = scenarioOf(setup);
  // Before the first step, which may put up a screen.
  const { state } = system.rules.start(content);
  const scene = presenter.table?.scene(system.rules.view(content, state, null));
  return {
    id: request.scenario,
    name,
    summary,
    minutes,
    lesson,
    sides,
    settings: setup.pack.settings,
    scene,
    picture: presenter.picture?.(),
    armies: armyOffer(system.format.armies, setup.pack, scenarioOf(setup)),
  };
}

export async function exhibitOf(catalogue: Catalogue, id: string, language: Language): Promise<Exhibit> {
  const { name, summary, firstBattle } = await catalogue.system(id);
  const versions = (await catalogue.versions(id)).map(async (version) => ({
    id: version.id,
    name: version.pack.name,
    firstBattle: await previewIn(catalogue, { scenario: version.scenarios[0]!.id }, language),
  }));
  return {
    id,
    name,
    summary,
    firstBattle: await previewIn(catalogue, { scenario: `${id}/${firstBattle}` }, language),
    versions: await Promise.all(versions),
  };
}
