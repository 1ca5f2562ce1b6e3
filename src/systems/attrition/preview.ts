import { FaceReader } from '../../dice/sample.ts';
import { Aftermath, type Draws } from './aftermath.ts';
import { attackOf, extraHits, reservesAgainst, type Attack } from './attacks.ts';
import { clashOf, fatesOf, type Clash } from './clash.ts';
import type { AttackKind, Content } from './pack/content.ts';
import { rollIcons, strikeOf, withBonus } from './dice.ts';
import { handOf, type Party } from './hands.ts';
import { without } from './holdings.ts';
import { dealerFor } from './imagine.ts';
import { committedHand } from './options/commitment.ts';
import { supposeHand } from './options/suppose.ts';
import { exactChances, Spread, type Chances } from './spread.ts';
import { findUnit, type Unit, type View } from './state.ts';

export type MeleeResult = 'routsThem' | 'wins' | 'tie' | 'loses' | 'routs';

export interface Preview {
  kind: AttackKind;
  /** A shot gives `routsThem`, or the number of cards lost by a target that stays. A rout includes destruction. */
  chances: Map<MeleeResult | number, number>;
  /** False when the target could hold more than one hand. */
  exact: boolean;
}

/** An estimate takes this many hands, and this many draws over all of them. Both divide evenly among a few choices. */
const HANDS = 24;
const DRAWS = 48;

/** A16: the sum of two rolls. `Chance.stages` gives the same in exact fractions, but takes several frames over a joint attack. */
function pooled(first: Chances<number>, second: Chances<number>): Chances<number> {
  const sums = new Map<number, number>();
  for (const a of first) {
    for (const b of second)
      sums.set(a.value + b.value, (sums.get(a.value + b.value) ?? 0) + a.chance * b.chance);
  }
  return Array.from(sums, ([value, chance]) => ({ value, chance }));
}

/** Adds up the results of one attack, against one possible hand after another. */
class Reckoning {
  readonly chances: Preview['chances'] = new Map();
  private readonly content: Content;
  private readonly aftermath: Aftermath;
  private readonly momentum: boolean;
  private readonly rolls = new Map<string, Chances<number>>();
  private readonly clashes: Clash[] = [];

  constructor(content: Content, view: View, attacker: Unit, drawsFor: (victim: Unit) => Draws) {
    this.content = content;
    this.aftermath = new Aftermath(content, view, attacker, drawsFor);
    this.momentum = view.board.active!.momentum;
  }

  add(attack: Attack, cards: readonly number[], share: number): void {
    const { kind, attackers, target } = attack;
    const extra = extraHits(this.content.settings, attackers.length, this.momentum);
    const rolled = this.hits(attackers, kind, extra.momentum + extra.joint);
    this.aftermath.suppose(target.unit, cards);
    if (kind === 'shoot') this.shoot(attack, rolled, share);
    else this.fight(attack, rolled, share);
  }

  /** What one of the attackers is taken to hold. */
  suppose(unit: Unit, cards: readonly number[]): void {
    this.aftermath.suppose(unit, cards);
  }

  /** A15, A16: the hits that a side rolls, with some that are certain. */
  private hits(parties: readonly Party[], kind: AttackKind, certain = 0): Chances<number> {
    const { settings } = this.content;
    const strikes = parties.map((party) => strikeOf(settings, party, kind));
    const key = [certain, ...strikes.map(({ icons, shift, bonus }) => [icons, shift, bonus])].join();
    let rolled = this.rolls.get(key);
    if (rolled) return rolled;
    rolled = strikes
      .map(({ icons, shift, bonus }) =>
        exactChances((chance) => withBonus(rollIcons(chance, settings, icons, shift), bonus)),
      )
      .reduce(pooled, [{ value: certain, chance: 1 }]);
    this.rolls.set(key, rolled);
    return rolled;
  }

  /** A20: what comes of two rolls. Most of the hands that the target could hold roll alike. */
  private clash(rolled: Chances<number>, replies: Chances<number>): Clash {
    let clash = this.clashes.find((known) => known.rolled === rolled && known.replies === replies);
    if (!clash) this.clashes.push((clash = clashOf(this.content.settings, rolled, replies)));
    return clash;
  }

  private shoot({ attackers, target, flank }: Attack, rolled: Chances<number>, share: number): void {
    const tollOf = this.aftermath.tolls({ kind: 'shoot', victim: target, enemies: attackers, flank });
    for (const { value: hits, chance } of rolled) {
      const toll = tollOf(hits);
      this.count(toll.lost, share * chance * toll.stays(0));
      this.count('routsThem', share * chance * (1 - toll.stays(0)));
    }
  }

