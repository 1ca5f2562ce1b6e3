import { setTimeout as sleep } from 'node:timers/promises';
import type { FromServer, Update } from 'sandtable';
import { WebSocket } from 'ws';

export interface Tally {
  /** Acknowledged. */
  answers: number;
  /** Sent, and not yet acknowledged when the server died. */
  cutOff: number;
  rolls: number;
  lost: number;
  twice: number;
  rewritten: number;
  broken: number;
}

/** Under the server's limit of 30 messages a second. */
const PAUSE_MILLISECONDS = 40;

/** A player who remembers all that they were told, and after each crash sends their last answer again. */
export class Witness {
  readonly side: string;
  readonly token: string;
  /** How many different questions they have answered. */
  answered = 0;
  over = false;
  private readonly battle: string;
  private readonly tally: Tally;
  private log: string[] = [];
  private update: Update | undefined;
  private last = { number: 0, acknowledged: true };

  constructor(battle: string, side: string, token: string, tally: Tally) {
    this.battle = battle;
    this.side = side;
    this.token = token;
    this.tally = tally;
  }

  /** Nobody undoes anything here, so a log can only grow. */
  read({ from, entries }: Update['log']): void {
    const log = [...this.log.slice(0, from), ...entries.map((entry) => JSON.stringify(entry))];
    if (this.log.some((entry, index) => entry !== log[index])) this.tally.rewritten++;
    this.log = log;
  }

  /** Until the server dies. */
  async play(url: string): Promise<void> {
    await this.visit(url, async (send, alive) => {
      await this.repeat(send);
      while (alive()) {
        await sleep(PAUSE_MILLISECONDS);
        const { question, number } = this.update!;
        if (!alive() || !question || number === this.last.number) continue;
        this.answered++;
        this.last = { number, acknowledged: false };
        await this.repeat(send);
      }
    });
    if (!this.last.acknowledged) this.tally.cutOff++;
  }

  sendAgain(url: string): Promise<void> {
    return this.visit(url, (send) => this.repeat(send));
  }

  resign(url: string): Promise<void> {
    return this.visit(url, (send) => send({ type: 'resign' }));
  }

  private async repeat(send: (request: object) => Promise<string>): Promise<void> {
    const { last } = this;
    if (last.number === 0) return;
    const outcome = await send({ type: 'decide', number: last.number });
    if (outcome === 'closed') return;
    if (outcome === 'done' && last.acknowledged) this.tally.lost++;
    if (!last.acknowledged) this.tally.answers++;
    last.acknowledged = true;
  }

  private visit(
    url: string,
    act: (send: (request: object) => Promise<string>, alive: () => boolean) => Promise<unknown>,
  ): Promise<void> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}api/battles/${this.battle}/socket`);
    const alive = (): boolean => socket.readyState === socket.OPEN;
    let reply: (outcome: string) => void = () => undefined;
    const send = (request: object): Promise<string> =>
      new Promise((resolve) => {
        reply = resolve;
        if (alive()) socket.send(JSON.stringify(request));
        else resolve('closed');
      });
    let acting: Promise<unknown> | undefined;
    socket.on('open', () => socket.send(JSON.stringify({ type: 'hello', token: this.token })));
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as FromServer;
      if (message.type === 'done') reply(message.refusal?.reason ?? 'done');
      if (message.type === 'error') {
        this.tally.broken++;
        socket.close();
      }
      if (message.type !== 'update') return;
      if (message.number < (this.update?.number ?? 0)) this.tally.lost++;
      this.read(message.log);
      this.update = message;
      this.over = message.result !== null || message.fault !== null;
      acting ??= act(send, alive).then(() => socket.close());
    });
    return new Promise((resolve) =>
      socket.on('close', () => {
        reply('closed');
        resolve(acting?.then(() => undefined));
      }),
    );
  }
}
