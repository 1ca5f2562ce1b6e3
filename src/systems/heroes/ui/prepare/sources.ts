import type { Setup } from '../../../../content/pack.ts';
import type { Settings } from '../../../../content/settings.ts';
import type { HouseRule, SetupRequest } from '../../../catalogue.ts';
import { menuFor } from '../../../../web/setup/menu.ts';
import type { OwnFile } from '../../../../web/worker/catalogue.ts';
import { desk } from '../../../../web/worker/connect.ts';
import { heroes } from '../../index.ts';
import type { HeroesPack } from '../../pack/schema.ts';
import type { Packs } from './pack-file.ts';

/** A battle that needs no preparing: a shipped one, or one of a project's. */
export interface Ready {
  request: SetupRequest;
  setup: Setup<HeroesPack>;
}

export interface Preset extends HouseRule {
  settings: Settings;
}

/** All that the Prepare page draws on. */
export interface Sources extends Packs {
  files: OwnFile[];
  ready: Ready[];
  presets: Preset[];
  /** The battle that is being adapted, if one is. */
  adapted: Ready | undefined;
}

export interface Wanted {
  pack: string;
  scenario: string | undefined;
  houseRules: readonly string[];
}

/** The shipped house rules, each cut down to the settings on which they disagree. */
function presetsFrom(rules: readonly HouseRule[], settings: readonly Settings[]): Preset[] {
  const names = Object.keys(settings[0]!).filter((name) =>
    settings.some((own) => own[name] !== settings[0]![name]),
  );
  return rules.map((rule, index) => ({
    ...rule,
    settings: Object.fromEntries(names.map((name) => [name, settings[index]![name]!])),
  }));
}

export async function loadSources({ pack, scenario, houseRules }: Wanted): Promise<Sources> {
  const { files, packs, houseRules: offered } = await menuFor(pack);
  const load = async (reference: string, house: readonly string[] = houseRules): Promise<Ready> => {
    const request = { scenario: reference, houseRules: house };
    return { request, setup: (await desk.setupOf(request, files)) as Setup<HeroesPack> };
  };
  const first = `${heroes.id}/${heroes.firstBattle}`;
  const listed = packs
    .toReversed()
    .flatMap(({ id, scenarios }) => scenarios.filter(({ own }) => own || id === heroes.id));
  const rules = offered.filter(({ id }) => id.startsWith(`${heroes.id}/`));
  const [shipped, basis, ready, presets] = await Promise.all([
    load(first, []),
    load(scenario ?? `${pack}/${heroes.firstBattle}`),
    Promise.all(listed.map(({ id }) => load(id))),
    Promise.all(rules.map(async ({ id }) => (await load(first, [id])).setup.pack.settings)),
  ]);
  return {
    files,
    ready,
    presets: presetsFrom(rules, presets),
    shipped: shipped.setup.pack,
    basis: basis.setup.pack,
    adapted: scenario === undefined ? undefined : basis,
  };
}
