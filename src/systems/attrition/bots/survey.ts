import { nearestFew } from '../../../field/nearby.ts';
import type { Point } from '../../../field/point.ts';
import { GREEN, profileOf, seatOf, type Content } from '../pack/content.ts';
import { areSame } from '../hands.ts';
import { ownCards, shownCards, without } from '../holdings.ts';
import { colouredCards, type Unit, type View } from '../state.ts';
import type { Force } from './force.ts';
import type { Muster } from './muster.ts';
import { countsKey, type Rating } from './ratings.ts';
import { tablesFor, type Tables } from './tables.ts';
import { TACTICS } from './tactics.ts';

const NO_CARDS: readonly number[] = [];

/** All the things as they come, or if there are too many, those nearest to a unit. */
export function heeded<Thing extends Point>(
  things: readonly Thing[],
  unit: Unit,
  most: number,
): readonly Thing[] {
  return things.length <= most ? things : nearestFew(things, unit, most);
}

const NOBODY: readonly Unit[] = [];

function reserving(units: readonly Unit[]): readonly Unit[] {
  let found = NOBODY;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index]!;
    if (unit.status === 'melee' || unit.status === 'shoot') found = [...found, unit];
  }
  return found;
}

/** What a captain makes of one view. Each unit is sized up when it is first wanted. */
export class Survey {
  readonly content: Content;
  readonly view: View;
  readonly tables: Tables;
  private readonly muster: Muster;
  private forces: (Force | undefined)[] | undefined;
  private reserves: readonly Unit[] | undefined;

  constructor(content: Content, view: View) {
    this.content = content;
    this.view = view;
    this.tables = tablesFor(content);
    this.muster = this.tables.musterOf(view.board);
  }

  /** The units of the other side. */
  enemiesOf(side: string): readonly Unit[] {
    return this.muster.armies[1 - seatOf(this.content, side)]!;
  }

  /** The units of a side. */
  army(side: string): readonly Unit[] {
    return this.muster.armies[seatOf(this.content, side)]!;
  }

  /** A16: the units of either side that have reserved an attack. */
  get reserved(): readonly Unit[] {
    return (this.reserves ??= reserving(this.view.board.units));
  }

  /** With all that is known of its hand: for the attack that is about to be made. */
  force(unit: Unit): Force {
    this.forces ??= new Array<Force | undefined>(this.content.profiles.length);
    return (this.forces[unit.slot] ??= this.forceOf(unit, this.tables.ratings.of(unit, this.cardsOf(unit))));
  }

  /** Going only by how many cards it holds: for looking ahead. Sketches recur, so what is worked out for them is kept. */
  sketch(unit: Unit): Force {
    const { counts, sketches } = this.muster;
    const key = countsKey(unit);
    if (counts[unit.slot] === key) return sketches[unit.slot]!;
    counts[unit.slot] = key;
    return (sketches[unit.slot] = this.forceOf(unit, this.typical(unit)));
  }

  /** Its whole hand, with a guess for each card that is not known. */
  cardsOf(unit: Unit): readonly number[] {
    const known = this.view.hands[unit.slot]!;
    return known.length === colouredCards(unit) ? known : this.filledOut(unit, known);
  }

  private typical(unit: Unit): Rating {
    const { ratings } = this.tables;
    const { board } = this.view;
    // A hand that has gained or parted with a card is not the usual one for its counts.
    const own = board.own?.[unit.slot];
    if (own && !areSame(own, profileOf(this.content, unit).cards))
      return ratings.of(unit, this.filledOut(unit, shownCards(board, unit)));
    return ratings.typical(unit) ?? ratings.setTypical(unit, this.filledOut(unit, NO_CARDS));
  }

  /** Unseen cards are taken to be its own, then middling command cards. */
  private filledOut(unit: Unit, known: readonly number[]): number[] {
    const { content } = this;
    const missing = unit.counts.slice();
    for (const number of known) missing[content.cards[number]!.shade]!--;
    const cards = known.slice();
    for (const number of without(ownCards(content, this.view.board, unit), known)) {
      if (missing[content.cards[number]!.shade]!-- > 0) cards.push(number);
    }
    for (let left = missing[GREEN]!; left > 0; left--) cards.push(this.tables.middlingCommand);
    return cards;
  }

  private forceOf(unit: Unit, rating: Rating): Force {
    const last = this.muster.isLast(unit);
    const stake = TACTICS.unit + rating.total + TACTICS.panic + (last ? TACTICS.breaking : 0);
    return { unit, hand: rating.hand, rating, last, stake };
  }
}
