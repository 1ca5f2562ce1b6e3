import type { Refusal } from '../engine/refusal.ts';
import type { Company, FromServer, TableTalk } from '../match/online.ts';
import type { Request } from '../match/protocol.ts';
import { Keeper, type Lodging, type Premises } from './keeper.ts';
import { Rebuff } from './rebuff.ts';
import { newBattleId, newToken } from './tokens.ts';

/** One connection to a battle. */
export interface Screen {
  side: string | null;
  token: string;
  send(text: string): void;
  turnAway(rebuff: Rebuff): void;
}

/** One battle, and the screens that are connected to it. */
export class Room {
  readonly keeper: Keeper;
  private readonly id: string;
  private readonly premises: Premises;
  /** Those that have been told where the battle stands. */
  private readonly screens = new Set<Screen>();
  private readonly admitted = new Set<Screen>();

  constructor(id: string, premises: Premises, lodging: Lodging) {
    this.id = id;
    this.premises = premises;
    this.keeper = new Keeper(id, premises, lodging, (to, text) => {
      for (const screen of this.screens) if (screen.side === to) screen.send(text);
    });
  }

  get empty(): boolean {
    return this.admitted.size === 0;
  }

  async join(screen: Screen): Promise<void> {
    const { archive, limits } = this.premises;
    const { side } = screen;
    const most = side === null ? limits.spectators : limits.screensASeat;
    if ([...this.admitted].filter((other) => other.side === side).length >= most)
      throw new Rebuff('crowded', { most });
    this.admitted.add(screen);
    await this.keeper.inTurn(async () => {
      if (!this.admitted.has(screen)) return;
      const update = await this.keeper.read('catchUp', side);
      if (!this.admitted.has(screen)) return;
      screen.send(
        JSON.stringify({ type: 'welcome', side, chat: archive.chat(this.id) } satisfies FromServer),
      );
      screen.send(update);
      this.screens.add(screen);
      this.tellCompany();
    });
  }

  leave(screen: Screen): void {
    this.admitted.delete(screen);
    if (this.screens.delete(screen)) this.tellCompany();
  }

  read(what: 'catchUp' | 'opening', side: string | null): Promise<string> {
    return this.keeper.inTurn(() => this.keeper.read(what, side));
  }

  /** `key` tells a line of chat that is sent again from one that is said again. */
  receive({ side }: Screen, request: Request | TableTalk, key = newToken()): Promise<Refusal | undefined> {
    return this.keeper.inTurn(async () => {
      const { archive } = this.premises;
      if (side === null) throw new Rebuff('spectator');
      if (request.type === 'chat') {
        const line = { side, text: request.text, at: Date.now() };
        if (await archive.say(this.id, key, line)) this.tellAll({ type: 'chat', line });
      } else if (request.type === 'name' || request.type === 'rematch') {
        await (request.type === 'name' ? archive.rename(this.id, side, request.name) : this.rematch(side));
        this.tellCompany();
      } else return this.keeper.receive(side, request);
      return undefined;
    });
  }

  /** Gives a seat a new token, and shuts out every screen that came in with another. */
  async relink(side: string, token: string): Promise<void> {
    await this.premises.archive.relink(this.id, side, token);
    for (const screen of this.admitted) {
      if (screen.side !== side || screen.token === token) continue;
      this.leave(screen);
      screen.turnAway(new Rebuff('wrongToken'));
    }
  }

  /** A save holds every secret, so there is none until the end. */
  async save(): Promise<string> {
    this.demandOver();
    return this.premises.crew.clerks('save', this.premises.archive.journal(this.id));
  }

  private demandOver(): void {
    const { result, stopped } = this.premises.archive.listing(this.id).standing;
    if (!result && !stopped) throw new Rebuff('notOver');
  }

  /** A battle has one rematch, however many ask for it. */
  private async rematch(by: string): Promise<void> {
    const { archive, crew } = this.premises;
    this.demandOver();
    if (archive.listing(this.id).rematch) return;
    const begun = await crew.clerks('rematch', archive.journal(this.id)).catch((error: unknown) => {
      throw error instanceof Rebuff ? error : new Rebuff('unopenable');
    });
    await archive.foundRematch({ ...begun, id: newBattleId() }, this.id, by);
  }

  private tellCompany(): void {
    if (this.screens.size === 0) return;
    const { archive } = this.premises;
    const { rematch, standing } = archive.listing(this.id);
    const count = (side: string | null): number =>
      [...this.screens].filter((screen) => screen.side === side).length;
    this.tellAll({
      type: 'company',
      names: archive.names(this.id),
      screens: Object.fromEntries(standing.sides.map(({ id }) => [id, count(id)])),
      spectators: count(null),
      rematch,
    } satisfies Company);
  }

  private tellAll(message: FromServer): void {
    const text = JSON.stringify(message);
    for (const screen of this.screens) screen.send(text);
  }
}
