import type { Tip } from '../../content/pack.ts';
import { recall, remember } from '../frame/memory.ts';

/** Hands out each tip once, reloads included: to a lesson's `pupil`, or with none to any player. */
export class TipJar {
  private readonly tips: readonly Tip[];
  private readonly pupil: string | undefined;
  private readonly key: string;
  private readonly shown: Set<unknown>;
  private readonly aside: Tip[] = [];

  constructor(tips: readonly Tip[], battle: string, pupil?: string) {
    this.pupil = pupil;
    this.tips = tips;
    this.key = `tips.${battle}`;
    const shown = recall('sessionStorage', this.key);
    this.shown = new Set(Array.isArray(shown) ? shown : []);
  }

  /** The tips not yet shown for a question's key or an event's type. */
  take(on: string, turn: number, reader: string | null): Tip[] {
    if (!this.isFor(reader)) return [];
    const due = this.tips.filter(
      (tip, index) => tip.on === on && turn >= tip.fromTurn && !this.shown.has(index),
    );
    for (const tip of due) this.shown.add(this.tips.indexOf(tip));
    if (due.length > 0) remember('sessionStorage', this.key, [...this.shown]);
    return due;
  }

  /** For tips that fall due while a shared screen is in other hands, or about to be. */
  putAside(tips: readonly Tip[]): void {
    this.aside.push(...tips);
  }

  /** What was put aside for whoever now takes the screen. */
  collect(reader: string): Tip[] {
    return this.isFor(reader) ? this.aside.splice(0) : [];
  }

  private isFor(reader: string | null): boolean {
    return reader !== null && reader === (this.pupil ?? reader);
  }
}
