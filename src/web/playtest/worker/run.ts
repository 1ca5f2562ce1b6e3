import { toSvg } from '../../../contract/drawing.ts';
import type { System } from '../../../contract/system.ts';
import { runJob, type Harvest, type Job } from '../../../lab/job.ts';
import { Markup } from '../../../lab/report/markup.ts';
import type { Report } from '../../../lab/report/model.ts';
import type { Headway, Runner, RunOptions } from '../../../lab/series.ts';
import type { Language } from '../../../text/language.ts';
import type { OwnFile } from '../../worker/catalogue.ts';
import type { Errand } from '../address.ts';

export interface Order {
  errand: Errand;
  files: OwnFile[];
  system: System;
  job: Job;
}

/** A run as it stands, in one language. */
export interface Glance extends Headway {
  state: 'running' | 'stopped' | 'finished';
  seconds: number;
  /** Missing until a battle has ended. Its parts are HTML, in which users' text is escaped. */
  report?: { title: string; about: string[]; answer: string; parts: string[] };
  /** The first few battles in which the rules or a bot failed. */
  faults: { variant: number; battle: number }[];
  newCosts: boolean;
}

/** Under the page's own heading. */
const HEADING_LEVEL = 2;
const FAULTS_OFFERED = 5;

function partsOf(report: Report, whole: boolean): string[] {
  // While battles go on, only the answer and its chart are shown: the lesser findings would come and go.
  const shown = whole ? report : { ...report, findings: report.findings.slice(0, 1) };
  const markup = new Markup(shown, { buttons: whole, level: HEADING_LEVEL });
  const sections = report.sections.slice(0, whole ? undefined : 1).map((section) => markup.section(section));
  return [markup.head(), markup.findings(), ...sections, ...(whole ? [markup.caveats()] : [])].map(toSvg);
}

/** One job, from its first battle until another takes its place. */
export class Run {
  readonly order: Order;
  state: Glance['state'] = 'running';
  private readonly abort = new AbortController();
  private readonly started = performance.now();
  private readonly ended: Promise<void>;
  private latest: Harvest | undefined;
  private written: Report | undefined;
  private headway: Headway = { done: 0, goal: 0 };
  private seconds = 0;
  private unseen = false;
  private readonly listeners: (() => void)[] = [];

  constructor(order: Order, runner: Runner, length: Pick<RunOptions<Harvest>, 'battles' | 'precision'>) {
    this.order = order;
    const { signal } = this.abort;
    const onProgress = (harvest: Harvest, headway: Headway): void => {
      this.headway = headway;
      this.take(harvest);
    };
    this.ended = runJob(order.system, runner, order.job, { ...length, signal, onProgress })
      .then((harvest) => this.take(harvest))
      .finally(() => {
        this.state = signal.aborted ? 'stopped' : 'finished';
        this.stop();
        for (const listener of this.listeners.splice(0)) listener();
      });
    // The next glance meets a failure.
    this.ended.catch(() => undefined);
  }

  get harvest(): Harvest {
    return this.latest!;
  }

  stop(): void {
    this.abort.abort();
  }

  report(language: Language): Report {
    if (this.written?.language !== language) this.written = this.harvest.report(language);
    return this.written;
  }

  /** Waits until there is something new to show, or nothing more to come. */
  async glance(language: Language): Promise<Glance> {
    if (this.state === 'running' && !this.unseen)
      await new Promise<void>((told) => this.listeners.push(told));
    // The last results come a moment before the run is known to have ended.
    await new Promise((resolve) => setTimeout(resolve));
    const { state, headway, seconds } = this;
    if (state !== 'running') await this.ended;
    this.unseen = false;
    if (headway.done === 0) return { ...headway, state, seconds, faults: [], newCosts: false };
    const report = this.report(language);
    const { title, about, findings, variants } = report;
    const { faults, houseRule } = this.harvest;
    const done = variants.reduce((sum, { battles }) => sum + battles, 0);
    return {
      state,
      seconds,
      done,
      goal: state === 'finished' ? done : headway.goal,
      report: { title, about, answer: findings[0]?.text ?? '', parts: partsOf(report, state !== 'running') },
      faults: faults
        .flatMap(({ first }, variant) => first.map(({ battle }) => ({ variant, battle })))
        .slice(0, FAULTS_OFFERED),
      newCosts: houseRule !== undefined,
    };
  }

  private take(harvest: Harvest): void {
    this.latest = harvest;
    this.written = undefined;
    this.seconds = (performance.now() - this.started) / 1000;
    this.unseen = true;
    for (const listener of this.listeners.splice(0)) listener();
  }
}
