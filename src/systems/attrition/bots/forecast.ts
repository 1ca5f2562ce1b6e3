import { attackOf, extraHits, type Attack } from '../attacks.ts';
import { GREEN, SHADES, type Triple, type AttackKind, type Content } from '../pack/content.ts';
import { strikeOf, withBonus } from '../dice.ts';
import { bonusAt, type Party } from '../hands.ts';
import type { Absorbed } from '../losses.ts';
import { hitsOnLoser, victor } from '../melee.ts';
import { moraleNumber } from '../morale.ts';
import type { Settings } from '../settings/index.ts';
import { colouredCards } from '../state.ts';
import type { Force } from './survey.ts';
import type { HitOdds, Tables } from './tables.ts';

/** What one unit stands to lose in one attack. */
class Exposure {
  private readonly settings: Settings;
  private readonly force: Force;
  private readonly losses: readonly Absorbed[];
  private readonly flank: boolean;
  private readonly hitsTaken: number;
  private readonly morale: number;
  // The outcome of the last number of hits asked about, since the margin changes more often.
  private hits = -1;
  private cards = -1;
  private worthLost = 0;
  private moraleLeft = 0;

  constructor(
    tables: Tables,
    force: Force,
    victim: Party,
    enemies: readonly Party[],
    kind: AttackKind,
    flank: boolean,
  ) {
    this.settings = tables.settings;
    this.force = force;
    this.losses = tables.lossesOf(victim.unit.counts, kind);
    this.flank = flank;
    this.hitsTaken = bonusAt(victim, 'hitsTaken') + victim.unit.carried;
    const { morale } = victim.hand;
    this.morale = morale[0] + morale[1] + morale[2] + bonusAt(victim, 'morale');
    for (const enemy of enemies) this.morale += bonusAt(enemy, 'enemyMorale');
  }

  /** Cards are drawn at random, so each counts as the average of its colour. */
  cost(hits: number, margin: number): number {
    if (hits !== this.hits) this.absorb(hits);
    const short = moraleNumber(this.settings, margin, this.flank) - this.moraleLeft;
    if (short <= 0) return this.worthLost;
    const removed = this.settings.failedMorale === 'rout' || this.moraleLeft === -Infinity;
    return this.worthLost + Math.min(1, short) * (removed ? this.force.stake - this.worthLost : 1);
  }

  private absorb(hits: number): void {
    const { unit, hand, rating } = this.force;
    const { losses } = this;
    const taken = withBonus(hits, this.hitsTaken);
    const { lost, gold } = losses[taken < losses.length ? taken : losses.length - 1]!;
    const cards = lost[0] + lost[1] + lost[2];
    this.hits = hits;
    if (cards === this.cards && !gold) return;
    this.cards = gold ? -1 : cards;
    let worthLost = 0;
    let moraleLeft = this.morale;
    for (let shade = 0; shade < lost.length; shade++) {
      if (lost[shade] === 0) continue;
      const share = lost[shade]! / unit.counts[shade]!;
      worthLost += share * rating.worth[shade]!;
      moraleLeft -= share * hand.morale[shade]!;
    }
    this.worthLost = worthLost;
    this.moraleLeft = gold || cards === colouredCards(unit) ? -Infinity : cards === 0 ? Infinity : moraleLeft;
  }
}

/** What winning or tying a melee costs a unit. */
function tiring({ winnerDiscards }: Settings, { rating }: Force, party: Party): number {
  const greens = party.unit.counts[GREEN];
  const due = Math.min(greens, winnerDiscards + bonusAt(party, 'winnerDiscards'));
  return due <= 0 ? 0 : (due * rating.worth[GREEN]) / greens;
}

interface Dice {
  odds: HitOdds;
  bonus: number;
}

/** Joining units are taken to need the same faces as the first. */
function diceOf(tables: Tables, parties: readonly Party[], kind: AttackKind): Dice {
  const { settings } = tables;
  const strike = strikeOf(settings, parties[0]!, kind);
  const icons: Triple = strike.icons;
  let { bonus } = strike;
  for (let index = 1; index < parties.length; index++) {
    const more = strikeOf(settings, parties[index]!, kind);
    for (const shade of SHADES) icons[shade] += more.icons[shade];
    bonus += more.bonus;
  }
  return { odds: tables.hits(icons, strike.shift), bonus };
}

