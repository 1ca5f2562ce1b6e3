import { bestFew } from '../../../bots/best.ts';
import type { Plan, Planner } from '../../../contract/presenter.ts';
import { isLegal, runOrWalk } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import type { Degrees } from '../../../field/angle.ts';
import { gap } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { pathLength } from '../../../field/path.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../../field/point.ts';
import { harmOf } from '../bots/worth.ts';
import { contactBar, endOf } from '../legality.ts';
import { paceOf } from '../movement.ts';
import { routeAlong, routeToContact, wayTo } from '../routes.ts';
import { canShoot, shotOf } from '../shots.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import type { Order, Pace } from '../terms.ts';
import type { Phrases } from './phrases.ts';
import { obeying, planOf } from './plan.ts';

const RAY: Degrees = 4;
/** A move that is too long, or that ends somewhere it cannot, is shortened by so much at a time. */
const SNAP: Length = Math.round(INCH / 4);
const MOST_TARGETS = 2;
const FAR: Length = 100 * INCH;

/** Plans one unit's order. */
export class OrderPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly board: Board;
  private readonly unit: Unit;

  constructor(phrases: Phrases, board: Board, question: Move) {
    this.phrases = phrases;
    this.board = board;
    this.unit = findUnit(board, question.piece)!;
  }

  to(point: Point, facing?: Degrees): Plan[] {
    const { unit } = this;
    const attempt = [{ x: point.x, y: point.y, facing: facing ?? bearing(unit, point) }];
    if (unit.immobilised) return [this.plan('advance', attempt)];
    if (distance(unit, point) <= SNAP)
      return this.advances([{ x: unit.x, y: unit.y, facing: facing ?? unit.facing }]);
    const advance = this.route('advance', point, facing);
    const run = this.route('run', point, facing);
    const gain = run ? pathLength(unit, run) - pathLength(unit, advance ?? []) : 0;
    const plans = runOrWalk(
      gain,
      run && gain > SNAP ? [this.plan('run', run)] : [],
      advance ? this.advances(advance) : [],
    );
    return plans.length > 0 ? plans : [this.plan('advance', attempt)];
  }

  against(piece: string): Plan[] {
    const { board, unit } = this;
    const { content } = this.phrases;
    const target = findUnit(board, piece);
    if (!target || target === unit) return [];
    const open = target.aboard === null && !unit.immobilised;
    const contact =
      open && !contactBar(content, board, unit, target) && routeToContact(content, board, unit, target);
    const closing = contact ? [this.plan('run', contact, target)] : [];
    if (target.seat === unit.seat) return closing;
    const fire = this.plan('fire', [], target);
    const advance = open
      ? this.approaches(target)
          .map((legs) => this.plan('advance', legs, target))
          .find(isLegal)
      : undefined;
    const plans = [fire, ...(advance ? [advance] : []), ...closing].filter(isLegal);
    return plans.length > 0 ? plans : [fire];
  }

  inPlace(): Plan[] {
    return (['ambush', 'rally', 'down'] as const).map((order) => this.plan(order, [])).filter(isLegal);
  }

  /** Where an Advance can end, and a Run, over the ground as it lies. */
  reach(): { outline: Point[]; length: Length }[] {
    const { unit } = this;
    const { content } = this.phrases;
    if (unit.immobilised) return [];
    const alone = { ...this.board, units: [unit] };
    const furthest = (pace: Pace, heading: Degrees): Point | undefined =>
      routeAlong(content, alone, unit, pace, [travel(unit, heading, FAR)], 2 * SNAP)?.at(-1);
    const headings = Array.from({ length: 360 / RAY }, (_, ray) => ray * RAY);
    const near = headings.map((heading) => furthest('advance', heading) ?? unit);
    const far = near.map((point, ray) => {
      const run = furthest('run', headings[ray]!);
      return run && distance(unit, run) > distance(unit, point) ? run : point;
    });
    return [near, far].map((points, index) => ({
      outline: points.map(({ x, y }) => ({ x, y })),
      length: paceOf(content, unit, index === 0 ? 'advance' : 'run'),
    }));
  }

  private route(pace: Pace, point: Point, facing?: Degrees): Pose[] | undefined {
    const { content } = this.phrases;
    return routeAlong(content, this.board, this.unit, pace, wayTo(content, this.unit, point), SNAP, facing);
  }

  /** Moves that may bring a target under fire: toward it, or, for a vehicle with no turret, a turn on the spot. */
  private approaches(target: Unit): Pose[][] {
    const { unit } = this;
    const { kinds, settings } = this.phrases.content;
    const facing = bearing(unit, target);
    const closer = this.route(
      'advance',
      toward(unit, target, Math.max(SNAP, gap(unit, target) - (settings.keepAway + 1) * INCH)),
      facing,
    );
    const pivot =
      kinds[unit.slot]!.entry.turretless && !isLegal(this.plan('fire', [], target))
        ? [[{ x: unit.x, y: unit.y, facing }]]
        : [];
    return [...pivot, ...(closer ? [closer] : [])];
  }

  /** An Advance, with each of the best shots from where it ends, and with none. */
  private advances(legs: Pose[]): Plan[] {
    const { board, unit } = this;
    const { content, words } = this.phrases;
    const plain = this.plan('advance', legs);
    if (plain.refusal) return [plain];
    const shots = board.units
      .filter(({ seat, aboard }) => seat !== unit.seat && aboard === null)
      .map((enemy) => shotOf(content, obeying(unit, { legs }), enemy, 'advance', endOf(unit, { legs })))
      .filter((shot) => canShoot(content, board, shot));
    return [
      ...bestFew(shots, MOST_TARGETS, (shot) => harmOf(content, board, shot)).map(({ target }) => {
        const plan = this.plan('advance', legs, target);
        // Every target is an enemy, so its side goes without saying.
        const about = { target: content.profiles[target.slot]!.name, caption: plan.caption ?? '' };
        return { ...plan, caption: words.say('plan.target', about) };
      }),
      plain,
    ];
  }

  private plan(action: Order, legs: Pose[], target?: Unit): Plan {
    return planOf(this.phrases, this.board, this.unit, { legs, action, target: target?.id ?? null });
  }
}
