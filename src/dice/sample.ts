import {
  kindAt,
  readFaces,
  sum,
  type Chance,
  type Dice,
  type Pool,
  type Roll,
  type Stage,
} from './chance.ts';
import type { Random } from './random.ts';

/** Chance that follows one path. Subclasses say where the faces come from. */
abstract class PlayedChance implements Chance {
  abstract successes(pools: readonly Pool[]): number;
  abstract total(dice: Dice, keep?: number): number;
  abstract pick(count: number): number;

  draw(counts: readonly number[]): number {
    return kindAt(counts, this.pick(sum(counts)));
  }

  stages<Record>(record: Record, stages: readonly Stage<Record>[]): Record {
    return stages.reduce((current, stage) => stage(this, current), record);
  }
}

/** Rolls as fast as it can and keeps nothing. It takes one number from the stream for each die, in order. */
export class Sampler extends PlayedChance {
  private readonly random: Random;

  constructor(random: Random) {
    super();
    this.random = random;
  }

  successes(pools: readonly Pool[]): number {
    let successes = 0;
    for (const { dice, sides, need, under } of pools) {
      if (under) for (let die = 0; die < dice; die++) successes += Number(this.random.below(sides) < need);
      else for (let die = 0; die < dice; die++) successes += Number(this.random.below(sides) + 1 >= need);
    }
    return successes;
  }

  total({ dice, sides, highest = sides }: Dice, keep = dice): number {
    if (keep >= dice && highest >= sides) {
      let total = dice;
      for (let die = 0; die < dice; die++) total += this.random.below(sides);
      return total;
    }
    const faces = Array.from({ length: dice }, () => Math.min(highest, this.random.below(sides) + 1));
    return sum(faces.sort((a, b) => b - a).slice(0, keep));
  }

  pick(count: number): number {
    return this.random.below(count);
  }
}

export interface FaceSource {
  /** The faces of a roll that has at least one die. */
  faces(roll: Roll): number[];
  pick(count: number): number;
}

/** Reads each roll from faces supplied by someone else: a log, a person with real dice, a test. */
export class FaceReader extends PlayedChance {
  private readonly source: FaceSource;

  constructor(source: FaceSource) {
    super();
    this.source = source;
  }

  successes(pools: readonly Pool[]): number {
    const rolled = pools.filter((pool) => pool.dice > 0).map((pool) => ({ ...pool }));
    return rolled.length === 0 ? 0 : this.read({ kind: 'successes', pools: rolled });
  }

  total(dice: Dice, keep = dice.dice): number {
    return dice.dice === 0 ? 0 : this.read({ kind: 'total', pools: [{ ...dice }], keep });
  }

  pick(count: number): number {
    return this.source.pick(count);
  }

  private read(roll: Roll): number {
    return readFaces(roll, this.source.faces(roll));
  }
}
