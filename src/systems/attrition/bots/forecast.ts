import { attackOf, extraHits, type Attack, type Holder } from '../attacks.ts';
import { GREEN, SHADES, type Triple, type AttackKind } from '../content.ts';
import { strikeOf, withBonus } from '../dice.ts';
import { bonusAt, type Party } from '../hands.ts';
import type { Absorbed } from '../losses.ts';
import { hitsOnLoser, victor } from '../melee.ts';
import { moraleNumber } from '../morale.ts';
import type { Settings } from '../settings/index.ts';
import { colouredCards } from '../state.ts';
import { FACT } from '../vocabulary.ts';
import type { Force, Survey } from './survey.ts';
import type { HitOdds } from './tables.ts';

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
  private worthLost = 0;
  private moraleLeft = 0;

  constructor(survey: Survey, victim: Party, enemies: readonly Party[], kind: AttackKind, flank: boolean) {
    this.settings = survey.content.settings;
    this.force = survey.force(victim.unit);
    this.losses = survey.tables.lossesOf(victim.unit.counts, kind);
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
    const { unit, hand } = this.force;
    const { worth } = this.force.rating;
    const { lost, gold } = this.losses[Math.min(withBonus(hits, this.hitsTaken), this.losses.length - 1)]!;
    const cards = lost[0] + lost[1] + lost[2];
    this.hits = hits;
    this.worthLost = 0;
    this.moraleLeft = this.morale;
    for (const shade of SHADES) {
      if (lost[shade] === 0) continue;
      const share = lost[shade] / unit.counts[shade];
      this.worthLost += share * worth[shade];
      this.moraleLeft -= share * hand.morale[shade];
    }
    if (gold || cards === colouredCards(unit)) this.moraleLeft = -Infinity;
    else if (cards === 0) this.moraleLeft = Infinity;
  }
}

/** What winning or tying a melee costs a unit. */
function tiring(survey: Survey, party: Party): number {
  const greens = party.unit.counts[GREEN];
  const due = Math.min(greens, survey.content.settings.winnerDiscards + bonusAt(party, 'winnerDiscards'));
  return due <= 0 ? 0 : (due * survey.force(party.unit).rating.worth[GREEN]) / greens;
}

interface Dice {
  odds: HitOdds;
  bonus: number;
}

/** Joining units are taken to need the same faces as the first. */
function diceOf(survey: Survey, parties: readonly Party[], kind: AttackKind): Dice {
  const { settings } = survey.content;
  const strike = strikeOf(settings, parties[0]!, kind);
  const icons: Triple = strike.icons;
  let { bonus } = strike;
  for (let index = 1; index < parties.length; index++) {
    const more = strikeOf(settings, parties[index]!, kind);
    for (const shade of SHADES) icons[shade] += more.icons[shade];
    bonus += more.bonus;
  }
  return { odds: survey.tables.hits(icons, strike.shift), bonus };
}

function volleyGain(survey: Survey, attack: Attack, { odds, bonus }: Dice): number {
  const target = new Exposure(survey, attack.target, attack.attackers, 'shoot', attack.flank);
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

function meleeGain(survey: Survey, attack: Attack, ours: Dice): number {
  const { settings } = survey.content;
  const { attackers, target } = attack;
  const leader = attackers[0]!;
  const defenders = [target];
  const theirs = diceOf(survey, defenders, 'melee');
  const won = defeat(settings, new Exposure(survey, target, attackers, 'melee', attack.flank), ours, theirs);
  const lost = defeat(settings, new Exposure(survey, leader, defenders, 'melee', false), theirs, ours);
  return (
    won.cost -
    lost.cost -
    (1 - lost.chance) * tiring(survey, leader) +
    (1 - won.chance) * tiring(survey, target)
  );
}

function gainOf(survey: Survey, attack: Attack, momentum: boolean): number {
  const dice = diceOf(survey, attack.attackers, attack.kind);
  const extra = extraHits(survey.content.settings, attack.attackers.length, momentum);
  dice.bonus += extra.momentum + extra.joint;
  return attack.kind === 'shoot' ? volleyGain(survey, attack, dice) : meleeGain(survey, attack, dice);
}

const FACT_SPAN = 2 ** Object.keys(FACT).length;

/** What an attack can be expected to cost the target, less what it costs the attackers. */
export function forecast(
  survey: Survey,
  kind: AttackKind,
  attackers: readonly Holder[],
  target: Force,
  momentum = false,
): number {
  const attack = attackOf(survey.content, kind, attackers, target);
  const leader = attack.attackers[0]!;
  if (attackers.length > 1 || leader.unit.carried + target.unit.carried > 0)
    return gainOf(survey, attack, momentum);

  const { rating, last } = survey.force(leader.unit);
  const flags =
    (kind === 'shoot' ? 1 : 0) |
    (attack.flank ? 2 : 0) |
    (momentum ? 4 : 0) |
    (last ? 8 : 0) |
    (target.last ? 16 : 0);
  const facts =
    (attack.target.facts & target.hand.asksAbout) * FACT_SPAN + (leader.facts & leader.hand.asksAbout);
  const circumstances = facts * 32 + flags;
  const { forecasts } = survey.tables;
  const known = forecasts.get(rating.id, target.rating.id, circumstances);
  return Number.isNaN(known)
    ? forecasts.set(rating.id, target.rating.id, circumstances, gainOf(survey, attack, momentum))
    : known;
}