  private fight({ attackers, target, flank }: Attack, rolled: Chances<number>, share: number): void {
    const { aftermath } = this;
    const [own, enemy] = [aftermath.tired(attackers), aftermath.tired([target])];
    const onTarget = aftermath.tolls({ kind: 'melee', victim: target, enemies: own.parties, flank });
    const onAttacker = aftermath.tolls({
      kind: 'melee',
      victim: attackers[0]!,
      enemies: enemy.parties,
      flank: false,
    });
    const { wins, losses, tie } = this.clash(rolled, this.hits([target], 'melee'));
    const [won, lost] = [fatesOf(wins, onTarget), fatesOf(losses, onAttacker)];
    // A unit that spends its last card on a win or a tie routs too. When both rout, the target's rout is the news.
    const ownFate = own.spent ? 'routs' : undefined;
    const enemyFate = enemy.spent ? 'routsThem' : undefined;
    this.count('routsThem', share * won.routs);
    this.count(ownFate ?? 'wins', share * won.stays);
    this.count(enemyFate ?? ownFate ?? 'tie', share * tie);
    this.count(enemyFate ?? 'loses', share * lost.stays);
    this.count(enemyFate ?? 'routs', share * lost.routs);
  }

  private count(result: MeleeResult | number, chance: number): void {
    if (chance > 0) this.chances.set(result, (this.chances.get(result) ?? 0) + chance);
  }
}

/** The hands that an enemy unit could hold, each with its share. */
function possibleHands(content: Content, view: View, unit: Unit, spread: Spread): Chances<number[]> {
  const hands = new Map<string, Chances<number[]>[number]>();
  for (const { value, chance } of spread.sample(HANDS, dealerFor(content, view, unit)))
    hands.set(value.join(), { value, chance: chance + (hands.get(value.join())?.chance ?? 0) });
  return [...hands.values()];
}

function sampledDraws(spread: Spread, samples: number): Draws {
  const chance = new FaceReader({ faces: () => [], pick: (count) => spread.below(count) });
  return (rule) => spread.sample(samples, () => rule(chance));
}

/**
 * The odds of the activating unit's attack, from its player's view. Every reserve that can join does,
 * and cards are picked by `mostMorale`.
 */
export function preview(content: Content, view: View, unit: Unit, kind: AttackKind, target: Unit): Preview {
  const own = { unit, hand: handOf(content, unit, view.hands[unit.slot]!) };
  const attackers = [own, ...reservesAgainst(content, view, kind, target)];
  const spread = new Spread();
  const hands = possibleHands(content, view, target, spread);
  const exact = hands.length === 1;
  const sampled = sampledDraws(spread, Math.ceil(DRAWS / hands.length));
  const reckoning = new Reckoning(content, view, unit, (victim) =>
    exact || victim === unit ? exactChances : sampled,
  );
  for (const { value: cards, chance: share } of hands) {
    const defender = { unit: target, hand: handOf(content, target, cards) };
    reckoning.add(attackOf(content, kind, attackers, defender), cards, share);
  }
  return { kind, chances: reckoning.chances, exact };
}

const MIRRORED = {
  routsThem: 'routs',
  wins: 'loses',
  tie: 'tie',
  loses: 'wins',
  routs: 'routsThem',
} as const;

/**
 * A26, A27: the odds of the declared attack for one unit in it, attacker or target, if it spends some cards
 * and keeps others back. Those that have yet to choose are taken to roll all their dice.
 */
export function previewCommitment(
  content: Content,
  seen: View,
  own: Unit,
  spent: readonly number[],
  keptBack: readonly number[],
): Preview {
  const { kind, units: ids, sure } = seen.board.active!.attack!;
  const view = supposeHand(content, seen, own.slot, without(seen.hands[own.slot]!, spent));
  const units = ids.map((id) => findUnit(view.board, id)!);
  const defends = own.id === ids.at(-1);
  const foe = defends ? units[0]! : units.at(-1)!;
  const spread = new Spread();
  const hands = possibleHands(content, view, foe, spread);
  // Each enemy that only joins in is given one of the hands that it could hold.
  const guesses = units.map((unit) =>
    unit.side === own.side ? [{ value: view.hands[unit.slot]! }] : possibleHands(content, view, unit, spread),
  );
  const exact = guesses.every(({ length }) => length === 1) && hands.length === 1;
  const sampled = sampledDraws(spread, Math.ceil(DRAWS / hands.length));
  const reckoning = new Reckoning(content, view, units[0]!, (victim) =>
    exact || victim.side === own.side ? exactChances : sampled,
  );
  const bought = spent.reduce((hits, card) => hits + content.cards[card]![kind], 0);
  for (const { value: foeCards, chance: share } of hands) {
    const held = units.map((unit, place) => (unit === foe ? foeCards : guesses[place]![0]!.value));
    const holders = units.map((unit, place) => {
      const [more, kept] = unit.id === own.id ? [bought, keptBack] : [0, []];
      reckoning.suppose(unit, held[place]!);
      return { unit, hand: committedHand(content, unit, held[place]!, kind, sure[place]! + more, kept) };
    });
    reckoning.add(attackOf(content, kind, holders.slice(0, -1), holders.at(-1)!), held.at(-1)!, share);
  }
  const results = [...reckoning.chances].map(
    ([result, chance]) => [defends ? MIRRORED[result as MeleeResult] : result, chance] as const,
  );
  return { kind, chances: new Map(results), exact };
}
