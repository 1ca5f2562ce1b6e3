import { totalAt } from '../../../content/abilities.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { GREEN, profileOf, SHADES, type Content, type Triple } from '../content.ts';
import { handOf, type Hand } from '../hands.ts';
import { moverOf } from '../movement.ts';
import { colouredCards, type Unit, type View } from '../state.ts';
import { seenBy } from '../view.ts';
import { breakingPoint, unitsLost } from '../victory.ts';
import { tablesFor, type Tables } from './tables.ts';
import { TACTICS } from './tactics.ts';

/** A unit as a captain sizes it up. */
export interface Force {
  unit: Unit;
  /** Its hand if that is known, else the likeliest. */
  hand: Hand;
  /** How far it can go in an activation, over open ground. */
  march: Length;
  /** Zero if it cannot shoot. */
  range: Length;
  /** What its cards of each colour are worth together. */
  worth: Triple;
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

  /** What one card adds to a unit. */
  cardWorth(unit: Unit | null, number: number): number {
    const { shade, shoot, melee, morale, modifiers } = this.content.cards[number]!;
    const shoots = !unit || profileOf(this.content, unit).range > 0;
    return (
      this.iconWorth(shade, shoots ? shoot : 0, melee, morale, 1) +
      (modifiers.length > 0 ? TACTICS.ability : 0)
    );
  }

  private iconWorth(shade: 0 | 1 | 2, shoot: number, melee: number, morale: number, cards: number): number {
    const hits = this.tables.hitChance[shade] * (melee + TACTICS.shooting * shoot);
    return hits + TACTICS.moraleIcon * morale + TACTICS.card * cards;
  }

  /** The cards that it is known to hold, and for each unseen colour its own cards, then middling command cards. */
  private likelyCards(unit: Unit): readonly number[] {
    const { content, view } = this;
    const known = view.hands[unit.slot]!;
    if (known.length === colouredCards(unit)) return known;
    const seen = seenBy(content, unit, view.side);
    const missing = SHADES.map((shade) => (seen & (1 << shade) ? 0 : unit.counts[shade]));
    const cards = known.slice();
    for (const number of profileOf(content, unit).cards) {
      if (missing[content.cards[number]!.shade]!-- > 0) cards.push(number);
    }
    for (let left = missing[GREEN]!; left > 0; left--) cards.push(this.tables.middlingCommand);
    return cards;
  }

  private sizeUp(unit: Unit): Force {
    const { content, view } = this;
    const hand = handOf(content, unit, this.likelyCards(unit));
    const { moves, reach } = moverOf(content, view.board.units, { unit, hand, facts: 0 }, 0);
    const weapon = profileOf(content, unit).range;
    const shoots = weapon > 0 && hand.shoot[0] + hand.shoot[1] + hand.shoot[2] > 0;
    const worthOf = (shade: 0 | 1 | 2): number =>
      this.iconWorth(
        shade,
        shoots ? hand.shoot[shade] : 0,
        hand.melee[shade],
        hand.morale[shade],
        unit.counts[shade],
      );
    const worth: Triple = [worthOf(0), worthOf(1), worthOf(2)];
    const last = unitsLost(content, view.board, unit.side) + 1 >= breakingPoint(content, unit.side);
    return {
      unit,
      hand,
      march: moves * reach,
      range: shoots ? weapon + INCH * totalAt(hand.modifiers, 'range', 0) : 0,
      worth,
      stake: TACTICS.unit + worth[0] + worth[1] + worth[2] + TACTICS.panic + (last ? TACTICS.breaking : 0),
    };
  }
}
