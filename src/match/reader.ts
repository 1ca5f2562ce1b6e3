import type { Question } from '../engine/questions.ts';
import type { Happening } from '../engine/record.ts';
import type { Game } from '../engine/rules.ts';
import type { Update } from './protocol.ts';

/** What one seat, or the spectators, have been told so far. */
export class Reader {
  /** The number of the last question put. It never goes back, not even on an undo. */
  number: number;
  /** The question as last put, or nothing once it is answered. */
  private asked: string | undefined;
  /** The log as last sent, entry by entry. */
  private sent: string[] = [];
  private umpired = false;

  constructor(number = 0, open: Question | null = null) {
    this.number = number;
    this.asked = open ? JSON.stringify(open) : undefined;
  }

  /** Gives a question the next number, unless it is the one that already stands. */
  put(question: Question | null): void {
    const asked = question ? JSON.stringify(question) : undefined;
    if (question && asked !== this.asked) this.number++;
    this.asked = asked;
  }

  /** The next question is a new one, even if it reads the same. */
  closeQuestion(): void {
    this.asked = undefined;
  }

  forgetLog(): void {
    this.sent = [];
  }

  /**
   * The part of a log that the reader lacks. An undo changes only its tail, so the search goes backward. An override
   * goes in before the lines of the step that it restarts, so an umpired log is compared from its start.
   */
  news<G extends Game>(log: readonly Happening<G>[], umpired = false): Update<G>['log'] {
    const differs = (line: string, index: number): boolean => line !== JSON.stringify(log[index]);
    const first = umpired || this.umpired ? this.sent.findIndex(differs) : -1;
    this.umpired = umpired;
    let from = first >= 0 ? first : Math.min(log.length, this.sent.length);
    while (from > 0 && differs(this.sent[from - 1]!, from - 1)) from--;
    const entries = log.slice(from);
    this.sent.length = from;
    for (const entry of entries) this.sent.push(JSON.stringify(entry));
    return { from, entries };
  }
}
