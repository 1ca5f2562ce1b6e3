import { availableParallelism } from 'node:os';
import { runJob, usualBattles } from '../lab/job.ts';
import { LARGEST_SEED } from '../lab/plan.ts';
import { reportAsText } from '../lab/report/text.ts';
import { planJob, type JobRequest } from '../lab/request.ts';
import { COARSEST_PRECISION, FINEST_PRECISION, MOST_BATTLES } from '../lab/series.ts';
import { openCatalogue } from '../node/plugins.ts';
import { Threads } from '../node/threads.ts';
import type { Language } from '../text/language.ts';
import { wordsFor } from '../text/words.ts';
import { prepareFiles, writeFiles, type FileOptions } from './lab-files.ts';
import { Archivist } from './lab-saves.ts';
import { settingsOption, shareOption, wholeOption, type ContentOptions } from './options.ts';
import { startProgress } from './progress.ts';
import { columns, EXIT, print, printJson, warn, type ExitCode } from './terminal.ts';

/** What every command of the lab takes. */
export interface LabOptions extends ContentOptions, FileOptions {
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
};

const MOST_THREADS = 256;
const MOST_PATIENCE = 86_400;
/** `--precision` alone stops here at the latest. */
const MOST_FOR_PRECISION = 10_000_000;
const FAULTS_FOLDER = 'sandtable-faults';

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
    // Files come first, since the command ends when a reader such as `head` closes its output.
    const written = await writeFiles(system, harvest, report, options).finally(() =>
      options.json ? printJson(harvest.results) : print(reportAsText(report, columns)),
    );
    const done = report.variants.reduce((sum, variant) => sum + variant.battles, 0);
    if (signal.aborted) warn(words.say('stopped', { done, goal }));
    warn(
      words.say('timing', { seconds, threads: threads.lanes, rate: Number((done / seconds).toPrecision(3)) }),
    );
    for (const line of written) warn(line);
    const archivist = new Archivist(threads, signal, report, harvest);
    await archivist.reportFaults(saveBattles ?? FAULTS_FOLDER);
    if (saveBattles !== undefined) await archivist.saveAll(saveBattles);
    return harvest.faults.some(({ count }) => count > 0) || signal.aborted ? EXIT.failure : EXIT.success;
  } finally {
    await threads.close();
  }
}
