import { onTestFinished } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import type { SystemGame } from '../../contract/system.ts';
import type { Created, FromServer, NewBattle } from '../../match/online.ts';
import type { Update } from '../../match/protocol.ts';

type Reply = FromServer & { type: 'done' | 'error' };

export function post(url: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(`${url}api/battles`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

export async function create(
  url: string,
  battle: NewBattle = { scenario: 'attrition/ford' },
): Promise<Created> {
  const response = await post(url, battle);
  if (!response.ok) throw new Error(await response.text());
  return response.json() as Promise<Created>;
}

export function get(url: string, path: string, token: string): Promise<Response> {
  return fetch(`${url}api/battles/${path}`, { headers: { authorization: `Bearer ${token}` } });
}

/** A screen's socket, which keeps every byte that it is sent. */
export class Client {
  readonly socket: WebSocket;
  readonly bytes: string[] = [];
  readonly heard: FromServer[] = [];
  readonly closed: Promise<number>;
  update!: Update<SystemGame>;
  log: Update<SystemGame>['log']['entries'] = [];
  private sent = 0;
  private wake = () => {};

  constructor(url: string, id: string, options?: ClientOptions) {
    this.socket = new WebSocket(`${url.replace('http', 'ws')}api/battles/${id}/socket`, options);
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('error', () => undefined);
    this.socket.on('message', (data) => {
      const message = JSON.parse(String(data)) as FromServer;
      this.bytes.push(String(data));
      this.heard.push(message);
      if (message.type === 'update') {
        this.update = message;
        this.log = [...this.log.slice(0, message.log.from), ...message.log.entries];
      }
      this.wake();
    });
    onTestFinished(() => this.socket.terminate());
  }

  /** Resolves once it is let in or turned away. */
  static async join(url: string, id: string, token: string): Promise<Client> {
    const client = new Client(url, id);
    client.socket.on('open', () => client.socket.send(JSON.stringify({ type: 'hello', token })));
    await client.until(() => client.last('company') ?? client.last('error'));
    return client;
  }

  last<Type extends FromServer['type']>(type: Type) {
    return this.heard.findLast((message): message is FromServer & { type: Type } => message.type === type);
  }

  async until<Value>(found: () => Value): Promise<NonNullable<Value>> {
    while (!found()) await new Promise<void>((resolve) => (this.wake = resolve));
    return found()!;
  }

  /** The reason for which it was refused, if it was. */
  async send(message: object, id = `${++this.sent}`): Promise<string | undefined> {
    const from = this.heard.length;
    this.socket.send(JSON.stringify({ ...message, id }));
    const reply = await this.until(() =>
      this.heard.slice(from).find((heard): heard is Reply => 'id' in heard && heard.id === id),
    );
    return reply.type === 'error' ? reply.error : reply.refusal?.reason;
  }

  decide(): Promise<string | undefined> {
    return this.send({ type: 'decide', number: this.update.number });
  }

  /** Resolves once all that the server had sent it has come. */
  async settle(): Promise<void> {
    const from = this.heard.length;
    this.socket.send('{"type":"ping"}');
    await this.until(() => this.heard.slice(from).some(({ type }) => type === 'pong'));
  }
}

/** A battle with everyone connected. */
export class Party {
  readonly battle: Created;
  readonly players: Client[];
  readonly spectator: Client;

  private constructor(battle: Created, clients: Client[]) {
    this.battle = battle;
    this.players = clients.slice(0, -1);
    this.spectator = clients.at(-1)!;
  }

  static async at(url: string, battle: Created): Promise<Party> {
    const clients = [];
    for (const { token } of [...battle.seats, battle.spectators])
      clients.push(await Client.join(url, battle.id, token));
    const party = new Party(battle, clients);
    await party.settle();
    return party;
  }

  static async start(url: string, battle?: NewBattle): Promise<Party> {
    return Party.at(url, await create(url, battle));
  }

  get all(): Client[] {
    return [...this.players, this.spectator];
  }

  /** The first player who has a question. */
  get asked(): Client {
    return this.players.find(({ update }) => update.question)!;
  }

  async settle(): Promise<void> {
    await Promise.all(this.all.map((client) => client.settle()));
  }

  /** The captain answers for the players, so many times or until a condition holds or the battle stops. */
  async play(until: number | (() => unknown) = Infinity): Promise<void> {
    for (let played = 0; typeof until === 'number' ? played < until : !until(); played++) {
      const [first] = this.players as [Client];
      if (!this.asked)
        await first.until(() => first.update.question ?? first.update.result ?? first.update.fault);
      if (!this.asked) return;
      const refusal = await this.asked.decide();
      if (refusal && refusal !== 'battleOver') throw new Error(`The server refused an answer: ${refusal}.`);
      await this.settle();
    }
  }
}