function volleyGain(tables: Tables, attack: Attack, force: Force, { odds, bonus }: Dice): number {
  const target = new Exposure(tables, force, attack.target, attack.attackers, 'shoot', attack.flank);
  let gain = 0;
  for (let index = 0; index < odds.chances.length; index++) {
    gain += odds.chances[index]! * target.cost(withBonus(odds.fewest + index, bonus), 0);
  }
  return gain;
}

/** The expected cost to one side of losing, and the chance of it, over every pair of rolls. */
function defeat(
  settings: Settings,
  loser: Exposure,
  theirs: Dice,
  ours: Dice,
): { cost: number; chance: number } {
  const winning = theirs.odds.chances;
  const { chances: losing, atMost, fewest } = ours.odds;
  let cost = 0;
  let chance = 0;
  let beaten = -1;
  for (let high = 0; high < winning.length; high++) {
    const more = withBonus(theirs.odds.fewest + high, theirs.bonus);
    while (
      beaten + 1 < losing.length &&
      victor(more, withBonus(fewest + beaten + 1, ours.bonus)) === 'attacker'
    )
      beaten++;
    if (beaten < 0) continue;
    chance += winning[high]! * atMost[beaten]!;
    // From the narrowest defeat down, until one costs as much as the widest: those between cost the same.
    const least = withBonus(fewest, ours.bonus);
    const widest = loser.cost(hitsOnLoser(settings, more, least), more - least);
    let low = beaten;
    for (; low > 0; low--) {
      const fewer = withBonus(fewest + low, ours.bonus);
      const narrower = loser.cost(hitsOnLoser(settings, more, fewer), more - fewer);
      if (narrower === widest) break;
      cost += winning[high]! * losing[low]! * narrower;
    }
    cost += winning[high]! * atMost[low]! * widest;
  }
  return { cost, chance };
}

function meleeGain(tables: Tables, attack: Attack, ourForce: Force, theirForce: Force, ours: Dice): number {
  const { settings } = tables;
  const { attackers, target } = attack;
  const leader = attackers[0]!;
  const defenders = [target];
  const theirs = diceOf(tables, defenders, 'melee');
  const won = defeat(
    settings,
    new Exposure(tables, theirForce, target, attackers, 'melee', attack.flank),
    ours,
    theirs,
  );
  const lost = defeat(
    settings,
    new Exposure(tables, ourForce, leader, defenders, 'melee', false),
    theirs,
    ours,
  );
  return (
    won.cost -
    lost.cost -
    (1 - lost.chance) * tiring(settings, ourForce, leader) +
    (1 - won.chance) * tiring(settings, theirForce, target)
  );
}

/** What an attack can be expected to cost the target, less what it costs the attackers. */
export function forecast(
  tables: Tables,
  content: Content,
  kind: AttackKind,
  attackers: readonly Force[],
  target: Force,
  momentum = false,
): number {
  const attack = attackOf(content, kind, attackers, target);
  const dice = diceOf(tables, attack.attackers, kind);
  const extra = extraHits(content.settings, attackers.length, momentum);
  dice.bonus += extra.momentum + extra.joint;
  return kind === 'shoot'
    ? volleyGain(tables, attack, target, dice)
    : meleeGain(tables, attack, attackers[0]!, target, dice);
}

/** The share of an attack's rolls that a forecast counts, rare ones being left out. It matters where forecasts differ by little. */
export function coverage(
  tables: Tables,
  content: Content,
  kind: AttackKind,
  attackers: readonly Force[],
  target: Force,
): number {
  const attack = attackOf(content, kind, attackers, target);
  const share = (parties: readonly Party[]): number => diceOf(tables, parties, kind).odds.atMost.at(-1)!;
  return share(attack.attackers) * (kind === 'melee' ? share([attack.target]) : 1);
}
