import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import type { System } from '../contract/system.ts';
import { runJob, usualBattles, type Harvest } from '../lab/job.ts';
import { LARGEST_SEED } from '../lab/plan.ts';
import type { Report } from '../lab/report/model.ts';
import { reportAsHtml } from '../lab/report/page.ts';
import { reportAsText } from '../lab/report/text.ts';
import { planJob, type JobRequest } from '../lab/request.ts';
import { COARSEST_PRECISION, FINEST_PRECISION, MOST_BATTLES } from '../lab/series.ts';
import { isFolder, makeFolder, writeFile } from '../node/disk.ts';
import { openCatalogue } from '../node/plugins.ts';
import { Threads } from '../node/threads.ts';
import type { Language } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { textsFrom, wordsFor } from '../text/words.ts';
import { Archivist } from './lab-saves.ts';
import { settingsOption, shareOption, wholeOption, type ContentOptions } from './options.ts';
import { startProgress } from './progress.ts';
import { columns, EXIT, print, printJson, warn, type ExitCode } from './terminal.ts';

/** What every command of the lab takes. */
export interface LabOptions extends ContentOptions {
  battles?: string;
  precision?: string;
  seed?: string;
  bots?: string;
  swap?: boolean;
  threads?: string;
  set?: string[];
  house?: string[];
  details?: boolean;
  abilities?: boolean;
  drawArmies?: boolean;
  patience?: string;
  report?: string;
  csv?: string;
  out?: string;
  saveBattles?: string;
}

const MESSAGES = {
  battles: { en: 'Battles', fr: 'Batailles' },
  timing: {
    en: '{seconds, number, ::.0} s on {threads, plural, one {one thread} other {# threads}}: {rate, plural, one {one battle} other {# battles}} a second.',
    fr: '{seconds, number, ::.0} s sur {threads, plural, one {un fil} other {# fils}} d’exécution : {rate, plural, one {# bataille} other {# batailles}} par seconde.',
  },
  stopped: {
    en: 'Stopped after {done, number} of {goal, number} battles.',
    fr: 'Arrêt après {done, number} batailles sur {goal, number}.',
  },
  wrote: { en: 'Wrote {files}.', fr: 'Écrit : {files}.' },
  noCosts: {
    en: 'No cost needs changing, so {file} was not written.',
    fr: 'Aucun coût n’est à changer : {file} n’a pas été écrit.',
  },
  notHtml: {
    en: 'A report is an HTML file. Give it a name that ends in .html, not “{found}”.',
    fr: 'Un rapport est un fichier HTML. Donnez-lui un nom qui finit par .html, et non « {found} ».',
  },
  aFolder: {
    en: '“{found}” is a folder. Name a file.',
    fr: '« {found} » est un dossier. Nommez un fichier.',
  },
};

const MOST_THREADS = 256;
const MOST_PATIENCE = 86_400;
/** `--precision` alone stops here at the latest. */
const MOST_FOR_PRECISION = 10_000_000;
const FAULTS_FOLDER = 'sandtable-faults';
const HTML = /\.html?$/i;

/** Better to learn now than after the battles that there is nowhere to write. */
async function prepareFiles({ report, csv, out, saveBattles }: LabOptions): Promise<void> {
  const complaint = textsFrom(MESSAGES);
  if (report !== undefined && !HTML.test(report))
    throw InputError.of(complaint('notHtml', { found: report }), { path: '--report' });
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
    .filter((word, index, all) => !word.startsWith('--threads') && all[index - 1] !== '--threads');
  return [
    'sandtable',
    ...words.map((word) => (/^[\w=.,:%/@+-]+$/.test(word) ? word : JSON.stringify(word))),
  ].join(' ');
}

async function writeFiles(
  system: System,
  harvest: Harvest,
  report: Report,
  options: LabOptions,
): Promise<void> {
  const words = wordsFor(MESSAGES, report.language);
  const files = new Map<string, string>();
  if (options.csv !== undefined) files.set(options.csv, harvest.csv());
  if (options.out !== undefined && harvest.houseRule !== undefined) files.set(options.out, harvest.houseRule);
  else if (options.out !== undefined) warn(words.say('noCosts', { file: options.out }));
  if (options.report !== undefined) {
    const font = (face: string): Promise<Uint8Array> =>
      readFile(new URL(`../../fonts/alegreya-${face}.ttf`, import.meta.url));
    const fonts = { regular: await font('regular'), bold: await font('bold') };
    files.set(options.report, reportAsHtml(system, report, { command: commandLine(), fonts }));
    files.set(options.report.replace(HTML, '.csv'), harvest.csv());
    files.set(options.report.replace(HTML, '.json'), `${JSON.stringify(harvest.results, null, 2)}\n`);
  }
  for (const [file, text] of files) await writeFile(file, text);
  if (files.size > 0) warn(words.say('wrote', { files: words.list([...files.keys()]) }));
}

/** Checks everything, has the bots fight, and prints and writes what they found. */
export async function runInLab(
  request: JobRequest,
  options: LabOptions,
  language: Language,
): Promise<ExitCode> {
  const { plugin: plugins, saveBattles } = options;
  const given = wholeOption('--battles', options.battles, 1, MOST_BATTLES);
  const precision = shareOption('--precision', options.precision, FINEST_PRECISION, COARSEST_PRECISION);
  const lanes = wholeOption('--threads', options.threads, 1, MOST_THREADS) ?? availableParallelism();
  const patienceSeconds = wholeOption('--patience', options.patience, 1, MOST_PATIENCE);
  const { system, job } = await planJob(await openCatalogue(plugins), {
    ...request,
    houseRules: options.house,
    set: settingsOption(options.set),
    seed: wholeOption('--seed', options.seed, 0, LARGEST_SEED),
    bots: options.bots?.split(',').map((name) => name.trim()),
    swap: options.swap,
    details: options.details ?? options.report !== undefined,
    countAbilities: options.abilities,
    drawArmies: options.drawArmies,
  });
  const battles = given ?? (precision === undefined ? usualBattles(job) : MOST_FOR_PRECISION);
  await prepareFiles(options);

  // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  const { signal } = interruption;
  const words = wordsFor(MESSAGES, language);
  const started = performance.now();
  const threads = new Threads({
    threads: job.tool === 'playtest' ? Math.min(lanes, battles) : lanes,
    plugins,
    patienceSeconds,
  });
  try {
    let goal = battles;
    const progress = startProgress(words.say('battles'), goal, language);
    const harvest = await runJob(system, threads, job, {
      battles,
      precision,
      signal,
      onProgress: (_, headway) => progress.update(headway.done, (goal = headway.goal)),
    }).finally(() => progress.stop());
    const seconds = (performance.now() - started) / 1000;
    const report = harvest.report(language);
    if (options.json) printJson(harvest.results);
    else print(reportAsText(report, columns));
    const done = report.variants.reduce((sum, variant) => sum + variant.battles, 0);
    if (signal.aborted) warn(words.say('stopped', { done, goal }));
    warn(
      words.say('timing', { seconds, threads: threads.lanes, rate: Number((done / seconds).toPrecision(3)) }),
    );
    await writeFiles(system, harvest, report, options);
    const archivist = new Archivist(threads, signal, report, harvest);
    await archivist.reportFaults(saveBattles ?? FAULTS_FOLDER);
    if (saveBattles !== undefined) await archivist.saveAll(saveBattles);
    return harvest.faults.some(({ count }) => count > 0) || signal.aborted ? EXIT.failure : EXIT.success;
  } finally {
    await threads.close();
  }
}
