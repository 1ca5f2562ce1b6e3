import type { Battle } from '../engine/battle.ts';
import type { Happening } from '../engine/record.ts';
import type { Game, Result } from '../engine/rules.ts';

/** A battle at one stop of its replay, as one side saw it. */
export interface Frame<G extends Game = Game> {
  turn: number;
  view: G['view'];
  log: Happening<G>[];
  waitingFor: string[];
  result: Result | null;
}

/** Steps through a battle, answer by answer. The last stop is where it stands now. */
export class Replay<G extends Game = Game> {
  private readonly battle: Battle<G>;
  private readonly moments: number[];

  constructor(battle: Battle<G>) {
    this.battle = battle;
    this.moments = battle.moments();
  }

  get length(): number {
    return this.moments.length;
  }

  frame(stop: number, side: string | null): Frame<G> {
    // With real dice on every side, looking never rolls anything.
    const battle = this.playOn(stop, this.battle.sides);
    const waitingFor = battle.questions.map((question) => question.side);
    return {
      turn: battle.turn,
      view: battle.view(side),
      log: battle.log(side),
      waitingFor,
      result: battle.result,
    };
  }

  /** A new battle that goes on from a stop, with new dice. This one is left as it is. */
  playOn(stop: number, realDice: readonly string[] = []): Battle<G> {
    const moment = this.moments[stop];
    if (moment === undefined)
      throw new RangeError(`The replay has stops 0 to ${this.length - 1}, not ${stop}.`);
    return this.battle.at(moment, { realDice });
  }
}
