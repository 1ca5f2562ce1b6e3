import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { System } from '../contract/system.ts';
import type { Harvest } from '../lab/job.ts';
import type { Report } from '../lab/report/model.ts';
import { isFolder, makeFolder, readFile, writeFile } from '../node/disk.ts';
import { installed } from '../node/installed.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom, wordsFor } from '../text/words.ts';

export interface FileOptions {
  report?: string;
  csv?: string;
  out?: string;
  saveBattles?: string;
}

const MESSAGES = {
  wrote: { en: 'Wrote {files}.', fr: 'Écrit : {files}.' },
  noCosts: {
    en: 'No cost was found to need changing, so {file} was not written.',
    fr: 'Aucun coût à changer n’a été trouvé : {file} n’a pas été écrit.',
  },
  notHtml: {
    en: 'A report is an HTML file. Give it a name that ends in .html, not “{found}”.',
    fr: 'Un rapport est un fichier HTML. Donnez-lui un nom qui finit par .html, et non « {found} ».',
  },
  aFolder: {
    en: '“{found}” is a folder. Name a file.',
    fr: '« {found} » est un dossier. Nommez un fichier.',
  },
  inTheWay: {
    en: 'The report’s figures would replace “{found}”, which is not from an earlier report. Give the report another name.',
    fr: 'Les chiffres du rapport remplaceraient « {found} », qui ne vient pas d’un rapport précédent. Donnez un autre nom au rapport.',
  },
};
const complaint = textsFrom(MESSAGES);

const HTML = /\.html?$/i;
/** How the files beside a report begin. */
const OPENINGS = {
  '.csv': /^.*\bkind,.*,low,high\b/,
  '.json': /^\{\s*"(scenario": "[^"]*",\s*"seed|before|axes|study)"/,
};
const OPENING_BYTES = 1000;

/** The user did not name these files, and `troops.csv` may well be their cards. */
async function spareNeighbours(report: string): Promise<void> {
  for (const [ending, opening] of Object.entries(OPENINGS)) {
    const found = report.replace(HTML, ending);
    if (!existsSync(found)) continue;
    if (isFolder(found) || !opening.test(new TextDecoder().decode(await readFile(found, OPENING_BYTES))))
      throw InputError.of(complaint('inTheWay', { found }), { path: '--report' });
  }
}

/** Better to learn now than after the battles that there is nowhere to write. */
export async function prepareFiles({ report, csv, out, saveBattles }: FileOptions): Promise<void> {
  if (report !== undefined) {
    if (!HTML.test(report))
      throw InputError.of(complaint('notHtml', { found: report }), { path: '--report' });
    await spareNeighbours(report);
  }
  for (const [flag, found] of Object.entries({ report, csv, out })) {
    if (found === undefined) continue;
    if (isFolder(found)) throw InputError.of(complaint('aFolder', { found }), { path: `--${flag}` });
    await makeFolder(dirname(found));
  }
  if (saveBattles !== undefined) await makeFolder(saveBattles);
}

/** As it was typed, less the number of threads, which changes nothing. */
function commandLine(): string {
  const words = process.argv
    .slice(2)
    .filter((word, index, all) => !word.startsWith('--threads') && all[index - 1] !== '--threads')
    .map((word) => (/^[\w=.,:%/@+-]+$/.test(word) ? word : JSON.stringify(word)));
  return ['sandtable', ...words].join(' ');
}

async function pageOf(system: System, report: Report): Promise<string> {
  const { reportAsHtml } = await import('../lab/report/page.ts');
  const font = (face: string): Uint8Array => readFileSync(installed(`fonts/alegreya-${face}`));
  const fonts = {
    regular: font('regular.ttf'),
    bold: font('bold.ttf'),
    sans: { regular: font('sans-regular.woff2'), bold: font('sans-bold.woff2') },
  };
  return reportAsHtml(system, report, { command: commandLine(), fonts });
}

/** Gives the lines that say what was written. */
export async function writeFiles(
  system: System,
  harvest: Harvest,
  report: Report,
  options: FileOptions,
): Promise<string[]> {
  const words = wordsFor(MESSAGES, report.language);
  const written = new Set<string>();
  const write = async (file: string, text: string): Promise<void> => {
    await writeFile(file, text);
    written.add(file);
  };
  if (options.csv !== undefined) await write(options.csv, harvest.csv());
  if (options.out !== undefined && harvest.houseRule !== undefined)
    await write(options.out, harvest.houseRule);
  if (options.report !== undefined) {
    // The figures go first, since drawing the page runs more of a plugin's code.
    await write(options.report.replace(HTML, '.csv'), harvest.csv());
    await write(options.report.replace(HTML, '.json'), `${JSON.stringify(harvest.results, null, 2)}\n`);
    await write(options.report, await pageOf(system, report));
  }
  const { out } = options;
  return [
    ...(out === undefined || written.has(out) ? [] : [words.say('noCosts', { file: out })]),
    ...(written.size === 0 ? [] : [words.say('wrote', { files: words.list([...written]) })]),
  ];
}
