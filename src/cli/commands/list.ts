import { botNames } from '../../bots/roster.ts';
import type { Scenario } from '../../content/pack.ts';
import type { Setting } from '../../content/settings.ts';
import { openCatalogue } from '../../node/plugins.ts';
import type { LoadedPack, Version } from '../../systems/catalogue.ts';
import type { Language } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import type { ContentOptions } from '../options.ts';
import { columns, EXIT, print, printJson, type ExitCode } from '../terminal.ts';

const MESSAGES = {
  title: { en: '{name} ({id}): {summary}', fr: '{name} ({id}) : {summary}' },
  scenarios: { en: 'Scenarios', fr: 'Scénarios' },
  versions: { en: 'Versions, each a pack', fr: 'Versions, chacune un paquet' },
  houseRules: { en: 'House rules (--house)', fr: 'Règles maison (--house)' },
  bots: { en: 'Bots (--bots)', fr: 'Automates (--bots)' },
  settings: { en: 'Settings (--set)', fr: 'Réglages (--set)' },
  procedures: { en: 'Procedures', fr: 'Procédures' },
};

interface Listed extends LoadedPack {
  versions: Version[];
}

function scenariosOf({ system, pack, versions }: Listed): [string, Scenario][] {
  return [
    ...Object.entries(pack.scenarios).map(([key, scenario]): [string, Scenario] => [
      `${system.id}/${key}`,
      scenario,
    ]),
    ...versions.flatMap((version) =>
      version.scenarios.map(({ key, id }): [string, Scenario] => [id, version.pack.scenarios[key]!]),
    ),
  ];
}

function allowed(setting: Setting): { least: number; most: number } | { choices: (string | boolean)[] } {
  if (setting.kind === 'number') return { least: setting.least, most: setting.most };
  return { choices: setting.kind === 'choice' ? Object.keys(setting.choices) : [true, false] };
}

function asData(listed: Listed, language: Language): object {
  const { system, pack, houseRules, versions } = listed;
  const settings = Object.entries(system.format.settings).map(([name, setting]): [string, object] => [
    name,
    {
      default: pack.settings[name] ?? setting.default,
      ...allowed(setting),
      rule: setting.rule,
      meaning: setting.meaning[language],
    },
  ]);
  return {
    id: system.id,
    name: system.name[language],
    scenarios: scenariosOf(listed).map(([id]) => id),
    versions: versions.map(({ id }) => id),
    houseRules: houseRules.map(({ id }) => id),
    bots: botNames(system),
    settings: Object.fromEntries(settings),
    procedures: Object.keys(system.procedures).map((name) => `${system.id}.${name}`),
  };
}

function asLines(listed: Listed, language: Language): string[] {
  const { system, pack, houseRules, versions } = listed;
  const words = wordsFor(MESSAGES, language);
  const section = (title: keyof typeof MESSAGES, rows: string[][]): string[] =>
    rows.length === 0 ? [] : ['', words.say(title), ...columns(rows)];
  const scenarios = scenariosOf(listed).map(([id, { name, minutes }]) => [
    id,
    name[language],
    `${minutes} min`,
  ]);
  const settings = Object.entries(system.format.settings).map(([name, setting]) => {
    const values = allowed(setting);
    const range = 'choices' in values ? values.choices.join('|') : `${values.least}..${values.most}`;
    const value = String(pack.settings[name] ?? setting.default);
    return [`${name}=${value}`, `${setting.meaning[language]} [${range}, ${setting.rule}]`];
  });
  const procedures = Object.entries(system.procedures).map(([name, { meaning, rule }]) => [
    `${system.id}.${name}`,
    `${meaning[language]} [${rule}]`,
  ]);
  const houses = houseRules.map(({ id, name, summary }) => [id, (summary ?? name)[language]]);
  return [
    words.say('title', { id: system.id, name: system.name, summary: system.summary }),
    ...section('scenarios', scenarios),
    ...section(
      'versions',
      versions.map(({ id, pack: { name } }) => [id, name[language]]),
    ),
    ...section('houseRules', houses),
    ...section('bots', [botNames(system)]),
    ...section('settings', settings),
    ...section('procedures', procedures),
  ];
}

export async function run({ plugin, json }: ContentOptions, language: Language): Promise<ExitCode> {
  const catalogue = await openCatalogue(plugin);
  const packs = await Promise.all(
    catalogue
      .systemIds()
      .map(async (id) => ({ ...(await catalogue.loadPack(id)), versions: await catalogue.versions(id) })),
  );
  if (json) printJson({ systems: packs.map((pack) => asData(pack, language)) });
  else print(packs.flatMap((pack) => ['', ...asLines(pack, language)]).slice(1));
  return EXIT.success;
}
