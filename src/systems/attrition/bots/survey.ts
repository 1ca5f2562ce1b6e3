import { GREEN, profileOf, type Content } from '../content.ts';
import { colouredCards, type Unit, type View } from '../state.ts';
import { breakingPoint, unitsLost } from '../victory.ts';
import { seenBy } from '../view.ts';
import type { Hand } from '../hands.ts';
import type { Rating } from './ratings.ts';
import { tablesFor, type Tables } from './tables.ts';
import { TACTICS } from './tactics.ts';

/** A unit as a captain sizes it up. */
export interface Force {
  unit: Unit;
  /** Its hand if that is known, else the likeliest. */
  hand: Hand;
  rating: Rating;
  /** Its loss would break its army. */
  last: boolean;
  /** What its side loses if it is removed. */
  stake: number;
}

/** What a captain makes of one view. Each unit is sized up when it is first wanted. */
export class Survey {
  readonly content: Content;
  readonly view: View;
  readonly tables: Tables;
  private readonly forces: (Force | undefined)[];

  constructor(content: Content, view: View) {
    this.content = content;
    this.view = view;
    this.tables = tablesFor(content);
    this.forces = new Array<Force | undefined>(content.profiles.length);
  }

  force(unit: Unit): Force {
    return (this.forces[unit.slot] ??= this.sizeUp(unit));
  }

  /** The cards that it is known to hold, and for each unseen colour its own cards, then middling command cards. */
  private likelyCards(unit: Unit): readonly number[] {
    const { content, view } = this;
    const known = view.hands[unit.slot]!;
    if (known.length === colouredCards(unit)) return known;
    const seen = seenBy(content, unit, view.side);
    const { counts } = unit;
    const missing = [seen & 1 ? 0 : counts[0], seen & 2 ? 0 : counts[1], seen & 4 ? 0 : counts[2]];
    const cards = known.slice();
    for (const number of profileOf(content, unit).cards) {
      if (missing[content.cards[number]!.shade]!-- > 0) cards.push(number);
    }
    for (let left = missing[GREEN]!; left > 0; left--) cards.push(this.tables.middlingCommand);
    return cards;
  }

  private sizeUp(unit: Unit): Force {
    const { content } = this;
    const { board } = this.view;
    const rating = this.tables.ratings.of(unit, this.likelyCards(unit));
    const breaks = breakingPoint(content, unit.side);
    const last = board.lost.length + 1 >= breaks && unitsLost(content, board, unit.side) + 1 >= breaks;
    const stake = TACTICS.unit + rating.total + TACTICS.panic + (last ? TACTICS.breaking : 0);
    return { unit, hand: rating.hand, rating, last, stake };
  }
}
