import { best } from '../../bots/best.ts';
import { compass, turnBetween, wheeled, type Degrees } from '../../field/angle.ts';
import { aheadOf, bodyAt, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { poseOf } from '../../field/path.ts';
import { bearing, distance, type Point, type Pose } from '../../field/point.ts';
import { wheel, wheelCost, wheelToward, wheelWithin } from '../../field/wheel.ts';
import type { Content } from './pack/content.ts';
import { affordable, firstMet, furthestStand, keepAway, lineCost, standingRefusal } from './ground.ts';
import { ABOUT, allowanceOf, HOMEWARD, roomToWheel } from './movement.ts';
import type { Board, Unit } from './state.ts';
import type { Order } from './terms.ts';
import { paceOf, percentOf } from './troops.ts';

/** A point this near is where the unit already stands. */
const SAME_PLACE: Length = 30;
/** A smaller wheel is not worth a leg. */
const LEAST_WHEEL: Degrees = 3;
/** A point further off straight ahead than this is better reached without turning, if it can be. */
const SIDEWAYS: Degrees = 60;
/** A degree of facing missed is as bad as this much ground. */
const DEGREE: Length = 25;

/** Finds the moves that bring one unit nearest to where it is wanted. */
export class Pathfinder {
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;

  constructor(content: Content, board: Board, unit: Unit) {
    this.content = content;
    this.board = board;
    this.unit = unit;
  }

  /** The different ways toward a point that its order allows, the best first. */
  ways(order: Order | null, point: Point, facing?: Degrees): Pose[][] {
    const { unit } = this;
    if (order !== 'move' || unit.formation === 'open')
      return [this.direct(order, point, facing)].filter((legs) => legs.length > 0);
    const pace = paceOf(this.content, unit);
    const off =
      distance(unit, point) <= SAME_PLACE ? 0 : Math.abs(turnBetween(unit.facing, bearing(unit, point)));
    const ways = [this.march(unit, pace, point, facing)];
    if (off > SIDEWAYS / 2) ways[off > SIDEWAYS ? 'unshift' : 'push'](this.shuffle(pace, point));
    if (off > 90 || (facing !== undefined && Math.abs(turnBetween(unit.facing, facing)) > 90)) {
      const about = bodyAt(unit, unit, compass(unit.facing + ABOUT));
      const left = pace - percentOf(pace, this.content.settings.aboutFacePercent);
      ways.push([poseOf(about), ...this.march(about, left, point, facing)]);
    }
    const miss = (legs: readonly Pose[]): number => {
      const end = legs.at(-1)!;
      const astray =
        distance(end, point) +
        (facing === undefined ? 0 : DEGREE * Math.abs(turnBetween(end.facing, facing)));
      return Math.round(astray / (4 * SAME_PLACE));
    };
    return ways.filter((legs) => legs.length > 0).sort((a, b) => miss(a) - miss(b));
  }

  /** A wheel on the spot, as far as a full move pays for. */
  wheelTo(facing: Degrees): Pose[] {
    const end = this.wheeling(
      this.unit,
      turnBetween(this.unit.facing, facing),
      paceOf(this.content, this.unit),
    );
    return end && this.canStand(end) ? [poseOf(end)] : [];
  }

  private canStand(at: Body): boolean {
    return !standingRefusal(this.content, this.board, this.unit, at, keepAway(this.content));
  }

  private slide(from: Body, heading: Degrees, most: Length): Body | null {
    const { content, board, unit } = this;
    const { length } = firstMet(content, board, unit, from, heading, most);
    return furthestStand(content, board, unit, from, heading, length, keepAway(content));
  }

  private wheeling(from: Body, wanted: Degrees, allowance: Length): Body | null {
    if (Math.abs(wanted) < LEAST_WHEEL) return null;
    const turn = roomToWheel(
      this.board,
      this.unit,
      from,
      wheelWithin(from.width, Math.max(1 - ABOUT, Math.min(ABOUT - 1, wanted)), allowance),
    );
    return turn === 0 ? null : wheel(from, turn);
  }

  /** One straight move: in open order, on Defend or Charge, or with no order. */
  private direct(order: Order | null, point: Point, wanted?: Degrees): Pose[] {
    const { content, unit } = this;
    const far = distance(unit, point);
    const heading =
      order === null
        ? wheeled(content.homes[unit.seat]!, bearing(unit, point), HOMEWARD - 1)
        : bearing(unit, point);
    const facing =
      order === null
        ? unit.facing
        : this.standingFacing(wanted ?? (far > SAME_PLACE && order === 'move' ? heading : unit.facing));
    const length = far > SAME_PLACE ? Math.min(far, allowanceOf(content, unit, order) - 1) : 0;
    const turned = bodyAt(unit, unit, facing);
    const end =
      this.slide(turned, heading, length) ??
      (facing === unit.facing ? null : this.canStand(turned) ? turned : this.slide(unit, heading, length));
    return end ? [poseOf(end)] : [];
  }

  private standingFacing(wanted: Degrees): Degrees {
    const { formation, facing } = this.unit;
    if (formation === 'open') return wanted;
    const facings = [wheeled(facing, wanted, this.content.settings.standingTurn), compass(facing + ABOUT)];
    return best(facings, (each) => -Math.abs(turnBetween(each, wanted)))!;
  }

  private shuffle(allowance: Length, point: Point): Pose[] {
    const { content, unit } = this;
    const heading = bearing(unit, point);
    const most = affordable(
      content,
      unit,
      unit,
      heading,
      Math.floor(allowance / content.settings.shuffleCost),
    );
    const end = this.slide(unit, heading, Math.min(most, distance(unit, point)));
    return end ? [poseOf(end)] : [];
  }

  /** Where to march to, so that a last wheel to a facing ends on the point. */
  private beforeLastWheel(from: Body, point: Point, facing: Degrees): Point {
    let aim = point;
    for (let pass = 0; pass < 3; pass++) {
      const heading = compass(from.facing + (wheelToward(from, aim) ?? 0));
      const after = wheel(bodyAt(from, aim, heading), turnBetween(heading, facing));
      aim = { x: aim.x + point.x - after.x, y: aim.y + point.y - after.y };
    }
    return aim;
  }

  /** Close order wheels toward the point, marches, and wheels again to the facing, which has first call on its move. */
  private march(start: Body, allowance: Length, point: Point, facing?: Degrees): Pose[] {
    const { content, unit } = this;
    const aim = facing === undefined ? point : this.beforeLastWheel(start, point, facing);
    const legs: Body[] = [];
    let [from, left] = [start, allowance];
    const turn = (wanted: Degrees): void => {
      const end = this.wheeling(from, wanted, left);
      if (!end) return;
      left -= wheelCost(from.width, turnBetween(from.facing, end.facing));
      legs.push((from = end));
    };
    if (facing === undefined || aheadOf(start, aim) > start.depth / 2) turn(wheelToward(start, aim) ?? 0);
    const kept = facing === undefined ? 0 : wheelCost(from.width, turnBetween(from.facing, facing));
    const length = Math.min(
      Math.floor(aheadOf(from, aim)),
      affordable(content, unit, from, from.facing, left - kept),
    );
    const marched = length > SAME_PLACE ? this.slide(from, from.facing, length) : null;
    if (marched) {
      left -= lineCost(content, unit, from, marched);
      legs.push((from = marched));
    }
    if (facing !== undefined) turn(turnBetween(from.facing, facing));
    while (legs.length > 0 && legs.at(-1) !== marched && !this.canStand(legs.at(-1)!)) legs.pop();
    return legs.map(poseOf);
  }
}
