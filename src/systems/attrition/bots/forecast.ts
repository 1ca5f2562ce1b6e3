import { attackOf, extraHits } from '../attacks.ts';
import { withBonus } from '../dice.ts';
import { hitsOnLoser, victor } from '../melee.ts';
import { moraleNumber } from '../morale.ts';
import type { AttackKind, Content, Triple } from '../pack/content.ts';
import type { Settings } from '../settings/index.ts';
import { attackingSide, defendingSide, type Side } from './sides.ts';
import type { Force } from './force.ts';
import { LOSS_ROW, type Tables } from './tables.ts';

/** What one unit stands to lose in one attack. */
class Exposure {
  private readonly settings: Settings;
  private readonly losses: Float64Array;
  private readonly worth: Triple;
  private readonly moraleIcons: Triple;
  private readonly stake: number;
  private readonly flank: boolean;
  private readonly routs: boolean;
  private readonly hitsTaken: number;
  private readonly morale: number;
  // What the last number of hits asked about came to, since the margin changes more often.
  private hits = -1;
  private worthLost = 0;
  private moraleLeft = 0;

  constructor(settings: Settings, { force, stance }: Side, enemy: Side, flank: boolean) {
    this.settings = settings;
    this.losses = stance.losses;
    this.worth = force.rating.worth;
    this.moraleIcons = force.hand.morale;
    this.stake = force.stake;
    this.flank = flank;
    this.routs = settings.failedMorale === 'rout';
    this.hitsTaken = stance.hitsTaken + force.unit.carried;
    this.morale = stance.morale + enemy.enemyMorale;
  }

  cost(hits: number, margin: number): number {
    if (hits !== this.hits) this.absorb(hits);
    const { worthLost } = this;
    const short = moraleNumber(this.settings, margin, this.flank) - this.moraleLeft;
    if (short <= 0) return worthLost;
    return (
      worthLost + (short < 1 ? short : 1) * (this.routs || short === Infinity ? this.stake - worthLost : 1)
    );
  }

  /** Cards are drawn at random, so each counts as the average of its colour. */
  private absorb(hits: number): void {
    const { losses, worth, moraleIcons: icons } = this;
    const row = Math.min(withBonus(hits, this.hitsTaken) * LOSS_ROW, losses.length - LOSS_ROW);
    const green = losses[row]!;
    const blue = losses[row + 1]!;
    const red = losses[row + 2]!;
    this.hits = hits;
    this.worthLost = green * worth[0] + blue * worth[1] + red * worth[2];
    this.moraleLeft = this.morale - green * icons[0] - blue * icons[1] - red * icons[2] + losses[row + 3]!;
  }
}

function volleyGain(tables: Tables, shooters: Side, target: Side, flank: boolean): number {
  const exposure = new Exposure(tables.settings, target, shooters, flank);
  const { chances, fewest } = shooters.odds(tables);
  let gain = 0;
  for (let index = 0; index < chances.length; index++)
    gain += chances[index]! * exposure.cost(withBonus(fewest + index, shooters.bonus), 0);
  return gain;
}

/** The expected cost to one side of losing, and the chance of it, over every pair of rolls. */
function defeat(tables: Tables, loser: Side, winner: Side, flank: boolean): { cost: number; chance: number } {
  const { settings } = tables;
  const exposure = new Exposure(settings, loser, winner, flank);
  const { chances: winning, fewest: lowest } = winner.odds(tables);
  const { chances: losing, atMost, fewest } = loser.odds(tables);
  const least = withBonus(fewest, loser.bonus);
  let cost = 0;
  let chance = 0;
  let beaten = -1;
  for (let high = 0; high < winning.length; high++) {
    const more = withBonus(lowest + high, winner.bonus);
    while (
      beaten + 1 < losing.length &&
      victor(more, withBonus(fewest + beaten + 1, loser.bonus)) === 'attacker'
    )
      beaten++;
    if (beaten < 0) continue;
    chance += winning[high]! * atMost[beaten]!;
    // From the narrowest defeat down, until one costs as much as the widest: those between cost the same.
    const widest = exposure.cost(hitsOnLoser(settings, more, least), more - least);
    let low = beaten;
    for (; low > 0; low--) {
      const fewer = withBonus(fewest + low, loser.bonus);
      const narrower = exposure.cost(hitsOnLoser(settings, more, fewer), more - fewer);
      if (narrower === widest) break;
      cost += winning[high]! * losing[low]! * narrower;
    }
    cost += winning[high]! * atMost[low]! * widest;
  }
  return { cost, chance };
}

function meleeGain(tables: Tables, ours: Side, theirs: Side, flank: boolean): number {
  const won = defeat(tables, theirs, ours, flank);
  const lost = defeat(tables, ours, theirs, false);
  return (
    won.cost - lost.cost - (1 - lost.chance) * ours.stance.tiring + (1 - won.chance) * theirs.stance.tiring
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
  const ours = attackingSide(tables, attack, attackers);
  const theirs = defendingSide(tables, attack, target);
  const extra = extraHits(content.settings, attackers.length, momentum);
  ours.bonus += extra.momentum + extra.joint;
  return kind === 'shoot'
    ? volleyGain(tables, ours, theirs, attack.flank)
    : meleeGain(tables, ours, theirs, attack.flank);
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
  const share = (side: Side): number => side.odds(tables).atMost.at(-1)!;
  return (
    share(attackingSide(tables, attack, attackers)) *
    (kind === 'melee' ? share(defendingSide(tables, attack, target)) : 1)
  );
}
