import type { Language } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import { decodeText } from './decode.ts';
import { dataOf, type Layer } from './layers.ts';
import { mergeData } from './merge.ts';
import type { PackFormat } from './pack.ts';
import type { Data } from './source.ts';
import { writeYaml } from './write-yaml.ts';

/** Beside a system's `pack.yaml`: what `sandtable new` starts from. */
export const STARTER_FILE = 'starter.yaml';

const MESSAGES = {
  top: {
    en: 'This pack is laid over the one that it extends: write only what you add or change.',
    fr: 'Ce paquet se superpose à celui qu’il étend : n’écrivez que vos ajouts et vos changements.',
  },
  name: { en: 'My pack', fr: 'Mon paquet' },
  settings: {
    en: 'To change a setting, take the # off its line. “sandtable reference {system}” describes them all.',
    fr: 'Pour changer un réglage, retirez le # de sa ligne. « sandtable reference {system} » les décrit tous.',
  },
  scenario: {
    en: 'A copy of the first battle, to make your own. A pack with one scenario is played by its folder’s name.',
    fr: 'Une copie de la première bataille, à modifier. Un paquet à un seul scénario se joue par le nom de son dossier.',
  },
  battle: { en: 'My battle', fr: 'Ma bataille' },
};

const SETTINGS_SHOWN = 6;

/** Comments come in pairs of lines, `# en: …` and `# fr: …`, of which the reader's is kept. */
export function starterFrom(contents: Uint8Array | string, language: Language): string {
  return decodeText(contents).replace(
    /^( *)# (en|fr): (.*\n)/gm,
    (_, indent: string, spoken: string, rest: string) => (spoken === language ? `${indent}# ${rest}` : ''),
  );
}

/** For a system that ships no starter: its first battle, and some settings to try. */
export function usualStarter(
  format: PackFormat,
  layers: readonly Layer[],
  firstBattle: string,
  language: Language,
): string {
  const words = wordsFor(MESSAGES, language);
  const { system } = layers[0]!;
  const first = (dataOf(layers).scenarios as Record<string, Data>)[firstBattle]!;
  const scenario = mergeData([
    first,
    { name: words.say('battle'), summary: undefined, lesson: undefined, tips: undefined },
  ]);
  const settings = Object.entries(format.settings)
    .slice(0, SETTINGS_SHOWN)
    .map(([name, setting]) => `  # ${name}: ${String(setting.default)} # ${setting.meaning[language]}\n`);
  return [
    `# ${words.say('top')}\n${writeYaml({ format: 1, extends: system, name: words.say('name'), version: '0.1' })}`,
    `# ${words.say('settings', { system })}\nsettings:\n${settings.join('')}`,
    `# ${words.say('scenario')}\n${writeYaml({ scenarios: { mine: scenario } })}`,
  ].join('\n');
}
