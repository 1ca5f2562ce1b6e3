import { GREEN, profileOf, seatOf, type Content } from '../content.ts';
import type { Hand } from '../hands.ts';
import { colouredCards, type Unit, type View } from '../state.ts';
import { breakingPoint, unitsLost } from '../victory.ts';
import { seenBy } from '../view.ts';
import type { Rating } from './ratings.ts';
import { tablesFor, type Tables } from './tables.ts';
import { TACTICS } from './tactics.ts';

/** A unit as a captain sizes it up. */
export interface Force {
  unit: Unit;
  hand: Hand;
  rating: Rating;
  /** Its loss would break its army. */
  last: boolean;
  /** What its side loses if it is removed. */
  stake: number;
}

const NO_CARDS: readonly number[] = [];

/** What a captain makes of one view. Each unit is sized up when it is first wanted. */
export class Survey {
  readonly content: Content;
  readonly view: View;
  readonly tables: Tables;
  private readonly forces: (Force | undefined)[];
  private readonly sketches: (Force | undefined)[];
  private onTheBrink: readonly boolean[] | undefined;

  constructor(content: Content, view: View) {
    this.content = content;
    this.view = view;
    this.tables = tablesFor(content);
    this.forces = new Array<Force | undefined>(content.profiles.length);
    this.sketches = new Array<Force | undefined>(content.profiles.length);
  }

  /** With all that is known of its hand: for the attack that is about to be made. */
  force(unit: Unit): Force {
    return (this.forces[unit.slot] ??= this.forceOf(
      unit,
      this.tables.ratings.of(unit, this.knownCards(unit)),
    ));
  }

  /** Going only by how many cards it holds: for looking ahead. Sketches recur, so what is worked out for them is kept. */
  sketch(unit: Unit): Force {
    const { ratings } = this.tables;
    return (this.sketches[unit.slot] ??= this.forceOf(
      unit,
      ratings.typical(unit) ?? ratings.setTypical(unit, this.filledOut(unit, NO_CARDS, 0)),
    ));
  }

  private knownCards(unit: Unit): readonly number[] {
    const { content, view } = this;
    const known = view.hands[unit.slot]!;
    return known.length === colouredCards(unit)
      ? known
      : this.filledOut(unit, known, seenBy(content, unit, view.side));
  }

  /** Each unseen colour is taken to be its own cards, then middling command cards. */
  private filledOut(unit: Unit, known: readonly number[], seen: number): number[] {
    const { content } = this;
    const missing = unit.counts.map((count, shade) => (seen & (1 << shade) ? 0 : count));
    const cards = known.slice();
    for (const number of profileOf(content, unit).cards) {
      if (missing[content.cards[number]!.shade]!-- > 0) cards.push(number);
    }
    for (let left = missing[GREEN]!; left > 0; left--) cards.push(this.tables.middlingCommand);
    return cards;
  }

  private forceOf(unit: Unit, rating: Rating): Force {
    const { content, view } = this;
    this.onTheBrink ??= content.sides.map(
      (side) => unitsLost(content, view.board, side) + 1 >= breakingPoint(content, side),
    );
    const last = this.onTheBrink[seatOf(content, unit.side)]!;
    const stake = TACTICS.unit + rating.total + TACTICS.panic + (last ? TACTICS.breaking : 0);
    return { unit, hand: rating.hand, rating, last, stake };
  }
}
