import type { Commands } from './commands.ts';

const HELP = {
  list: {
    en: 'list systems, scenarios, settings and procedures',
    fr: 'lister les systèmes, scénarios, réglages et procédures',
  },
  new: { en: 'start a small pack of your own', fr: 'commencer un petit paquet à vous' },
  check: {
    en: 'check a pack, a scenario, a house rule or a spreadsheet',
    fr: 'vérifier un paquet, un scénario, une règle maison ou une feuille de calcul',
  },
  export: {
    en: 'write a pack as a workbook, as CSV or as one YAML file',
    fr: 'écrire un paquet en classeur, en CSV ou en un seul fichier YAML',
  },
  reference: {
    en: 'show what a pack may hold; with --json, as a JSON Schema',
    fr: 'afficher ce qu’un paquet peut contenir ; avec --json, en schéma JSON',
  },
  systemId: { en: 'a system’s id, such as attrition', fr: 'l’identifiant d’un système, comme attrition' },
  dir: { en: 'the folder to start it in', fr: 'le dossier où le commencer' },
  system: { en: 'the system that it is for', fr: 'le système auquel il est destiné' },
  out: { en: 'the file to write: .xlsx, .csv or .yaml', fr: 'le fichier à écrire : .xlsx, .csv ou .yaml' },
  table: { en: 'for CSV, the table to write', fr: 'en CSV, la table à écrire' },
  changes: {
    en: 'for YAML, only what differs from the pack that it extends',
    fr: 'en YAML, seulement ce qui diffère du paquet qu’il étend',
  },
  force: { en: 'replace the file if it is there', fr: 'remplacer le fichier s’il existe' },
  outFolder: {
    en: 'write the schemas and references, in both languages, to a folder',
    fr: 'écrire les schémas et les références, dans les deux langues, dans un dossier',
  },
};

export function declarePacks(commands: Commands): void {
  const help = commands.helpFrom(HELP);
  commands.addReader('list', help('list'), () => import('../commands/list.ts'));

  commands
    .addReader('new', help('new'), () => import('../commands/new.ts'))
    .argument('<system>', help('systemId'))
    .argument('<dir>', help('dir'));

  commands
    .addReader('check', help('check'), () => import('../commands/check.ts'))
    .argument('<pack>', help('pack'))
    .option('--system <ID>', help('system'));

  commands
    .addReader('export', help('export'), () => import('../commands/export.ts'))
    .argument('<pack>', help('pack'))
    .option('--out <FILE>', help('out'))
    .option('--table <NAME>', help('table'))
    .option('--changes', help('changes'))
    .option('--force', help('force'))
    .option('--system <ID>', help('system'));

  commands
    .addReader('reference', help('reference'), () => import('../commands/reference.ts'))
    .argument('[system]', help('systemId'))
    .option('--out <DIR>', help('outFolder'));
}
