import { turnBetween, type Degrees } from '../../../field/angle.ts';
import { aheadOf, innerRadius, rightOf } from '../../../field/body.ts';
import { inches, type Length } from '../../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../../field/point.ts';
import { wheelCost } from '../../../field/wheel.ts';
import { profileOf, type AttackKind, type Content } from '../pack/content.ts';
import { movedTo, type Mover } from '../movement.ts';
import type { Unit } from '../state.ts';
import { inArc } from '../versions/arcs.ts';
import { friendBeside, isFlankGuarded, onFlankOf, SIDES } from '../versions/flanks.ts';
import { HALF_TURN } from '../versions/steering.ts';
import { FACT } from '../vocabulary.ts';
import { contactDistance } from './contact.ts';
import { estimate, FROM_BEHIND, FRONTAL } from './estimate.ts';
import { prizesFor, type Prize } from './prizes.ts';
import type { Force } from './force.ts';
import type { Survey } from './survey.ts';

/** In the currency of `TACTICS`, for units that cannot face as they like, and so must be well placed a turn ahead. */
const POSTURE = {
  fearReady: 0.45,
  fearDone: 0.25,
  otherThreats: 0.5,
  /** The share of next turn's best attack that a place is worth, and of a shot that still needs a move or a turn. */
  opening: 0.3,
  laterShot: 0.55,
  /** The share of its march that a shooter can spend on closing, and still come to bear. */
  closing: 0.8,
  pull: 1.3,
  /** A guarded flank, to troops that fight better for it and to others. */
  flank: 2,
  lightFlank: 0.15,
  /** How far it trusts a neighbour that has yet to act to come up beside it. */
  following: 0.9,
};

/** A neighbour follows only a unit that keeps its facing and its lane to within these. */
const IN_STEP = { turn: 12 as Degrees, aside: inches(1.5) };

/** How much of a unit's march is used up in coming round toward a point. */
function tollOfTurning(content: Content, { unit, rating }: Force, from: Pose, point: Point): Length {
  const { steered, gold } = profileOf(content, unit);
  if (!steered) return 0;
  const turn = Math.abs(turnBetween(from.facing, bearing(from, point)));
  const move = rating.march / gold.moves.count;
  if (!content.settings.wheels) return Math.max(0, turn / gold.turn! - 1) * move;
  return Math.min(wheelCost(unit.width, turn), move + wheelCost(unit.width, HALF_TURN - turn));
}

/** Weighs places and facings for a steered unit to end on. */
export class Posture {
  private readonly survey: Survey;
  private readonly own: Force;
  private readonly friends: Unit[];
  private readonly enemies: Force[];
  private readonly prizes: Prize[];
  private readonly future: number;
  private readonly flankWorth: number;
  /** On each side, the neighbour that has yet to act. */
  private readonly followers: (Unit | undefined)[];

  constructor(survey: Survey, { unit, units: near }: Mover, keepsLine: boolean) {
    const { content, view } = survey;
    const { units, turn } = view.board;
    this.survey = survey;
    this.friends = near.filter(({ side }) => side === unit.side);
    this.own = survey.sketch(unit);
    this.enemies = units.filter(({ side }) => side !== unit.side).map((enemy) => survey.sketch(enemy));
    this.prizes = prizesFor(survey, unit);
    this.future = turn < content.settings.turns ? 1 : 0;
    const worth = this.own.hand.asksAbout & FACT.guarded ? POSTURE.flank : POSTURE.lightFlank;
    this.flankWorth = content.guardsFlanks && keepsLine ? worth : 0;
    this.followers = SIDES.map((side) => {
      const friend = this.flankWorth > 0 ? friendBeside(content, units, unit, side) : undefined;
      return friend?.status === 'ready' ? friend : undefined;
    });
  }

  /** `fought` is an enemy that the unit will have attacked there, and that is then half as frightening. */
  score(pose: Pose, fought?: Unit): number {
    const { content } = this.survey;
    const { own } = this;
    const there = movedTo(own.unit, pose, pose.facing);
    const { march, range } = own.rating;
    let [worst, threats, opening, nearest] = [0, 0, 0, Infinity];
    for (const enemy of this.enemies) {
      const { unit, rating } = enemy;
      const apart = distance(pose, unit) - contactDistance(there, unit);
      const short = Math.max(0, apart - 0.7 * range);
      if (short < nearest)
        nearest = Math.min(
          nearest,
          short + (short > 0 || range === 0 ? tollOfTurning(content, own, pose, unit) : 0),
        );
      if (apart <= march + range) opening = Math.max(opening, this.chance(own, there, enemy, unit, apart));
      if (apart > rating.march + rating.range) continue;
      const fear = unit.status === 'ready' ? POSTURE.fearReady : this.future * POSTURE.fearDone;
      const threat = this.chance(enemy, unit, own, there, apart) * fear * (unit === fought ? 0.5 : 1);
      worst = Math.max(worst, threat);
      threats += threat;
    }
    const prospects = POSTURE.opening * opening - (POSTURE.pull * nearest) / Math.max(1, march);
    const danger = worst + POSTURE.otherThreats * (threats - worst);
    return this.prizeAt(pose) + this.lineAt(there) + this.future * prospects - danger;
  }

  /** About what one unit's best attack on another would gain, from where each stands. */
  private chance(attacker: Force, from: Unit, target: Force, at: Unit, apart: Length): number {
    const { content } = this.survey;
    const { march, range } = attacker.rating;
    const how = onFlankOf(content, at, from) ? FROM_BEHIND : FRONTAL;
    const gain = (kind: AttackKind): number =>
      Math.max(0, estimate(this.survey, kind, attacker, target, how));
    const reach = march - tollOfTurning(content, attacker, from, at);
    const charge = apart <= reach ? gain('melee') : 0;
    if (range === 0 || apart > range + Math.max(0, reach) * POSTURE.closing) return charge;
    const { arc } = profileOf(content, from).gold;
    const bears = apart <= range && (!arc || inArc(arc, from, at));
    return Math.max(charge, gain('shoot') * (bears ? 1 : POSTURE.laterShot));
  }

  /** A30: each flank that is guarded, or soon will be, and as much again for both. */
  private lineAt(there: Unit): number {
    if (this.flankWorth === 0) return 0;
    const { content } = this.survey;
    const { unit } = this.own;
    const inStep =
      Math.abs(turnBetween(unit.facing, there.facing)) <= IN_STEP.turn &&
      Math.abs(rightOf(unit, there)) <= IN_STEP.aside;
    const [left, right] = SIDES.map((side, index) => {
      const follower = this.followers[index];
      if (follower && inStep && aheadOf(follower, there) <= this.survey.sketch(follower).rating.march)
        return POSTURE.following;
      return isFlankGuarded(content, this.friends, there, side) ? (follower ? POSTURE.following : 1) : 0;
    }) as [number, number];
    return this.flankWorth * (left + right + left * right);
  }

  private prizeAt(at: Point): number {
    const holding = inches(this.survey.content.settings.objectiveRadius) + innerRadius(this.own.unit);
    let best = 0;
    for (const { at: prize, worth } of this.prizes) {
      const short = distance(at, prize) - holding;
      const share = short <= 0 ? 1 : this.future / (2 + (2 * short) / Math.max(1, this.own.rating.march));
      best = Math.max(best, worth * share);
    }
    return best;
  }
}
