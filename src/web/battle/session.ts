import type { Tip } from '../../content/pack.ts';
import type { SystemGame } from '../../contract/system.ts';
import type { Override } from '../../engine/override.ts';
import type { Answer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Request, Update } from '../../match/protocol.ts';
import type { Problem } from '../../text/problem.ts';
import { preferences } from '../frame/preferences.ts';
import { Store } from '../frame/store.ts';
import type { Report } from '../worker/battles.ts';
import { problemsIn } from '../worker/errors.ts';
import type { Entry, Kit } from './kit.ts';
import { scriptOf, type Telling } from './pace.ts';
import type { TipJar } from './tips.ts';

/** The way to a host, wherever it runs. */
export interface Line {
  send(side: string, request: Request): Promise<Report>;
  /** For a host whose reports can say `thinking`. */
  playBots?(): Promise<Report>;
}

type Reader = string | null;

interface Known {
  update: Update<SystemGame>;
  log: Entry[];
}

/** What is on screen, which lags behind the host while moves are acted out. */
export interface Showing extends Known {
  viewer: Reader;
  telling: Telling | null;
  /** A request is on its way, or its outcome is still being shown. */
  busy: boolean;
  /** Whose seat it is next, and what everyone has seen since the last change of seat. */
  curtain: { side: string; recap: Entry[] } | null;
  refusal: Refusal | null;
  tips: Tip[];
  saving: Report['saving'];
  problems: readonly Problem[] | undefined;
}

/** Reports waiting to be acted out, past which the screen goes straight to the last. */
const LONGEST_BACKLOG = 40;

function isShared({ deliveries }: Report): boolean {
  return new Set(deliveries.map(({ to }) => to)).size > 1;
}

/** One screen's part in a battle: it sends the players' requests, and paces what comes back. */
export class Session {
  readonly showing: Store<Showing>;
  private readonly known = new Map<Reader, Known>();
  private readonly line: Line;
  private readonly lineOf: Kit['lineOf'];
  private readonly jar: TipJar;
  /** Reports are shown one after another, in the order that they came. */
  private shown = Promise.resolve();
  private overriding = Promise.resolve(true);
  /** How many requests and reports are still to be shown. */
  private outstanding = 0;
  private unseated = false;
  private seatedAt = 0;
  private skipping = false;
  private wake: (() => void) | undefined;
  private lastPick: { number: number; options: readonly unknown[] } | undefined;

  constructor(opening: Report, line: Line, lineOf: Kit['lineOf'], jar: TipJar) {
    this.line = line;
    this.lineOf = lineOf;
    this.jar = jar;
    const { to: viewer, notice } = opening.deliveries[0]!;
    const update = notice as Update<SystemGame>;
    const calm = { telling: null, curtain: null, refusal: null, tips: [], problems: undefined };
    const log = update.log.entries;
    this.showing = new Store<Showing>({ ...calm, viewer, update, log, busy: true, saving: opening.saving });
    this.seatedAt = log.length;
    this.unseated = isShared(opening);
    this.hear(opening);
  }

  answer(value: Answer): void {
    const { question, number } = this.showing.get().update;
    if (question?.kind === 'one' && question.of === 'piece')
      this.lastPick = { number, options: question.options };
    void this.request({ type: 'answer', number, value });
  }

  /** The other pieces that could have been picked, while the one that was has done nothing. */
  alternatives(): readonly unknown[] {
    const { number, undo } = this.showing.get().update;
    return undo === 'free' && this.lastPick?.number === number - 1 ? this.lastPick.options : [];
  }

  async pickInstead(piece: string): Promise<void> {
    await this.request({ type: 'undo' });
    const { question } = this.showing.get().update;
    if (question?.kind === 'one' && question.options.includes(piece)) this.answer(piece);
  }

  /**
   * Whether it was made, once its outcome is on screen. One that comes hard on the heels of another waits its turn,
   * so that no quick tap is lost.
   */
  override(override: Override): Promise<boolean> {
    return (this.overriding = this.overriding.then(async () => {
      const { busy, update } = this.showing.get();
      await this.request({ type: 'override', number: update.number, override });
      const { refusal, problems } = this.showing.get();
      return !busy && !refusal && !problems;
    }));
  }

  async request(request: Request): Promise<void> {
    const { viewer, busy, update, tips, saving } = this.showing.get();
    if (busy || viewer === null) return;
    if (request.type !== 'answer') this.lastPick = undefined;
    this.show({ refusal: null, problems: undefined, saving: saving === 'overtaken' ? 'saved' : saving });
    const numbered = request.type === 'undo' ? { ...request, number: update.number } : request;
    await this.whileBusy(async () => {
      const report = await this.line.send(viewer, numbered);
      const refused = report.deliveries.some(({ notice }) => notice.type === 'refused');
      // Tips are out of sight while the umpire is at work.
      if (!refused && request.type !== 'override') this.dismiss(tips);
      await this.follow(report);
    });
  }

