import type { Language, Text } from '../text/language.ts';
import { wordsFor, type Words } from '../text/words.ts';
import { describeChange } from './abilities.ts';
import type { PackFormat } from './pack.ts';
import type { Setting } from './settings.ts';
import type { Column, Sheets } from './sheets/sheet.ts';

const MESSAGES = {
  title: { en: '{name}: reference', fr: '{name} : référence' },
  settings: { en: 'Settings', fr: 'Réglages' },
  settingsUse: {
    en: 'Change one under `settings` in a pack or a scenario, or with `--set`.',
    fr: 'Un réglage se change sous `settings` dans un paquet ou un scénario, ou par `--set`.',
  },
  settingsHeadings: {
    en: 'Setting|Default|Values|Rule|Meaning',
    fr: 'Réglage|Par défaut|Valeurs|Règle|Sens',
  },
  points: { en: 'Points', fr: 'Points d’effet' },
  pointsUse: {
    en: 'An effect adds a number (`add`) at one of these (`at`).',
    fr: 'Un effet ajoute un nombre (`add`) à l’un de ces points (`at`).',
  },
  pointsHeadings: { en: 'Point|Rule|With `add: 1`', fr: 'Point|Règle|Avec `add: 1`' },
  conditions: { en: 'Conditions', fr: 'Conditions' },
  conditionsUse: {
    en: 'An effect applies when all of its conditions hold (`when`).',
    fr: 'Un effet s’applique quand toutes ses conditions sont remplies (`when`).',
  },
  conditionsHeadings: { en: 'Condition|Meaning', fr: 'Condition|Sens' },
  sheetUse: {
    en: 'Under `{table}` in YAML, or as a spreadsheet, which must have the columns in bold.',
    fr: 'Sous `{table}` en YAML, ou dans une feuille de calcul, qui doit avoir les colonnes en gras.',
  },
  sheetHeadings: { en: 'Column|In YAML|Holds|If empty', fr: 'Colonne|En YAML|Contenu|Si vide' },
  theKey: { en: 'the entry’s key', fr: 'la clé de l’entrée' },
  range: { en: '{least, number} to {most, number}', fr: 'de {least, number} à {most, number}' },
  text: { en: 'text', fr: 'du texte' },
  id: { en: 'letters, digits and hyphens', fr: 'des lettres, des chiffres et des tirets' },
  length: { en: 'a length, {range}', fr: 'une longueur, {range}' },
  switch: { en: 'yes or no', fr: 'oui ou non' },
  no: { en: 'no', fr: 'non' },
  reference: { en: 'one from {table}', fr: 'une entrée de « {table} »' },
  references: { en: 'up to {most} from {table}', fr: 'jusqu’à {most} entrées de « {table} »' },
  notation: { en: 'such as {example}', fr: 'par exemple {example}' },
  nested: { en: 'one line of YAML', fr: 'une ligne de YAML' },
  only: {
    en: '{holds}; only if `{field}` is {choices}',
    fr: '{holds} ; seulement si `{field}` vaut {choices}',
  },
};

type Wording = Words<keyof typeof MESSAGES>;

const code = (value: unknown): string => `\`${String(value)}\``;

function section(title: string, use: string, headings: string, rows: readonly string[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [headings.split('|'), ...rows].map((cells) =>
    cells.map((cell) => cell.replaceAll('|', '\\|')),
  );
  const widths = lines[0]!.map((_, column) =>
    column === lines[0]!.length - 1
      ? 3
      : Math.min(30, Math.max(...lines.map((cells) => cells[column]!.length))),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [
    '',
    `## ${title}`,
    '',
    use,
    '',
    line(lines[0]!),
    line(widths.map((width) => '-'.repeat(width))),
    ...lines.slice(1).map(line),
  ];
}

function valuesOf(setting: Setting, words: Wording): string {
  if (setting.kind === 'number') return words.say('range', { least: setting.least, most: setting.most });
  if (setting.kind === 'switch') return '`true`, `false`';
  return Object.entries(setting.choices)
    .map(([key, meaning]) => `${code(key)} (${words.read(meaning)})`)
    .join(', ');
}

function contentsOf(column: Column, sheets: Sheets, words: Wording): string {
  switch (column.kind) {
    case 'whole':
    case 'length': {
      const range = words.say('range', { least: column.least, most: column.most });
      return column.kind === 'whole' ? range : words.say('length', { range });
    }
    case 'choice':
      return Object.entries(column.choices)
        .map(([key, name]) => (words.read(name) === key ? code(key) : `${code(key)} (${words.read(name)})`))
        .join(', ');
    case 'reference':
      return words.say('reference', { table: sheets[column.to]?.name ?? column.to });
    case 'references':
      return words.say('references', { table: sheets[column.to]?.name ?? column.to, most: column.most });
    case 'notation':
      return words.say('notation', { example: code(column.example) });
    default:
      return words.say(column.kind);
  }
}

function sheetSections(sheets: Sheets, words: Wording): string[] {
  return Object.entries(sheets).flatMap(([table, { name, key, columns }]) => {
    const rows = [key, ...columns].map((column) => {
      const { only } = column;
      const holds = contentsOf(column, sheets, words);
      const isNeeded = column === key ? key.kind !== 'id' : column.required;
      return [
        isNeeded ? `**${words.read(column.name)}**` : words.read(column.name),
        column === key ? words.say('theKey') : code(column.field),
        only
          ? words.say('only', { holds, field: only.field, choices: words.list(only.is.map(code), 'or') })
          : holds,
        column.default === false ? words.say('no') : String(column.default ?? ''),
      ];
    });
    return section(words.read(name), words.say('sheetUse', { table }), words.say('sheetHeadings'), rows);
  });
}

/** All that a system's packs may say, as Markdown: settings, points, conditions and columns. */
export function referenceOf(
  { name, format }: { name: Text; format: PackFormat },
  language: Language,
): string {
  const words = wordsFor(MESSAGES, language);
  const { settings, vocabulary, sheets = {} } = format;
  const part = (key: 'settings' | 'points' | 'conditions', rows: string[][]): string[] =>
    section(words.say(key), words.say(`${key}Use`), words.say(`${key}Headings`), rows);
  const lines = [
    `# ${words.say('title', { name })}`,
    ...part(
      'settings',
      Object.entries(settings).map(([key, setting]) => [
        code(key),
        code(setting.default),
        valuesOf(setting, words),
        setting.rule,
        words.read(setting.meaning),
      ]),
    ),
    ...part(
      'points',
      Object.entries(vocabulary.points).map(([key, { rule }]) => [
        code(key),
        rule,
        words.read(describeChange(vocabulary, key, 1)),
      ]),
    ),
    ...part(
      'conditions',
      Object.entries(vocabulary.conditions).map(([key, meaning]) => [code(key), words.read(meaning)]),
    ),
    ...sheetSections(sheets, words),
  ];
  return `${lines.join('\n')}\n`;
}
