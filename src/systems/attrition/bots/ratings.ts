import { totalAt, type Facts } from '../../../content/abilities.ts';
import { sum } from '../../../dice/chance.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { profileOf, type AttackKind, type Content, type Shade, type Triple } from '../pack/content.ts';
import type { Strike } from '../dice.ts';
import { areSame, handOf, type Hand } from '../hands.ts';
import { moverOf, movesOf } from '../movement.ts';
import type { Unit } from '../state.ts';
import { TACTICS } from './tactics.ts';

/** The chance of each number of hits, from `fewest` up. Results too rare to sway a choice are left off both ends. */
export interface HitOdds {
  fewest: number;
  chances: Float64Array;
  /** The sums of `chances` up to and including each. */
  atMost: Float64Array;
  mean: number;
}

/** What a hand and its abilities come to in one kind of attack, when some facts hold. */
export interface Stance {
  kind: AttackKind;
  facts: Facts;
  strike: Strike;
  /** Of its strike, once it has had to roll. */
  odds: HitOdds | null;
  /** See `Tables.lossesOf`. */
  losses: Float64Array;
  hitsTaken: number;
  morale: number;
  enemyMorale: number;
  /** What winning or tying a melee costs it. */
  tiring: number;
}

/** What a captain thinks of one unit holding one hand. */
export interface Rating {
  /** No other rating, past or present, has it. */
  id: number;
  hand: Hand;
  /** How far it can go in an activation, over open ground. */
  march: Length;
  roughCost: number;
  /** Zero if it cannot shoot. */
  range: Length;
  /** What its cards of each colour are worth together, and all of them. */
  worth: Triple;
  total: number;
  /** What the card that it would miss least is worth. */
  cheapest: number;
  /** How it fights in each of the circumstances met so far. */
  stances: Stance[];
}

/** It forgets them all at this many, so that memory stays flat however many battles are played. */
const MOST_KEPT = 20_000;
/** Command cards are numbered under this. */
const COMMAND_NUMBERS = 100;

/** For each unit, the slot of the first that has the same cards. Units that are alike share their ratings. */
function likenesses({ profiles }: Content): number[] {
  const first = new Map<string, number>();
  return profiles.map(({ number, cards, slot }) => {
    const key = `${number}:${cards.join()}`;
    if (!first.has(key)) first.set(key, slot);
    return first.get(key)!;
  });
}

/** A hand has fewer than sixteen cards of a colour. */
export function countsKey({ counts }: Unit): number {
  return (counts[0] << 8) | (counts[1] << 4) | counts[2];
}

export class Ratings {
  private readonly content: Content;
  private readonly hitChance: Triple;
  private readonly known = new Map<number | string, Rating>();
  private readonly typicals = new Map<number, Rating>();
  /** How many hands the unit with the most cards could hold. */
  private readonly handsOfAUnit: number;
  private readonly likes: readonly number[];
  /** By slot, the hand last asked about, which is most often the next too. */
  private readonly latest: ({ cards: readonly number[]; rating: Rating } | undefined)[];
  private made = 0;

  constructor(content: Content, hitChance: Triple) {
    this.content = content;
    this.hitChance = hitChance;
    this.likes = likenesses(content);
    this.latest = Array.from(content.profiles, () => undefined);
    this.handsOfAUnit = 1 << Math.max(...content.profiles.map(({ cards }) => cards.length));
  }

  /** The cards must match the unit's counts. */
  of(unit: Unit, cards: readonly number[]): Rating {
    const latest = this.latest[unit.slot];
    if (latest && areSame(latest.cards, cards)) return latest.rating;
    const rating = this.lookUp(unit, cards);
    this.latest[unit.slot] = { cards: cards.slice(), rating };
    return rating;
  }

  private lookUp(unit: Unit, cards: readonly number[]): Rating {
    const { content } = this;
    const like = this.likes[unit.slot]!;
    const own = profileOf(content, unit).cards;
    let held = 0;
    let commands = 0;
    let usual = true;
    for (const number of cards) {
      if (content.cards[number]!.command) commands = commands * COMMAND_NUMBERS + number;
      else {
        const place = own.indexOf(number);
        if (place < 0 || held & (1 << place)) usual = false;
        held |= 1 << place;
      }
    }
    // A hand that has gained a card, or holds one twice, is spelt out.
    const key = usual
      ? (commands * content.profiles.length + like) * this.handsOfAUnit + held
      : `${like}:${cards.join()}`;
    let rating = this.known.get(key);
    if (!rating) {
      if (this.known.size === MOST_KEPT) this.known.clear();
      this.known.set(key, (rating = this.rate(unit, cards)));
    }
    return rating;
  }

  /** The rating of the usual hand for a unit with so many cards of each colour, once it has been set. */
  typical(unit: Unit): Rating | undefined {
    return this.typicals.get(this.typicalKey(unit));
  }

  setTypical(unit: Unit, cards: readonly number[]): Rating {
    const rating = this.rate(unit, cards);
    this.typicals.set(this.typicalKey(unit), rating);
    return rating;
  }

  /** What one card adds to a unit, or to whichever could use it best. */
  cardWorth(unit: Unit | null, number: number): number {
    const { shade, shoot, melee, morale, modifiers } = this.content.cards[number]!;
    const shoots = !unit || profileOf(this.content, unit).range > 0;
    return (
      this.iconWorth(shade, shoots ? shoot : 0, melee, morale, 1) +
      (modifiers.length > 0 ? TACTICS.ability : 0)
    );
  }

  private typicalKey(unit: Unit): number {
    return (this.likes[unit.slot]! << 12) | countsKey(unit);
  }

  private iconWorth(shade: Shade, shoot: number, melee: number, morale: number, cards: number): number {
    const hits = this.hitChance[shade] * (melee + TACTICS.shooting * shoot);
    return hits + TACTICS.moraleIcon * morale + TACTICS.card * cards;
  }

  private rate(unit: Unit, cards: readonly number[]): Rating {
    const { content } = this;
    const hand = handOf(content, unit, cards);
    const party = { unit, hand, facts: 0 };
    const { moves, reach, roughCost } = moverOf(content, [], party, movesOf(content, party));
    const weapon = profileOf(content, unit).range;
    const shoots = weapon > 0 && sum(hand.shoot) > 0;
    const range = shoots ? Math.max(0, weapon + INCH * totalAt(hand.modifiers, 'range', 0)) : 0;
    const worthOf = (shade: Shade): number =>
      this.iconWorth(
        shade,
        shoots ? hand.shoot[shade] : 0,
        hand.melee[shade],
        hand.morale[shade],
        unit.counts[shade],
      );
    const worth: Triple = [worthOf(0), worthOf(1), worthOf(2)];
    let cheapest = Infinity;
    for (const number of cards) cheapest = Math.min(cheapest, this.cardWorth(unit, number));
    return {
      id: ++this.made,
      hand,
      march: moves * reach,
      roughCost,
      range,
      worth,
      total: sum(worth),
      cheapest,
      stances: [],
    };
  }
}
