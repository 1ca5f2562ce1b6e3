import type { Facts } from '../../content/abilities.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { turnBetween } from '../../field/angle.ts';
import { gap, type Body } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import { bearing, type Point, type Pose } from '../../field/point.ts';
import type { Cover } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import type { Arm } from './kinds.ts';
import { against, lineBetween, refuse } from './refusals.ts';
import { coverFrom, sees } from './sight.ts';
import type { Board, Unit } from './state.ts';
import type { Manner } from './terms.ts';
import { FACT } from './vocabulary.ts';

/** One unit shooting at another, each from a place where it may not yet be. */
export interface Shot {
  shooter: Unit;
  from: Body;
  target: Unit;
  at: Body;
  manner: Manner;
  range: Length;
  seen: boolean;
  cover: Cover;
}

/** A vehicle's front and rear are each this many degrees to either side. */
const QUARTER = 45;

export function shotOf(
  content: Content,
  shooter: Unit,
  target: Unit,
  manner: Manner,
  from: Body = shooter,
  at: Body = target,
): Shot {
  const seen = sees(content, from, at);
  return {
    shooter,
    from,
    target,
    at,
    manner,
    range: Math.max(0, gap(from, at)),
    seen,
    cover: seen ? coverFrom(content, at, from) : 'none',
  };
}

/** P8: which of a vehicle's faces is toward a point. */
export function faceToward(vehicle: Pose, point: Point): 'front' | 'side' | 'rear' {
  const off = Math.abs(turnBetween(vehicle.facing, bearing(vehicle, point)));
  return off <= QUARTER ? 'front' : off >= 180 - QUARTER ? 'rear' : 'side';
}

export function factsOf(content: Content, shot: Shot): Facts {
  const { manner } = shot;
  return (
    (manner === 'fire'
      ? FACT.standing
      : manner === 'advance'
        ? FACT.advancing
        : manner === 'ambush'
          ? FACT.ambushing
          : 0) |
    (shot.range <= content.settings.pointBlank * INCH ? FACT.pointBlank : 0) |
    (shot.cover === 'none' ? 0 : FACT.inCover) |
    (faceToward(shot.at, shot.from) === 'front' ? FACT.fromFront : 0) |
    (content.kinds[shot.target.slot]!.vehicle ? FACT.againstVehicle : FACT.againstMen)
  );
}

export function armsOf({ kinds }: Content, unit: Unit): readonly Arm[] {
  return kinds[unit.slot]!.arms[unit.men]!;
}

/** P9: an officer on foot sees the target for it. */
function isSpotted(content: Content, { units }: Board, { shooter, at }: Shot): boolean {
  const { spotters } = content.settings;
  if (spotters === 'nobody') return false;
  for (const unit of units) {
    if (
      unit.seat === shooter.seat &&
      unit.aboard === null &&
      (spotters === 'anyone' || content.kinds[unit.slot]!.entry.role === 'officer') &&
      sees(content, unit, at)
    )
      return true;
  }
  return false;
}

/** P9: indirect fire needs a Fire order, and room for the shell to rise. */
export function mayLob({ manner, range }: Shot, arm: Arm): boolean {
  return (arm.fire === 'indirect' || arm.fire === 'either') && manner === 'fire' && range >= arm.leastRange;
}

/** In the order that a player would most want to hear of them. */
const BARS = {
  outOfArc: 'P9',
  fixed: 'P3',
  indirectOnly: 'P9',
  tooClose: 'P9',
  noSight: 'P7',
  beyondRange: 'P9',
  tooLight: 'P8',
} as const;

/** What stops one weapon from joining in a shot, if anything. */
export function barTo(content: Content, board: Board, shot: Shot, arm: Arm): keyof typeof BARS | null {
  const { vehicle, entry } = content.kinds[shot.shooter.slot]!;
  if (content.kinds[shot.target.slot]!.armoured && arm.penetration === 0 && !arm.blast) return 'tooLight';
  if (shot.range > arm.range) return 'beyondRange';
  if (!shot.seen && !(mayLob(shot, arm) && isSpotted(content, board, shot))) return 'noSight';
  if (arm.fire === 'indirect' && !mayLob(shot, arm))
    return shot.manner === 'fire' ? 'tooClose' : 'indirectOnly';
  if (arm.fixed && !vehicle && shot.manner === 'advance') return 'fixed';
  return entry.turretless && faceToward(shot.from, shot.at) !== 'front' ? 'outOfArc' : null;
}

export function canShoot(content: Content, board: Board, shot: Shot): boolean {
  for (const arm of armsOf(content, shot.shooter)) if (barTo(content, board, shot, arm) === null) return true;
  return false;
}

/** A shot is refused when no weapon can join in it, with the reason of the one that comes nearest. */
export function shotRefusal(content: Content, board: Board, shot: Shot): Refusal | null {
  if (canShoot(content, board, shot)) return null;
  const arms = armsOf(content, shot.shooter);
  for (const reason of Object.keys(BARS) as (keyof typeof BARS)[]) {
    const barred = arms.filter((arm) => barTo(content, board, shot, arm) === reason);
    if (barred.length === 0) continue;
    const limit =
      reason === 'tooClose' ? barred[0]!.leastRange : Math.max(...barred.map(({ range }) => range));
    return refuse(reason, BARS[reason], {
      ...lineBetween(shot.from, shot.at),
      ...against(content, shot.range, limit),
    });
  }
  return refuse('unarmed', 'P9');
}
