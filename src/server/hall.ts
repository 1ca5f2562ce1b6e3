import type { BattleSummary } from '../match/online.ts';
import type { Keeper, Lodging, Premises } from './keeper.ts';
import { Rebuff } from './rebuff.ts';
import { Room } from './room.ts';
import type { Remote } from './rules/crew.ts';
import type { Tables } from './rules/tables.ts';
import { newBattleId, newToken } from './tokens.ts';

/** A request this small names shipped content, or little else. */
const SMALL_BODY_BYTES = 2000;
const SWEEPS_AN_IDLE_TIME = 4;

export interface Founded {
  id: string;
  seats: { side: string; token: string }[];
  spectators: { token: string };
}

/** All the battles of one server: it founds them, finds them, and decides which stay in memory. */
export class Hall implements Lodging {
  readonly premises: Premises;
  private readonly rooms = new Map<string, Room>();
  private readonly lodgers = new Map<Keeper, { lane: Remote<Tables>; bytes: number }>();
  private readonly sweeper: NodeJS.Timeout;

  constructor(premises: Premises) {
    this.premises = premises;
    this.sweeper = setInterval(
      () => this.sweep(),
      premises.limits.idleMilliseconds / SWEEPS_AN_IDLE_TIME,
    ).unref();
  }

  /** How many battles are in memory. */
  get open(): number {
    return this.lodgers.size;
  }

  async found(body: Uint8Array): Promise<Founded> {
    const { archive, crew, limits } = this.premises;
    const begun = await (body.length > SMALL_BODY_BYTES ? crew.uploads : crew.clerks)('begin', body);
    if (begun.setup.length >= limits.battleBytes)
      throw new Rebuff('uploadTooLarge', { megabytes: limits.battleBytes / 1_000_000 });
    const id = newBattleId();
    const seats = begun.standing.sides
      .filter(({ bot }) => !bot)
      .map((side) => ({ side: side.id, token: newToken() }));
    const spectators = { token: newToken() };
    await archive.found({ ...begun, id }, [...seats, { ...spectators, side: null }]);
    return { id, seats, spectators };
  }

  /** The one way to a battle: its room, and the side that the token plays in it. */
  admit(id: string, token: string): { room: Room; side: string | null } {
    const side = this.premises.archive.sideOf(id, token);
    const room = this.rooms.get(id) ?? new Room(id, this.premises, this);
    this.rooms.set(id, room);
    return { room, side };
  }

  /** A list of battles brings none into memory, except one whose bot was cut off in mid-thought. */
  summary(id: string, token: string): BattleSummary {
    const { archive } = this.premises;
    const side = archive.sideOf(id, token);
    const { standing, rematch, movedAt } = archive.listing(id);
    const awaited = standing.sides.filter((each) => standing.waitingFor.includes(each.id));
    if (awaited.length > 0 && awaited.every(({ bot }) => bot))
      this.admit(id, token)
        .room.read('catchUp', null)
        .catch(() => undefined);
    return { ...standing, side, names: archive.names(id), rematch, movedAt };
  }

  take(keeper: Keeper, bytes: number): Remote<Tables> {
    const { crew, limits } = this.premises;
    const crowded = (): boolean =>
      this.lodgers.size >= limits.openBattles ||
      [...this.lodgers.values()].reduce((sum, lodger) => sum + lodger.bytes, bytes) > limits.openBytes;
    if (crowded()) {
      const resting = [...this.lodgers.keys()]
        .filter(({ busy }) => !busy)
        .sort((a, b) => b.usedAt - a.usedAt);
      while (crowded() && resting.length > 0) resting.pop()!.unload();
      if (crowded()) throw new Rebuff('busy');
    }
    const lodged = [...this.lodgers.values()];
    const loads = crew.lanes.map((lane) => lodged.filter((lodger) => lodger.lane === lane).length);
    const lane = crew.lanes[loads.indexOf(Math.min(...loads))]!;
    this.lodgers.set(keeper, { lane, bytes });
    return lane;
  }

  leave(keeper: Keeper): void {
    this.lodgers.delete(keeper);
  }

  async close(): Promise<void> {
    clearInterval(this.sweeper);
    const settled = Promise.all([...this.rooms.values()].map(({ keeper }) => keeper.close()));
    await this.premises.crew.close();
    await settled;
    this.premises.archive.close();
  }

  private sweep(): void {
    const longAgo = Date.now() - this.premises.limits.idleMilliseconds;
    for (const [id, { keeper, empty }] of this.rooms) {
      if (keeper.busy || keeper.usedAt > longAgo) continue;
      keeper.unload();
      if (!empty) continue;
      void keeper.close();
      this.rooms.delete(id);
    }
  }
}
