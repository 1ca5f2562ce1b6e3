import type { WebSocket } from '@fastify/websocket';
import type { RawData } from 'ws';
import { PROTOCOL, TURNED_AWAY, type FromScreen, type FromServer } from '../match/online.ts';
import type { Hall } from './hall.ts';
import { idIn, parseMessage, readMessage } from './messages.ts';
import { causeOf, complaintOf, Rebuff } from './rebuff.ts';
import type { Room, Screen } from './room.ts';

const TRY_LATER = 1013;
const TOO_LARGE = 1009;
const HEARTBEAT_MILLISECONDS = 25_000;
/** A client that goes on after this many refusals for haste in a row is not listening. */
const MOST_REFUSALS = 100;
/** A client this far behind has stopped reading. It catches up when it connects again. */
const MOST_UNSENT_BYTES = 16_000_000;

/** One socket, from its hello to its closing. */
export class Connection {
  private readonly socket: WebSocket;
  private readonly hall: Hall;
  private readonly battle: string;
  private seat: { room: Room; screen: Screen } | undefined;
  /** When each of the last messages came. */
  private readonly arrivals: number[] = [];
  private refusals = 0;
  private unanswered = 0;
  private heard = true;

  constructor(socket: WebSocket, hall: Hall, battle: string) {
    this.socket = socket;
    this.hall = hall;
    this.battle = battle;
    const { limits, log } = hall.premises;
    const greeting = setTimeout(
      () => this.seat ?? this.turnAway(new Rebuff('wrongToken'), TRY_LATER),
      limits.helloMilliseconds,
    );
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MILLISECONDS);
    socket.on('pong', () => (this.heard = true));
    socket.on('message', (data, binary) => void this.receive(data, binary));
    socket.on('close', () => {
      clearTimeout(greeting);
      clearInterval(heartbeat);
      try {
        this.seat?.room.leave(this.seat.screen);
      } catch (error) {
        log(causeOf(error));
      }
    });
  }

  private beat(): void {
    if (!this.heard) {
      this.socket.terminate();
      return;
    }
    this.heard = false;
    this.socket.ping();
  }

  private async receive(data: RawData, binary: boolean): Promise<void> {
    const { messageBytes } = this.hall.premises.limits;
    const bytes = data as Buffer;
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (bytes.length > messageBytes) {
      this.turnAway(new Rebuff('messageTooLarge', { kilobytes: messageBytes / 1000 }), TOO_LARGE);
      return;
    }
    const hasty = this.isHasty();
    if (this.refusals > MOST_REFUSALS) {
      this.turnAway(new Rebuff('tooFast'));
      return;
    }
    let id: string | undefined;
    this.unanswered++;
    try {
      const parsed = parseMessage(binary ? undefined : bytes.toString());
      id = idIn(parsed);
      if (hasty) throw new Rebuff('tooFast');
      await this.carryOut(readMessage(parsed));
    } catch (error) {
      if (this.seat) this.complain(error, id);
      else this.turnAway(error);
    } finally {
      this.unanswered--;
    }
  }

  /** The rate limit of HTTP does not count a socket's messages. */
  private isHasty(): boolean {
    const { messagesASecond } = this.hall.premises.limits;
    const now = performance.now();
    while (now - (this.arrivals[0] ?? now) >= 1000) this.arrivals.shift();
    const hasty = this.arrivals.length >= messagesASecond || this.unanswered >= messagesASecond;
    if (!hasty) this.arrivals.push(now);
    this.refusals = hasty ? this.refusals + 1 : 0;
    return hasty;
  }

  private async carryOut(message: FromScreen): Promise<void> {
    if (message.type === 'hello') return this.seat ? undefined : this.greet(message);
    if (!this.seat) throw new Rebuff('wrongToken');
    if (message.type === 'ping') {
      this.tell({ type: 'pong' });
      return;
    }
    const { id, ...request } = message;
    this.tell({ type: 'done', id, refusal: await this.seat.room.receive(this.seat.screen, request, id) });
  }

  private async greet({ token, protocol = PROTOCOL }: FromScreen & { type: 'hello' }): Promise<void> {
    if (protocol !== PROTOCOL) throw new Rebuff('otherRelease');
    const { room, side } = this.hall.admit(this.battle, token);
    const screen: Screen = {
      side,
      token,
      send: (text) => this.send(text),
      turnAway: (rebuff) => this.turnAway(rebuff),
    };
    this.seat = { room, screen };
    await room.join(screen).catch((error: unknown) => this.turnAway(error, TRY_LATER));
  }

  private turnAway(error: unknown, code: number = TURNED_AWAY): void {
    this.socket.close(code, this.complain(error));
  }

  private complain(error: unknown, id?: string): string {
    const { status, ...complaint } = complaintOf(error, this.hall.premises.log);
    this.tell({ type: 'error', id, ...complaint });
    return complaint.error;
  }

  private tell(message: FromServer): void {
    this.send(JSON.stringify(message));
  }

  private send(text: string): void {
    if (this.socket.bufferedAmount > MOST_UNSENT_BYTES) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.send(text);
  }
}