  /** Shows what a host reports unasked: another player's move, or all that a lost connection missed. */
  hear(report: Report): void {
    this.skipping ||= this.outstanding > LONGEST_BACKLOG;
    void this.whileBusy(() => this.follow(report));
  }

  /** Goes straight to the end of what is being acted out. */
  skip(): void {
    this.skipping = true;
    this.wake?.();
  }

  liftCurtain(): void {
    const viewer = this.showing.get().curtain!.side;
    const known = this.known.get(viewer)!;
    this.seatedAt = known.log.length;
    this.lastPick = undefined;
    const tips = [...this.jar.collect(viewer), ...this.tipsAsked(known.update)];
    this.show({ ...known, viewer, curtain: null, tips });
  }

  dismissRefusal(): void {
    if (this.showing.get().refusal) this.show({ refusal: null });
  }

  dismissTips(): void {
    this.show({ tips: [] });
  }

  private show(changes: Partial<Showing>): void {
    this.showing.set({ ...this.showing.get(), ...changes });
  }

  private dismiss(read: readonly Tip[]): void {
    this.show({ tips: this.showing.get().tips.filter((tip) => !read.includes(tip)) });
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    this.outstanding++;
    this.show({ busy: true });
    await work().catch((error: unknown) => this.show({ telling: null, problems: problemsIn(error) }));
    if (--this.outstanding > 0) return;
    const { update, tips } = this.showing.get();
    const curtain = this.curtainAfter(this.unseated);
    if (curtain) this.jar.putAside(tips);
    this.skipping = this.unseated = false;
    this.show({ busy: false, curtain, tips: curtain ? [] : [...tips, ...this.tipsAsked(update)] });
  }

  /** The bots think about their next move while the last is being acted out. */
  private async follow(report: Report): Promise<void> {
    const shown = this.shown.then(() => this.receive(report));
    this.shown = shown.catch(() => undefined);
    const next = report.thinking ? this.line.playBots?.() : undefined;
    await Promise.all([shown, next?.then((more) => this.follow(more))]);
  }

  private async receive(report: Report): Promise<void> {
    const { deliveries, saving } = report;
    // Word that another tab took over stays up while the bots play on, until the next request.
    if (this.showing.get().saving !== 'overtaken') this.show({ saving });
    // Until somebody has taken a shared screen, nothing may be shown on it.
    this.unseated ||= saving === 'overtaken' && isShared(report);
    this.skipping ||= saving === 'overtaken' || this.unseated;
    for (const { to, notice } of deliveries) {
      if (notice.type === 'refused') {
        this.show({ refusal: notice.refusal });
        continue;
      }
      const before = this.known.get(to)?.log;
      const log = [...(before ?? []).slice(0, notice.log.from), ...notice.log.entries];
      this.known.set(to, { update: notice, log });
      // The opening is news until this seat has answered a question. A battle taken up later is not told again.
      const news = before || notice.number <= 1 ? notice.log.entries : [];
      const tips = news.flatMap(({ event }) => this.jar.take(event.type, notice.turn, to));
      if (to !== this.showing.get().viewer) {
        this.jar.putAside(tips);
        continue;
      }
      if (before?.length === notice.log.from && !this.skipping) await this.actOut(log, before.length);
      this.show({ update: notice, log, telling: null, tips: [...this.showing.get().tips, ...tips] });
    }
  }

  private async actOut(log: Entry[], from: number): Promise<void> {
    const audience = {
      lineOf: this.lineOf,
      author: this.showing.get().viewer,
      speed: preferences.get().speed,
    };
    for (const telling of scriptOf(log, from, audience)) {
      if (this.skipping) return;
      this.show({ log: log.slice(0, telling.told), telling });
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, telling.milliseconds);
      });
    }
  }

  private tipsAsked({ question, turn }: Update<SystemGame>): Tip[] {
    return question ? this.jar.take(question.key, turn, question.side) : [];
  }

  private curtainAfter(unseated: boolean): Showing['curtain'] {
    const { update, log } = this.showing.get();
    if (update.question && !unseated) return null;
    const [side, next] = [...this.known].find(([, known]) => known.update.question) ?? [];
    if (!side || !next) return null;
    const theirs = new Set(next.log.map((entry) => JSON.stringify(entry)));
    return { side, recap: log.slice(this.seatedAt).filter((entry) => theirs.has(JSON.stringify(entry))) };
  }
}
