import type { SystemGame } from '../../contract/system.ts';
import type { Refusal } from '../../engine/refusal.ts';
import {
  PROTOCOL,
  TURNED_AWAY,
  type ChatLine,
  type Company,
  type FromScreen,
  type FromServer,
  type TableTalk,
} from '../../match/online.ts';
import type { Request, Update } from '../../match/protocol.ts';
import { InputError, type Problem } from '../../text/problem.ts';
import { Store } from '../frame/store.ts';
import { apiUrl, type Pass } from './api.ts';

export interface ConnectionState {
  /** After `turnedAway` it tries no more. */
  status: 'connecting' | 'live' | 'turnedAway';
  /** What the server said when it last closed the connection. */
  problems: readonly Problem[] | undefined;
  /** A request awaits its answer. */
  sending: boolean;
  /** The seat has a question, which its screen may not have come to yet. */
  asked: boolean;
  company: Company | undefined;
  chat: readonly ChatLine[];
}

interface Pending {
  message: FromScreen;
  sends: number;
  resolve: (refusal: Refusal | undefined) => void;
  reject: (error: unknown) => void;
}

const FIRST_RETRY_MILLISECONDS = 300;
const LONGEST_RETRY_MILLISECONDS = 8000;
/** A line can die without closing, as when a phone sleeps. One that is silent for two beats is dropped. */
const BEAT_MILLISECONDS = 10_000;
/** What a request that is sent again meets if it did arrive the first time. */
const ALREADY_DONE = ['stale', 'notAsked', 'battleOver'];

export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** A seat's line to the server. It reconnects by itself, and sends again whatever was not acknowledged. */
export class Connection {
  readonly state = new Store<ConnectionState>({
    status: 'connecting',
    problems: undefined,
    sending: false,
    asked: false,
    company: undefined,
    chat: [],
  });
  private readonly pass: Pass;
  private readonly listeners = new Set<(update: Update<SystemGame>) => void>();
  private readonly pending = new Map<string, Pending>();
  private readonly stopping = new AbortController();
  private socket: WebSocket | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private silentBeats = 0;
  /** The last update, with the whole log. */
  private whole: Update<SystemGame> | undefined;

  constructor(pass: Pass) {
    this.pass = pass;
    const { signal } = this.stopping;
    const heart = setInterval(() => this.beat(), BEAT_MILLISECONDS);
    signal.addEventListener('abort', () => clearInterval(heart));
    addEventListener('online', () => this.connect(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.connect(), { signal });
    this.connect();
  }

  /** Resolves once the request is on the server's disk, or refused. */
  send(request: Request | TableTalk): Promise<Refusal | undefined> {
    const { status, problems = [] } = this.state.get();
    if (status === 'turnedAway') return Promise.reject(new InputError(problems));
    return new Promise((resolve, reject) => {
      const id = randomKey();
      const pending = { message: { ...request, id }, sends: 0, resolve, reject };
      this.pending.set(id, pending);
      this.change({ sending: true });
      if (status === 'live') this.transmit(pending);
    });
  }

  /** Gives where the battle stands, once the server has said, and calls the listener with each later update. */
  follow(listener: (update: Update<SystemGame>) => void): Update<SystemGame> {
    this.listeners.add(listener);
    return this.whole!;
  }

  /** Tries at once, unless it is connected or already trying. */
  connect(): void {
    if (this.socket || this.stopping.signal.aborted) return;
    clearTimeout(this.retry);
    const url = apiUrl(`battles/${encodeURIComponent(this.pass.id)}/socket`);
    const socket = (this.socket = new WebSocket(url.href.replace(/^http/, 'ws')));
    this.silentBeats = 0;
    socket.onopen = () => this.tell({ type: 'hello', token: this.pass.token, protocol: PROTOCOL });
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data as string) as FromServer);
    socket.onclose = ({ code }) => (code === TURNED_AWAY ? this.giveUp() : this.lose());
  }

  close(): void {
    this.stopping.abort();
    this.drop();
  }

  private hear(message: FromServer): void {
    this.silentBeats = 0;
    switch (message.type) {
      case 'welcome':
        this.failures = 0;
        this.change({ status: 'live', problems: undefined, chat: message.chat });
        for (const pending of this.pending.values()) this.transmit(pending);
        return;
      case 'update':
        this.change({ asked: message.question !== null });
        this.passOn(message);
        return;
      case 'company':
        this.change({ company: message });
        return;
      case 'chat':
        this.change({ chat: [...this.state.get().chat, message.line] });
        return;
      case 'done': {
        const pending = this.settle(message.id);
        const repeated = pending && pending.sends > 1 && ALREADY_DONE.includes(message.refusal?.reason ?? '');
        return pending?.resolve(repeated ? undefined : message.refusal);
      }
      case 'error':
        if (message.id !== undefined)
          return this.settle(message.id)?.reject(new InputError(message.problems));
        // The socket is about to close. A request that the server could not even read must not be sent again.
        if (message.error === 'messageTooLarge') this.rejectAll(message.problems);
        this.change({ problems: message.problems });
        return;
      case 'pong':
        return;
    }
  }

  /** The server sends the whole log on connecting. Only what was missed is new, and is acted out. */
  private passOn(update: Update<SystemGame>): void {
    const before = this.whole?.log.entries ?? [];
    const log = [...before.slice(0, update.log.from), ...update.log.entries];
    let { from } = update.log;
    while (from < log.length && JSON.stringify(before[from]) === JSON.stringify(log[from])) from++;
    this.whole = { ...update, log: { from: 0, entries: log } };
    for (const listener of this.listeners) listener({ ...update, log: { from, entries: log.slice(from) } });
  }

  private beat(): void {
    if (!this.socket) return;
    // A long pack or a server that has just started may keep a hello waiting.
    if (++this.silentBeats > (this.state.get().status === 'live' ? 2 : 6)) {
      this.lose();
      return;
    }
    if (this.state.get().status === 'live') this.tell({ type: 'ping' });
  }

  private lose(): void {
    this.drop();
    this.change({ status: 'connecting' });
    const wait = Math.min(FIRST_RETRY_MILLISECONDS * 2 ** this.failures++, LONGEST_RETRY_MILLISECONDS);
    // After a restart, not everyone comes back at the same instant.
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  private giveUp(): void {
    this.close();
    this.change({ status: 'turnedAway' });
    this.rejectAll(this.state.get().problems ?? []);
  }

  private drop(): void {
    const { socket } = this;
    clearTimeout(this.retry);
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  private rejectAll(problems: readonly Problem[]): void {
    for (const id of this.pending.keys()) this.settle(id)?.reject(new InputError(problems));
  }

  private settle(id = ''): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    this.change({ sending: this.pending.size > 0 });
    return pending;
  }

  private transmit(pending: Pending): void {
    pending.sends++;
    this.tell(pending.message);
  }

  private tell(message: FromScreen): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private change(changes: Partial<ConnectionState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
