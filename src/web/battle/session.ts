import type { Tip } from '../../content/pack.ts';
import type { SystemGame } from '../../contract/system.ts';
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
export type Send = (side: string, request: Request) => Promise<Report>;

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

/** One screen's part in a battle: it sends the players' requests, and paces what comes back. */
export class Session {
  readonly showing: Store<Showing>;
  private readonly known = new Map<Reader, Known>();
  private readonly send: Send;
  private readonly lineOf: Kit['lineOf'];
  private readonly jar: TipJar;
  private seatedAt = 0;
  private skipping = false;
  private wake: (() => void) | undefined;
  private lastPick: { number: number; options: readonly unknown[] } | undefined;

  constructor(opening: Report, send: Send, lineOf: Kit['lineOf'], jar: TipJar) {
    this.send = send;
    this.lineOf = lineOf;
    this.jar = jar;
    const { to: viewer, notice } = opening.deliveries[0]!;
    const update = notice as Update<SystemGame>;
    const calm = { telling: null, curtain: null, refusal: null, tips: [], problems: undefined };
    const log = update.log.entries;
    this.showing = new Store<Showing>({ ...calm, viewer, update, log, busy: true, saving: opening.saving });
    this.seatedAt = log.length;
    void this.receive(opening, true);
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

  async request(request: Request): Promise<void> {
    const { viewer, busy } = this.showing.get();
    if (busy || viewer === null) return;
    if (request.type !== 'answer') this.lastPick = undefined;
    this.show({ busy: true, refusal: null, problems: undefined });
    try {
      await this.receive(await this.send(viewer, request), false);
    } catch (error) {
      this.show({ busy: false, telling: null, problems: problemsIn(error) });
    }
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
    this.show({ ...known, viewer, curtain: null, tips: this.tipsAsked(known.update) });
  }

  dismissTips(): void {
    this.show({ tips: [] });
  }

  private show(changes: Partial<Showing>): void {
    this.showing.set({ ...this.showing.get(), ...changes });
  }

  private async receive({ deliveries, saving }: Report, opening: boolean): Promise<void> {
    this.skipping = saving === 'overtaken';
    this.show({ saving });
    if (deliveries.some(({ notice }) => notice.type === 'update')) this.show({ tips: [] });
    // Until somebody has taken a shared screen, nothing may be shown on it.
    const unseated = (opening || this.skipping) && new Set(deliveries.map(({ to }) => to)).size > 1;
    this.skipping ||= unseated;
    for (const { to, notice } of deliveries) {
      if (notice.type === 'refused') {
        this.show({ refusal: notice.refusal });
        continue;
      }
      const before = this.known.get(to)?.log;
      const log = [...(before ?? []).slice(0, notice.log.from), ...notice.log.entries];
      this.known.set(to, { update: notice, log });
      if (to !== this.showing.get().viewer) continue;
      if (before?.length === notice.log.from && !this.skipping) await this.actOut(log, before.length);
      const news = before ? notice.log.entries : [];
      const tips = news.flatMap(({ event }) => this.jar.take(event.type, notice.turn));
      this.show({ update: notice, log, telling: null, tips: [...this.showing.get().tips, ...tips] });
    }
    const { update, tips } = this.showing.get();
    const curtain = this.curtainAfter(unseated);
    this.show({ busy: false, curtain, tips: curtain ? [] : [...tips, ...this.tipsAsked(update)] });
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
    return question ? this.jar.take(question.key, turn) : [];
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
