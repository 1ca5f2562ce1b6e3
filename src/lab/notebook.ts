import type { Tally, Watcher } from '../contract/measures.ts';
import type { System, SystemGame } from '../contract/system.ts';
import type { Result } from '../engine/rules.ts';
import { MILLIMETRE } from '../field/length.ts';
import type { Point } from '../field/point.ts';
import { keyOf, type Notes, type SumKind } from './notes.ts';

/** The side of a square of the map. */
export const MAP_CELL = 40 * MILLIMETRE;

/** What stays the same through the battles of one content. */
export interface Roll {
  sides: readonly string[];
  /** The side of each row of units. */
  units: ReadonlyMap<string, string>;
}

export function rollOf({ rules, measures }: System, content: unknown): Roll {
  const units = measures.units?.(content) ?? [];
  return { sides: rules.sides(content), units: new Map(units.map(({ id, side }) => [id, side])) };
}

/** Follows one battle for a report. */
export class Notebook implements Tally {
  private readonly system: System;
  private readonly content: unknown;
  private readonly roll: Roll;
  private readonly watcher: Watcher<SystemGame> | undefined;
  private readonly sums: Notes['sums'] = new Map();
  private readonly marks: string[] = [];
  private first: string | undefined;
  private turn: number | undefined;
  /** Who was ahead as each turn ended; `null` if nobody was. */
  private readonly leaders: (string | null)[] = [];

  constructor(system: System, content: unknown, roll: Roll) {
    this.system = system;
    this.content = content;
    this.roll = roll;
    this.watcher = system.measures.watch?.(content, this);
  }

  hear(event: SystemGame['event'], state: unknown): void {
    const turn = this.system.rules.turn(state);
    if (turn !== this.turn) {
      if (this.turn) this.leaders.push(this.leaderIn(state));
      this.turn = turn;
    }
    this.watcher?.hear?.(event, state);
  }

  add(name: string, amount: number, subject?: string): void {
    this.sumOf('total', name, subject)[0] += Math.round(amount);
  }

  most(name: string, value: number, subject?: string): void {
    const sum = this.sumOf('total', name, subject);
    sum[0] = Math.max(sum[0], Math.round(value));
  }

  mean(name: string, value: number, subject?: string): void {
    const sum = this.sumOf('mean', name, subject);
    sum[0] += Math.round(value);
    sum[1]++;
  }

  share(name: string, part: number, whole: number, subject?: string): void {
    const sum = this.sumOf('share', name, subject);
    sum[0] += Math.round(part);
    sum[1] += Math.round(whole);
  }

  goesFirst(side: string): void {
    this.first ??= side;
  }

  harms(unit: string | null, target: string | null, amount: number): void {
    if (unit !== null && this.roll.units.has(unit))
      this.sumOf('unit', 'dealt', unit)[0] += Math.round(amount);
    if (target !== null && this.roll.units.has(target))
      this.sumOf('unit', 'taken', target)[0] += Math.round(amount);
  }

  fights(side: string, at: Point): void {
    this.mark('fights', side, at);
  }

  falls(unit: string, at?: Point): void {
    const side = this.roll.units.get(unit);
    if (side === undefined) return;
    this.sumOf('unit', 'fell', unit)[0]++;
    if (at) this.mark('falls', side, at);
  }

  close(state: unknown, result: Result): Notes {
    this.watcher?.end?.(state, result);
    const { sums, marks, first } = this;
    const leaders = this.system.measures.standing && this.leaders;
    return { sums, marks, first, leaders, winner: result.winner };
  }

  private mark(what: string, side: string, { x, y }: Point): void {
    this.marks.push(keyOf(what, side, Math.floor(x / MAP_CELL), Math.floor(y / MAP_CELL)));
  }

  private sumOf(kind: SumKind, name: string, subject = ''): [part: number, whole: number] {
    const key = keyOf(kind, name, subject);
    let sum = this.sums.get(key);
    if (!sum) this.sums.set(key, (sum = [0, 0]));
    return sum;
  }

  private leaderIn(state: unknown): string | null {
    let [leader, best] = [null as string | null, -Infinity];
    for (const side of this.roll.sides) {
      const standing = this.system.measures.standing?.(this.content, state, side) ?? 0;
      if (standing >= best) [leader, best] = [standing === best ? null : side, standing];
    }
    return leader;
  }
}
