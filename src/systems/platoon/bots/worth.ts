import { distance } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { chanceToDamage, chanceToHit, chanceToWreck, meanAmount } from '../odds.ts';
import { armsOf, barTo, shotOf, type Shot } from '../shots.ts';
import type { Board, Unit } from '../state.ts';
import { damageNeed, volleyOf } from '../volleys.ts';

// The captain's scores are in points, like the battle's own.

/** The share of a unit's worth that it keeps down to its last man, since only a whole unit scores. */
const CORE = 0.5;
/** A pin, as a share of its unit's worth. */
export const PIN = 0.07;
/** A pin counts for so much more on a unit that has yet to act. */
const EARLY_PIN = 1.5;
/** Damage that does not wreck a vehicle, as a share of its worth. */
const CRIPPLING = 0.25;
/** An indirect round that misses makes the next likelier, and is counted as so much easier. */
const RANGING = 0.08;

export function worthOf({ kinds }: Content, unit: Unit): number {
  const { entry, men } = kinds[unit.slot]!;
  return entry.cost * (CORE + ((1 - CORE) * unit.men) / men);
}

export function pinWorth(content: Content, unit: Unit): number {
  return PIN * worthOf(content, unit);
}

function power(base: number, exponent: number): number {
  let result = 1;
  for (let times = 0; times < exponent; times++) result *= base;
  return result;
}

function withPassengers(content: Content, { units }: Board, vehicle: Unit): number {
  let worth = worthOf(content, vehicle);
  if (content.kinds[vehicle.slot]!.entry.seats > 0)
    for (const unit of units) if (unit.aboard === vehicle.id) worth += worthOf(content, unit) / 3;
  return worth;
}

/** What a shot is expected to cost its target, in losses and pins. */
export function harmOf(content: Content, board: Board, shot: Shot, pin = PIN): number {
  const { settings, kinds } = content;
  const { target } = shot;
  const { vehicle } = kinds[target.slot]!;
  let losses = 0;
  let unhit = 1;
  let pins = settings.hitPins;
  for (const arm of armsOf(content, shot.shooter)) {
    if (barTo(content, board, shot, arm) !== null) continue;
    const volley = volleyOf(content, shot, arm);
    const lands =
      volley.method === 'flame' ? 1 : chanceToHit(volley.need) + (volley.method === 'indirect' ? RANGING : 0);
    const each = meanAmount(volley.hits);
    const damages = chanceToDamage(damageNeed(volley));
    const wrecks =
      vehicle && damages > 0 ? chanceToWreck(settings, volley.damageValue, volley.penetration) : damages;
    losses += volley.shots * lands * Math.min(target.men, each * (wrecks + CRIPPLING * (damages - wrecks)));
    unhit *= power(1 - lands, volley.shots);
    if (volley.pins !== null) pins = Math.max(pins, meanAmount(volley.pins));
  }
  if (unhit === 1) return 0;
  const share = Math.min(1, losses / target.men);
  const pinning = (1 - unhit) * pins * pin * (target.order === null ? EARLY_PIN : 1);
  return (
    (vehicle ? withPassengers(content, board, target) : worthOf(content, target)) *
    (share + (1 - share) * pinning)
  );
}

/** The men that a shot is expected to kill. */
export function killsOf(content: Content, board: Board, shot: Shot): number {
  return (harmOf(content, board, shot) / (worthOf(content, shot.target) || 1)) * shot.target.men * (1 - PIN);
}

/** The most harm that a unit can do from where it stands. */
export function bestShot(content: Content, board: Board, unit: Unit): number {
  const { range } = content.kinds[unit.slot]!;
  let most = 0;
  for (const enemy of board.units) {
    if (
      enemy.seat === unit.seat ||
      enemy.aboard !== null ||
      distance(unit, enemy) > range + unit.depth + enemy.depth
    )
      continue;
    most = Math.max(most, harmOf(content, board, shotOf(content, unit, enemy, 'fire')));
  }
  return most;
}
