import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { resultsAsCsv } from '../../lab/csv.ts';
import { LARGEST_SEED, planPlaytest, type PlaytestPlan } from '../../lab/plan.ts';
import { MOST_BATTLES, playtest } from '../../lab/playtest.ts';
import type { PlaytestResults } from '../../lab/results.ts';
import type { Fault } from '../../lab/totals.ts';
import { makeFolder, writeFile } from '../../node/disk.ts';
import { openCatalogue } from '../../node/plugins.ts';
import { Threads } from '../../node/threads.ts';
import type { Language } from '../../text/language.ts';
import { wordsFor, type Words } from '../../text/words.ts';
import { settingsOption, wholeOption, type ContentOptions } from '../options.ts';
import { startProgress } from '../progress.ts';
import { describeResults } from '../results.ts';
import { EXIT, print, printJson, warn, type ExitCode } from '../terminal.ts';

interface PlaytestOptions extends ContentOptions {
  scenario: string;
  battles?: string;
  seed?: string;
  bots?: string;
  swap?: boolean;
  threads?: string;
  set?: string[];
  house?: string[];
  abilities?: boolean;
  patience?: string;
  csv?: string;
  saveBattles?: string;
}

const MESSAGES = {
  battles: { en: 'Battles', fr: 'Batailles' },
  saves: { en: 'Saves', fr: 'Sauvegardes' },
  timing: {
    en: '{seconds, number, ::.0} s on {threads, plural, one {one thread} other {# threads}}: {rate, plural, one {one battle} other {# battles}} a second.',
    fr: '{seconds, number, ::.0} s sur {threads, plural, one {un fil} other {# fils}} d’exécution : {rate, plural, one {# bataille} other {# batailles}} par seconde.',
  },
  stopped: {
    en: 'Stopped after {done, number} of {battles, number} battles.',
    fr: 'Arrêt après {done, number} batailles sur {battles, number}.',
  },
  fault: { en: 'Battle {battle} is faulty: {cause}', fr: 'Anomalie dans la bataille {battle} : {cause}' },
  savedAs: { en: '  Saved as {file}', fr: '  Sauvegardée dans {file}' },
  unsaved: { en: '  It could not be saved: {cause}', fr: '  Elle n’a pas pu être sauvegardée : {cause}' },
  moreFaults: {
    en: '{count, plural, one {One more battle is} other {# more battles are}} faulty.',
    fr: '{count, plural, one {Une autre bataille présente} other {# autres batailles présentent}} une anomalie.',
  },
};

const USUAL_BATTLES = 1000;
const MOST_THREADS = 256;
const MOST_PATIENCE = 86_400;
const FAULTS_FOLDER = 'sandtable-faults';

/** A playtest under way. */
interface Session {
  plan: PlaytestPlan;
  threads: Threads;
  signal: AbortSignal;
  words: Words<keyof typeof MESSAGES>;
}

async function fight({ plan, threads, signal, words }: Session, battles: number): Promise<PlaytestResults> {
  const progress = startProgress(words.say('battles'), battles, words.language);
  const onProgress = (soFar: PlaytestResults): void => progress.update(soFar.battles);
  return playtest(threads, plan, { battles, signal, onProgress }).finally(() => progress.stop());
}

async function save(
  { plan, threads, signal }: Session,
  folder: string,
  battle: number,
  faults: readonly Fault[],
): Promise<string> {
  const { setup, seed } = plan;
  const file = join(folder, `${setup.pack.system}-${setup.scenario}-seed-${seed}-battle-${battle}.json`);
  const fault = faults.find((some) => some.battle === battle)?.cause;
  await writeFile(file, await threads.record({ plan, battle, fault }, signal));
  return file;
}

async function saveAll(
  session: Session,
  folder: string,
  { battles, firstFaults }: PlaytestResults,
): Promise<void> {
  const { threads, signal, words } = session;
  const progress = startProgress(words.say('saves'), battles, words.language);
  let next = 1;
  const lane = async (): Promise<void> => {
    while (next <= battles) {
      progress.update(next - 1);
      await save(session, folder, next++, firstFaults);
    }
  };
  try {
    await Promise.all(Array.from({ length: threads.lanes }, lane));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    progress.stop();
  }
}

async function reportFaults(session: Session, results: PlaytestResults, folder: string): Promise<void> {
  const { words, signal } = session;
  for (const { battle, cause } of results.firstFaults) {
    warn(words.say('fault', { battle, cause }));
    if (signal.aborted) continue;
    await save(session, folder, battle, results.firstFaults).then(
      (file) => warn(words.say('savedAs', { file })),
      (error: unknown) => warn(words.say('unsaved', { cause: (error as Error).message })),
    );
  }
  const count = results.faults - results.firstFaults.length;
  if (count > 0) warn(words.say('moreFaults', { count }));
}

export async function run(options: PlaytestOptions, language: Language): Promise<ExitCode> {
  const { scenario, csv, saveBattles, plugin: plugins } = options;
  const battles = wholeOption('--battles', options.battles, 1, MOST_BATTLES) ?? USUAL_BATTLES;
  const seed = wholeOption('--seed', options.seed, 0, LARGEST_SEED);
  const lanes = wholeOption('--threads', options.threads, 1, MOST_THREADS) ?? availableParallelism();
  const patienceSeconds = wholeOption('--patience', options.patience, 1, MOST_PATIENCE);
  const settings = settingsOption(options.set);
  const catalogue = await openCatalogue(plugins);
  const { system, setup } = await catalogue.loadSetup({ scenario, houseRules: options.house, settings });
  const bots = options.bots?.split(',').map((name) => name.trim());
  const plan = planPlaytest(system, setup, {
    seed,
    bots,
    swap: options.swap,
    countAbilities: options.abilities,
  });
  // Better to learn now than after the battles that there is nowhere to write.
  if (csv !== undefined) await makeFolder(dirname(csv));
  if (saveBattles !== undefined) await makeFolder(saveBattles);

  // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
  const interruption = new AbortController();
  process.on('SIGINT', () => interruption.abort());
  const { signal } = interruption;
  const words = wordsFor(MESSAGES, language);
  const started = performance.now();
  const threads = new Threads({ threads: Math.min(lanes, battles), plugins, patienceSeconds });
  const session = { plan, threads, signal, words };
  try {
    const results = await fight(session, battles);
    const seconds = (performance.now() - started) / 1000;
    if (options.json) printJson(results);
    else print(describeResults(system, plan, results, language));
    if (results.battles < battles) warn(words.say('stopped', { done: results.battles, battles }));
    const rate = Number((results.battles / seconds).toPrecision(3));
    warn(words.say('timing', { seconds, threads: threads.lanes, rate }));
    await reportFaults(session, results, saveBattles ?? FAULTS_FOLDER);
    if (csv !== undefined) await writeFile(csv, resultsAsCsv(results));
    if (saveBattles !== undefined) await saveAll(session, saveBattles, results);
    return results.faults > 0 || signal.aborted ? EXIT.failure : EXIT.success;
  } finally {
    await threads.close();
  }
}
