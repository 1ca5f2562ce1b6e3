import type { Plan, Planner } from '../../../contract/presenter.ts';
import { reachOutlines } from '../../../contract/reach.ts';
import { aimBetween, isLegal } from '../../../contract/telling/plans.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import type { Degrees } from '../../../field/angle.ts';
import { bodyAt, gap, gapToPoint, innerRadius, outerRadius, type Body } from '../../../field/body.ts';
import { FACES } from '../../../field/contact.ts';
import { INCH, toInches, type Length } from '../../../field/length.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { activeIn, actRefusal, type Action } from '../activation.ts';
import { advanceOn, chargeRoute, firingRoute, flushWith, isSteered, THOROUGH } from '../approaches.ts';
import { outflanks, rangeOf, type Holder } from '../attacks.ts';
import { sum } from '../../../dice/chance.ts';
import { profileOf, type AttackKind } from '../pack/content.ts';
import { afterMoves, measure, poseOf, type Mover } from '../movement.ts';
import { deedActions } from '../options/activation.ts';
import { preview } from '../preview.ts';
import { furthest, routeTo } from '../routes.ts';
import { findUnit, type Unit, type View } from '../state.ts';
import { dressed } from '../versions/flanks.ts';
import { PASS_CARD } from '../versions/passing.ts';
import { marchToward } from './detours.ts';
import { featPlans, featsToward } from './feat-plans.ts';
import { attackNotes, moveNotes, oddsOf } from './forecast.ts';
import type { Phrases } from './phrases.ts';
import { dressingLegs, steeredLegs, steeredReach } from './steered-plans.ts';
import { versionNotes } from './version-notes.ts';

/** A ghost this near an enemy snaps into contact. */
const SNAP: Length = INCH / 2;
/** A drag shorter than this keeps the unit's facing. */
const NUDGE: Length = INCH;
const FIRING_ANGLES = [0, 20, -20, 40, -40, 60, -60, 90, -90];

/** A drag that only just passes the end of a move snaps back to it, and spares the next. */
function withoutSliver(legs: Pose[]): Pose[] {
  const [before, last] = legs.slice(-2);
  return before && last && before.facing === last.facing && distance(before, last) <= SNAP
    ? legs.slice(0, -1)
    : legs;
}

