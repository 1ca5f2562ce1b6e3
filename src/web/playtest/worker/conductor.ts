import { scenarioOf } from '../../../content/pack.ts';
import { runJob, usualBattles } from '../../../lab/job.ts';
import { Lexicon } from '../../../lab/report/lexicon.ts';
import type { Watch } from '../../../lab/report/model.ts';
import { planJob } from '../../../lab/request.ts';
import { checkRun } from '../../../lab/series.ts';
import type { Language } from '../../../text/language.ts';
import { catalogueWith, type OwnFile } from '../../worker/catalogue.ts';
import type { Errand } from '../address.ts';
import { precisionOf, requestFor } from '../request.ts';
import { Crew } from './crew.ts';
import { fileOf, type Download, type Form } from './files.ts';
import { Run, type Glance } from './run.ts';

/** A battle behind a number, in words. */
export interface Found {
  battle: number;
  winner: { name: string; colour: string } | undefined;
  ending: string;
  turns: number;
}

export interface Findings {
  found: Found[];
  /** The last battle that has been looked at, and how many there are. */
  searched: number;
  battles: number;
}

/** A precision stops here at the latest. */
const MOST_FOR_PRECISION = 10_000_000;
const SEARCH_MILLISECONDS = 200;
const LARGEST_SEARCH = 500;

const rehearsed = new Set<string>();
let crew: Crew | undefined;
let run: Run | undefined;
let starts = 0;
let searching = { abort: new AbortController(), count: 1 };

const hired = (): Crew => (crew ??= new Crew());

/** A worker's first battle and first report take many times as long as the next, so they are spent while the form is read. */
export async function rehearse(scenario: string, files: OwnFile[], language: Language): Promise<void> {
  const { system, job } = await planJob(catalogueWith(files), { tool: 'playtest', scenario, details: true });
  if (rehearsed.has(system.id)) return;
  rehearsed.add(system.id);
  (await runJob(system, hired(), job, { battles: hired().lanes })).report(language);
}

/** Names all that is wrong before any battle starts, and until then leaves the last run as it is. */
export async function start(errand: Errand, system: string, files: OwnFile[]): Promise<void> {
  const mine = ++starts;
  rehearsed.add(system);
  hired().muster(system);
  const planned = await planJob(catalogueWith(files), requestFor(errand, system));
  const precision = precisionOf(errand);
  const battles =
    errand.battles ?? (precision === undefined ? usualBattles(planned.job) : MOST_FOR_PRECISION);
  checkRun({ battles, precision });
  if (mine !== starts) return;
  run?.stop();
  endSearch();
  run = new Run({ ...planned, errand, files }, hired(), { battles, precision });
}

export function stop(): void {
  run?.stop();
}

export function glance(language: Language): Promise<Glance> {
  return run!.glance(language);
}

export function download(form: Form, language: Language): Promise<Download> {
  return fileOf(run!, form, language);
}

export function endSearch(): void {
  searching.abort.abort();
  searching = { abort: new AbortController(), count: 1 };
}

/** Fights a few more of the battles again, after those `searched`, and gives the ones behind a number. */
export async function find({ variant, tag }: Watch, searched: number, language: Language): Promise<Findings> {
  const { system } = run!.order;
  const { plan, battles } = run!.report(language).variants[variant]!;
  const search = searching;
  const { count, abort } = search;
  const firsts = Array.from({ length: hired().lanes }, (_, lane) => searched + 1 + lane * count);
  const batches = firsts
    .filter((first) => first <= battles)
    .map((first) => ({ plan, first, count: Math.min(count, battles - first + 1) }));
  const started = performance.now();
  const seen = await Promise.all(
    batches.map((batch) => hired().run((fighter) => fighter.search(batch, tag), abort.signal)),
  );
  if (performance.now() - started < SEARCH_MILLISECONDS) search.count = Math.min(2 * count, LARGEST_SEARCH);
  const lexicon = new Lexicon(system, plan.setup, language);
  const { sides } = scenarioOf(plan.setup);
  const found = seen.flat().map(({ battle, winner, reason, turns }) => ({
    battle,
    winner:
      winner === null ? undefined : { name: sides[winner]!.name[language], colour: sides[winner]!.colour },
    ending: lexicon.term('ending', reason),
    turns,
  }));
  return { found, searched: Math.min(battles, searched + count * firsts.length), battles };
}

/** The text of a save. */
export function saveOf(variant: number, battle: number, language: Language): Promise<string> {
  const { plan } = run!.report(language).variants[variant]!;
  const fault = run!.harvest.faults[variant]?.first.find((some) => some.battle === battle)?.cause;
  return hired().run((fighter) => fighter.record(plan, battle, fault));
}
