import { attackOf, extraHits, type Attack, type Holder } from '../attacks.ts';
import { GREEN, SHADES, type Triple } from '../content.ts';
import { strikeOf, withBonus } from '../dice.ts';
import { bonusAt, type Party } from '../hands.ts';
import type { Absorbed } from '../losses.ts';
import { hitsOnLoser, victor } from '../melee.ts';
import { moraleNumber } from '../morale.ts';
import type { Settings } from '../settings/index.ts';
import { colouredCards, type AttackKind } from '../state.ts';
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
    const { unit, hand, worth } = this.force;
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
  return due <= 0 ? 0 : (due * survey.force(party.unit).worth[GREEN]) / greens;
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
  const [winning, losing] = [theirs.odds.chances, ours.odds.chances];
  let [cost, chance] = [0, 0];
  for (let high = 0; high < winning.length; high++) {
    const more = withBonus(theirs.odds.fewest + high, theirs.bonus);
    for (let low = 0; low < losing.length; low++) {
      const fewer = withBonus(ours.odds.fewest + low, ours.bonus);
      if (victor(more, fewer) !== 'attacker') break;
      const both = winning[high]! * losing[low]!;
      cost += both * loser.cost(hitsOnLoser(settings, more, fewer), more - fewer);
      chance += both;
    }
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

/** What an attack can be expected to cost the target, less what it costs the attackers. */
export function forecast(
  survey: Survey,
  kind: AttackKind,
  attackers: readonly Holder[],
  target: Holder,
  momentum = false,
): number {
  const attack = attackOf(survey.content, kind, attackers, target);
  const dice = diceOf(survey, attack.attackers, kind);
  const extra = extraHits(survey.content.settings, attackers.length, momentum);
  dice.bonus += extra.momentum + extra.joint;
  return kind === 'shoot' ? volleyGain(survey, attack, dice) : meleeGain(survey, attack, dice);
}