/** Plans the active unit's answers, from its player's view. */
export class ActivationPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly view: View;
  private readonly holder: Holder;
  private readonly mover: Mover;

  constructor(phrases: Phrases, view: View) {
    this.phrases = phrases;
    this.view = view;
    ({ holder: this.holder, mover: this.mover } = activeIn(phrases.content, view));
  }

  to(point: Point, facing?: Degrees): Plan[] {
    const plans = this.moves(point, facing);
    return [
      ...(facing === undefined ? featsToward(this.phrases, this.view, this.mover, point) : []),
      ...plans,
    ];
  }

  private moves(point: Point, facing?: Degrees): Plan[] {
    const { words } = this.phrases;
    const { unit } = this.mover;
    const heading = distance(unit, point) < NUDGE ? unit.facing : bearing(unit, point);
    const wanted = bodyAt(unit, point, facing ?? heading);
    const contact = facing === undefined ? this.snapped(wanted) : null;
    const legs =
      contact?.legs ??
      (isSteered(this.mover)
        ? steeredLegs(this.mover, point, facing)
        : withoutSliver(
            routeTo(this.mover, wanted, THOROUGH) ?? marchToward(this.mover, wanted, wanted.facing),
          ));
    if (legs.length === 0) {
      const attempt = this.plan(
        [poseOf(bodyAt(unit, furthest(this.mover, unit, point), wanted.facing))],
        null,
        words.say('plan.move', { length: toInches(distance(unit, point)) }),
      );
      return [
        this.mover.moves > 0
          ? attempt
          : { ...attempt, refusal: { reason: 'tooManyMoves', rule: 'A12', about: { most: 0 } } },
      ];
    }
    const length = this.lengthOf(legs);
    const move = this.plan(
      legs,
      null,
      length === 0 ? words.say('plan.turn') : words.say('plan.move', { length }),
    );
    const others = [
      ...(contact ? [this.attack(legs, 'melee', contact.enemy)] : []),
      this.plan(legs, 'finish', words.say('plan.moveAndFinish')),
      ...this.reserve(legs, words.say('plan.moveAndReserve')),
    ];
    return [move, ...others.filter(isLegal)];
  }

  against(piece: string): Plan[] {
    const { content, words } = this.phrases;
    const { mover, holder } = this;
    const enemy = findUnit(this.view.board, piece);
    if (!enemy || enemy.side === mover.unit.side) return enemy ? this.passing(enemy) : [];
    const shoots = rangeOf(content, holder) > 0;
    if (this.view.board.active!.attacked) return [this.attack([], shoots ? 'shoot' : 'melee', enemy)];

    const charge = chargeRoute(mover, enemy, THOROUGH);
    const firing =
      shoots && !(charge?.length === 0) ? firingRoute(mover, holder, enemy, FIRING_ANGLES) : null;
    const plans = [
      ...(firing ? [this.attack(firing, 'shoot', enemy)] : []),
      ...(charge ? [this.attack(charge, 'melee', enemy)] : []),
    ];
    // Troops that fight far better than they shoot are offered the charge first.
    if (sum(holder.hand.melee) > 2 * sum(holder.hand.shoot)) plans.reverse();
    if (charge?.length) plans.push(...this.reserve(charge, words.say('plan.contactAndReserve')));
    if (plans.length > 0) return plans;

    const legs = isSteered(mover)
      ? advanceOn(mover, enemy)
      : marchToward(mover, enemy, bearing(mover.unit, enemy));
    const attempt = this.attack(legs, shoots && sum(holder.hand.shoot) > 0 ? 'shoot' : 'melee', enemy);
    if (legs.length === 0 || !attempt.refusal) return [attempt];
    const advance = this.plan(legs, 'finish', words.say('plan.advance', { length: this.lengthOf(legs) }));
    if (advance.refusal) return [attempt];
    return [
      { ...advance, notes: [{ text: words.say('note.outOfReach'), rule: 'A14' }, ...advance.notes] },
      attempt,
    ];
  }

  inPlace(): Plan[] {
    const { words } = this.phrases;
    const dressing = this.mover.content.settings.wheels ? dressingLegs(this.mover) : [];
    // A16: a reserve follows a move, which may be one on the spot.
    const legs =
      this.view.board.active!.movesMade === 0 && this.mover.moves > 0 ? [poseOf(this.mover.unit)] : [];
    return [
      ...featPlans(this.phrases, this.view, this.mover, []),
      ...(dressing.length > 0 ? [this.plan(dressing, 'finish', words.say('plan.dress'))] : []),
      ...this.reserve(legs, words.say('plan.reserve')),
      this.plan([], 'finish', words.say('plan.finish')),
    ];
  }

  reach(): { outline: Point[]; length: Length }[] {
    const { mover } = this;
    if (isSteered(mover)) return steeredReach(mover);
    return reachOutlines(mover.unit, mover.moves, {
      field: profileOf(mover.content, mover.unit).field,
      radius: innerRadius(mover.unit),
      stride: (from, heading) => furthest(mover, from, travel(from, heading, 2 * mover.reach)),
    }).map((outline, made) => ({ outline, length: (made + 1) * mover.reach }));
  }

  /** The route into contact with an enemy that a ghost is on or next to, at the face nearest the ghost. */
  private snapped(ghost: Body): { legs: Pose[]; enemy: Unit } | null {
    const { mover } = this;
    const near = mover.units.filter((other) => other.side !== mover.unit.side && gap(ghost, other) <= SNAP);
    const enemy = near.sort((a, b) => gapToPoint(a, ghost) - gapToPoint(b, ghost))[0];
    if (!enemy) return null;
    const poses = FACES.map((face) => flushWith(mover.unit, enemy, face, ghost));
    const nearest = poses.sort((a, b) => distance(ghost, a) - distance(ghost, b))[0]!;
    const aimed =
      !isSteered(mover) && distance(ghost, nearest) < outerRadius(ghost)
        ? routeTo(mover, nearest, THOROUGH)
        : null;
    const legs = aimed ?? chargeRoute(mover, enemy, THOROUGH);
    return legs?.length ? { legs, enemy } : null;
  }

  private lengthOf(legs: readonly Pose[]): number {
    return toInches(measure(this.phrases.content, [this.mover.unit, ...legs]).length);
  }

  private plan(
    legs: Pose[],
    action: Action | typeof PASS_CARD | null,
    label: string,
    target: string | null = null,
  ): Plan {
    const answer: MoveAnswer = { legs, action, target };
    const refusal = actRefusal(this.phrases.content, this.view, answer);
    return {
      answer,
      label,
      notes: [
        ...moveNotes(this.phrases, this.mover, legs),
        ...versionNotes(this.phrases, this.view.board, this.mover, legs),
      ],
      ...(refusal && { refusal }),
    };
  }

  /** A30: for a tap on a friend. One that is no neighbour, or needs no card, is only looked at. */
  private passing(friend: Unit): Plan[] {
    const { content, words } = this.phrases;
    const cards = this.view.hands[this.mover.unit.slot]!;
    if (!deedActions(content, this.view.board, this.mover.unit, cards).includes(PASS_CARD)) return [];
    const plan = this.plan([], PASS_CARD, words.say('plan.passCard'), friend.id);
    return plan.refusal
      ? []
      : [{ ...plan, caption: words.say('caption.passCard', { target: this.phrases.unit(friend.id) }) }];
  }

  /** Offered only while a friend has yet to act, and so could call on it. */
  private reserve(legs: Pose[], label: string): Plan[] {
    const { unit, units } = this.mover;
    const wanted = units.some(
      (other) => other.side === unit.side && other.id !== unit.id && other.status === 'ready',
    );
    const plan = this.plan(legs, 'reserve', label);
    return wanted && !plan.refusal ? [plan] : [];
  }

  private attack(legs: Pose[], kind: AttackKind, enemy: Unit): Plan {
    const { content, units } = this.mover;
    const unit = dressed(content, units, afterMoves(units, this.mover.unit, legs));
    const charge = outflanks(content, unit, enemy) ? 'plan.chargeFlank' : 'plan.charge';
    const [inPlace, moving] =
      kind === 'shoot' ? (['plan.shoot', 'plan.moveAndShoot'] as const) : (['plan.fight', charge] as const);
    const plan = this.plan(
      legs,
      kind,
      this.phrases.words.say(legs.length === 0 ? inPlace : moving),
      enemy.id,
    );
    if (kind === 'shoot') plan.aim = aimBetween(unit, enemy);
    if (plan.refusal) return plan;
    const { phrases, view } = this;
    plan.notes.push(...attackNotes(phrases, view, { unit, hand: this.holder.hand }, kind, enemy));
    plan.odds = () => oddsOf(phrases.words, preview(phrases.content, view, unit, kind, enemy));
    return plan;
  }
}
