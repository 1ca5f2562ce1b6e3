import { seatOf, type Content } from '../pack/content.ts';
import { unitsOf, type Board, type Unit } from '../state.ts';
import { breakingPoint, unitsLost } from '../victory.ts';
import type { Force } from './force.ts';

function isOnTheBrink(content: Content, board: Board, side: string): boolean {
  return unitsLost(content, board, side) + 1 >= breakingPoint(content, side);
}

/** What follows from who is on the table. It serves question after question, until a unit goes or a card is turned up. */
export class Muster {
  /** By seat. */
  readonly armies: readonly (readonly Unit[])[];
  /** By slot, each unit as it was last sketched, and its counts then. */
  readonly sketches: (Force | undefined)[];
  readonly counts: number[];
  private readonly content: Content;
  private readonly units: readonly Unit[];
  private readonly own: Board['own'];
  private readonly shown: Board['shown'];
  private readonly size: number;
  private readonly onTheBrink: readonly boolean[];

  constructor(content: Content, board: Board) {
    const [first, second] = content.sides;
    this.content = content;
    this.units = board.units;
    this.own = board.own;
    this.shown = board.shown;
    this.size = board.units.length;
    this.armies = [unitsOf(board, first), unitsOf(board, second)];
    this.sketches = new Array<Force | undefined>(content.profiles.length);
    this.counts = new Array<number>(content.profiles.length).fill(-1);
    this.onTheBrink = [isOnTheBrink(content, board, first), isOnTheBrink(content, board, second)];
  }

  isOf({ units, own, shown }: Board): boolean {
    return units === this.units && units.length === this.size && own === this.own && shown === this.shown;
  }

  /** Whether its loss would break its army. */
  isLast({ side }: Unit): boolean {
    return this.onTheBrink[seatOf(this.content, side)]!;
  }
}
