import type { Remote } from 'comlink';
import type { Problem } from '../../text/problem.ts';
import { preferences } from '../frame/preferences.ts';
import { Store } from '../frame/store.ts';
import { carryProblems, problemsIn } from '../worker/errors.ts';
import { filesFor, systemOf } from '../workshop/own-content.ts';
import { playtestAddress, referencesIn, type Errand } from './address.ts';
import { Thread } from './thread.ts';
import type { Lab } from './worker/main.ts';
import type { Glance } from './worker/run.ts';

/** A run, as last seen. */
export interface Sitting {
  errand: Errand;
  /** The errand and the projects as they then were. */
  stamp: string;
  glance?: Glance | undefined;
}

export interface Session {
  /** While a run is being checked, before it takes the last one's place. */
  starting?: boolean;
  /** Why the last run that was asked for did not start, or did not end. */
  problems?: readonly Problem[] | undefined;
  current?: Sitting | undefined;
  /** What earlier runs found, the latest first. */
  earlier: Sitting[];
  /** Counts the house rules taken from a pricing, so that the form knows to offer them. */
  projectsMade: number;
}

const RUNS_REMEMBERED = 8;
const GLANCE_MILLISECONDS = 150;
/** The pause after a glance is at least this many times what it took to draw. */
const IDLENESS = 3;

/** It outlives the page, so a run goes on, and its report is still there, while a battle is watched. */
export const session = new Store<Session>({ earlier: [], projectsMade: 0 });

let thread: Thread<Lab> | undefined;
let asked = 0;
let followed = 0;

carryProblems();

export function inLab<Value>(work: (lab: Remote<Lab>) => Promise<Value>): Promise<Value> {
  if (!thread || thread.ended) {
    thread = new Thread(new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' }));
  }
  return thread.ask(work);
}

function update(change: Partial<Session>): void {
  session.set({ ...session.get(), ...change });
}

async function follow(): Promise<void> {
  const mine = ++followed;
  try {
    for (let running = true; running && mine === followed;) {
      const glance = await inLab((lab) => lab.glance(preferences.get().language));
      if (mine !== followed) return;
      const drawn = performance.now();
      update({ current: { ...session.get().current!, glance } });
      running = glance.state === 'running';
      await new Promise((resolve) => setTimeout(resolve));
      const pause = Math.max(GLANCE_MILLISECONDS, IDLENESS * (performance.now() - drawn));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } catch (error) {
    if (mine === followed) update({ problems: problemsIn(error), current: undefined });
  }
}

function withoutReport({ glance, ...sitting }: Sitting): Sitting[] {
  return glance?.report
    ? [{ ...sitting, glance: { ...glance, report: { ...glance.report, parts: [] } } }]
    : [];
}

/** With `resume`, a run of the same errand on the same projects is left as it is. */
export async function startRun(errand: Errand, { resume = false } = {}): Promise<void> {
  const mine = ++asked;
  try {
    const [system, files] = await Promise.all([systemOf(errand.scenario), filesFor(referencesIn(errand))]);
    const texts = files.map(({ bytes }) => new TextDecoder().decode(bytes));
    const stamp = JSON.stringify([playtestAddress({ ...errand, run: false }), ...texts]);
    if (mine !== asked || (resume && session.get().current?.stamp === stamp)) return;
    update({ starting: true, problems: undefined });
    await inLab((lab) => lab.start(errand, system, files));
    if (mine !== asked) return;
    const { current, earlier } = session.get();
    const all = [...(current ? withoutReport(current) : []), ...earlier];
    update({
      current: { errand, stamp },
      earlier: all.filter((sitting) => sitting.stamp !== stamp).slice(0, RUNS_REMEMBERED),
    });
    void follow();
  } catch (error) {
    if (mine === asked) update({ problems: problemsIn(error) });
  } finally {
    if (mine === asked) update({ starting: false });
  }
}

export function stopRun(): void {
  inLab((lab) => lab.stop()).catch((error: unknown) => update({ problems: problemsIn(error) }));
}

export function noteNewProject(): void {
  update({ projectsMade: session.get().projectsMade + 1 });
}

export function forgetProblems(): void {
  if (session.get().problems) update({ problems: undefined });
}

let { language } = preferences.get();
preferences.subscribe(() => {
  if (language === preferences.get().language) return;
  ({ language } = preferences.get());
  if (session.get().current) void follow();
});
