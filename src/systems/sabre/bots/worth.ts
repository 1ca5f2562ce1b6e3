import { bonus } from '../../../content/sums.ts';
import { blowOf, faceBonus, meleeFacts, numbersBonus, type Stance } from '../blows.ts';
import type { Content } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import type { Attack } from '../events.ts';
import type { Unit } from '../state.ts';
import { moraleOf } from '../troops.ts';
import { volleyOf } from '../volleys.ts';

// Worth is in the points that decide a battle. The dice come from the rules' own functions, so house rules are followed.

/** Of what a unit has left: the share that is lost if it flees, and if it is only disordered. */
const ROUT = 0.75;
const DISORDER = 0.15;
/** A round of melee is often followed by another. */
const SECOND_ROUND = 1.25;

export function meanWounds({ dice, long, skill, armour }: Attack): number {
  const hit = skill / SIDES;
  return (dice - long + long * hit) * hit * (1 - armour / SIDES);
}

export function woundWorth({ kinds, settings }: Content, { slot }: Unit): number {
  const { cost, bases } = kinds[slot]!.entry;
  return Math.max(1, cost) / (bases * settings.baseWounds);
}

function woundsLeft({ settings }: Content, { bases, wounds, pending }: Unit): number {
  return Math.max(0, bases * settings.baseWounds - wounds - pending);
}

export function worthOf(content: Content, unit: Unit): number {
  return woundWorth(content, unit) * woundsLeft(content, unit);
}

/** Near enough to the normal curve. `Math.exp` would differ between Node and Chromium. */
function below(deviations: number): number {
  const stretched = deviations * (1 + 0.2 * deviations * deviations);
  return 0.5 + stretched / (2 * Math.sqrt(stretched * stretched + 1.6));
}

/** What a round costs a unit: its wounds, and what follows a heavy defeat. */
function tollOf(content: Content, unit: Unit, wounds: number, beaten: number): number {
  const { lostBasePenalty } = content.settings;
  const left = woundsLeft(content, unit);
  const taken = Math.min(left, wounds * SECOND_ROUND);
  if (unit.nerve === 'fleeing') return woundWorth(content, unit) * left * (1 - ROUT / 2);
  const stands =
    Math.max(
      1,
      moraleOf(content, unit) -
        (lostBasePenalty * 3 * wounds) /
          (content.kinds[unit.slot]!.entry.bases * content.settings.baseWounds),
    ) / SIDES;
  return (
    woundWorth(content, unit) * (taken + (left - taken) * beaten * (stands * DISORDER + (1 - stands) * ROUT))
  );
}

function edgeOf(content: Content, ours: Stance, theirs: Stance): number {
  const { settings, kinds } = content;
  const kind = kinds[ours.unit.slot]!;
  const ability =
    kind.modifiers.length === 0 ? 0 : bonus(kind, 'result', meleeFacts(content, ours, theirs.unit));
  return (
    faceBonus(settings, theirs.face) + numbersBonus(settings, ours.unit.bases, theirs.unit.bases) + ability
  );
}

/** What a melee is worth to the first unit. An enemy that is `busy` with another does not strike back. */
export function meleeWorth(content: Content, ours: Stance, theirs: Stance, busy = false): number {
  const [blow, answer] = [blowOf(content, ours, theirs), blowOf(content, theirs, ours)];
  const [dealt, taken] = [meanWounds(blow), busy ? 0 : meanWounds(answer)];
  const margin = dealt - taken + edgeOf(content, ours, theirs) - edgeOf(content, theirs, ours);
  const spread = Math.sqrt(
    0.3 + dealt * (1 - dealt / (blow.dice || 1)) + taken * (1 - taken / (answer.dice || 1)),
  );
  const heavy = content.settings.narrowLoss + 0.5;
  return (
    tollOf(content, theirs.unit, dealt, below((margin - heavy) / spread)) -
    tollOf(content, ours.unit, taken, below((-margin - heavy) / spread))
  );
}

/** Wounds count for more as they near the loss of a base, and the test that it brings. */
export function volleyWorth(content: Content, unit: Unit, target: Unit): number {
  const wounds = Math.min(woundsLeft(content, target), meanWounds(volleyOf(content, unit, target)));
  const urgency = target.nerve === 'fleeing' ? 0.5 : target.nerve === 'disordered' ? 1.6 : 1.1;
  return (
    wounds *
    woundWorth(content, target) *
    (urgency + 0.15 * ((target.wounds + target.pending) % content.settings.baseWounds))
  );
}

/** A full volley at short range, as when a charge is about to strike home. */
export function closeVolleyWorth(content: Content, unit: Unit, target: Unit): number {
  const { weapon, entry } = content.kinds[unit.slot]!;
  if (!weapon) return 0;
  const armour = Math.max(0, content.kinds[target.slot]!.entry.armour - weapon.pierce);
  const dice = entry.shooting * (unit.formation === 'open' ? unit.bases : Math.min(unit.bases, entry.files));
  return (
    1.3 * meanWounds({ dice, long: 0, skill: entry.skill + weapon.aim, armour }) * woundWorth(content, target)
  );
}
