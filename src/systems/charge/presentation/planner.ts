import type { Plan, Planner } from '../../../contract/presenter.ts';
import { chanceOf, isLegal } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import { turnBetween, type Degrees } from '../../../field/angle.ts';
import { gap, touching } from '../../../field/body.ts';
import type { Length } from '../../../field/length.ts';
import { poseOf } from '../../../field/path.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { isFormation, targetsOf, type Action } from '../actions.ts';
import { STEP } from '../formations.ts';
import { canMarch, movedTo, movesLeft, reachAlong } from '../movement.ts';
import { advanceOn, charges, facingToward, routeToward, stride, turnOnTheSpot } from '../routes.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import { enemyTouching, rangeOf, reachOf } from '../troops.ts';
import type { Phrases } from './phrases.ts';
import { afterMoves, planOf } from './plan.ts';

const RAY: Degrees = 3;
/** A drag that ends this near where it began only turns the unit. */
const NUDGE: Length = STEP / 2;

/** Plans the active unit's answers. */
export class ActivationPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly board: Board;
  private readonly unit: Unit;
  private readonly moves: number;
  private readonly actions: readonly Action[];

  constructor(phrases: Phrases, board: Board, question: Move) {
    this.phrases = phrases;
    this.board = board;
    this.unit = findUnit(board, question.piece)!;
    this.moves = question.legs;
    this.actions = question.actions as readonly Action[];
  }

  to(point: Point, facing?: Degrees): Plan[] {
    const { board, unit, moves } = this;
    const { content } = this.phrases;
    const attempt = this.plan([poseOf({ ...point, facing: facing ?? unit.facing })], 'finish');
    if (moves === 0) return [{ ...attempt, refusal: { reason: 'noMoveLeft', rule: 'C14' } }];
    const legs =
      distance(unit, point) <= NUDGE
        ? [turnOnTheSpot(content, unit, facing ?? unit.facing)]
        : routeToward(content, board.units, unit, point, moves, facing);
    return legs.length === 0 ? [attempt] : this.arrivals(legs);
  }

  against(piece: string): Plan[] {
    const { board, unit, moves } = this;
    const { content, words } = this.phrases;
    const target = findUnit(board, piece);
    if (!target || target.seat === unit.seat) return [];
    const attacks = this.approaches(target)
      .map((legs) => this.attacks(legs, target))
      .filter((plans) => plans.length > 0);
    const [likeliest, ...others] = attacks.sort(
      ([a], [b]) => chanceOf('good', b!.odds!()) - chanceOf('good', a!.odds!()),
    );
    if (likeliest) return [...likeliest, ...others.map(([plain]) => plain!)];
    const refused = this.plan([], 'attack', target);
    const legs = advanceOn(content, board.units, unit, target, moves);
    const advances = legs.length > 0 ? this.arrivals(legs).filter(isLegal) : [];
    if (advances.length === 0) return [refused];
    return advances.map((plan) => ({
      ...plan,
      notes: [{ text: words.say('note.outOfReach') }, ...plan.notes],
    }));
  }

  inPlace(): Plan[] {
    const changes = this.actions.filter(isFormation).map((formation) => this.plan([], formation));
    return [this.plan([], 'finish'), ...changes.filter(isLegal)];
  }

  reach(): { outline: Point[]; length: Length }[] {
    const { board, unit } = this;
    const { content } = this.phrases;
    const { width, depth } = content.field;
    const headings = Array.from({ length: 360 / RAY }, (_, ray) => (unit.facing + ray * RAY) % 360);
    let ends = headings.map(() => unit);
    return Array.from({ length: this.moves }, (_, made) => {
      ends = ends.map((from, ray) => {
        if (made > 0 && !canMarch(content, board.units, from)) return from;
        const heading = headings[ray]!;
        return movedTo(from, {
          ...travel(from, heading, reachAlong(content, unit, heading)),
          facing: unit.facing,
        });
      });
      const outline = ends.map(({ x, y }) => ({
        x: Math.max(0, Math.min(width, x)),
        y: Math.max(0, Math.min(depth, y)),
      }));
      return { outline, length: (made + 1) * reachOf(content, unit) };
    });
  }

  /** Each way of coming to an attack: from where it stands, by a charge, or by a move that brings its bows to bear. */
  private approaches(target: Unit): Pose[][] {
    const { board, unit, moves } = this;
    const { content } = this.phrases;
    if (moves === 0 || touching(unit, target)) return [[]];
    const contacts = charges(content, board.units, unit, target).map((pose) => [pose]);
    const range = rangeOf(content, unit);
    if (range === 0 || isLegal(this.plan([], 'attack', target))) return [[], ...contacts];
    const heading = facingToward(content, unit, bearing(unit, target));
    const closer = stride(
      content,
      board.units,
      unit,
      heading,
      Math.max(STEP, gap(unit, target) - range + 2 * STEP),
      heading,
    );
    const turn =
      Math.abs(turnBetween(unit.facing, heading)) > 0 ? [[turnOnTheSpot(content, unit, heading)]] : [];
    const shots = [
      ...turn,
      ...(closer ? [[closer]] : []),
      routeToward(content, board.units, unit, target, moves),
    ];
    const shot = shots.find((legs) => isLegal(this.plan(legs, 'attack', target)));
    return shot ? [shot, ...contacts] : contacts;
  }

  private attacks(legs: Pose[], target: Unit): Plan[] {
    return (['attack', 'press', 'hold'] as const)
      .filter((action) => this.actions.includes(action))
      .map((action) => this.plan(legs, action, target))
      .filter(isLegal);
  }

  /** What can be done at the end of some moves. The activation stays open only if there is a target to pick or a move to make. */
  private arrivals(legs: Pose[]): Plan[] {
    const { content } = this.phrases;
    const finish = this.plan(legs, 'finish');
    if (finish.refusal || this.board.active!.reaction) return [finish];
    const { board, unit } = afterMoves(this.board, this.unit, { legs });
    const met = enemyTouching(board.units, unit);
    if (met) return [...this.attacks(legs, met), finish];
    const open = this.plan(legs, null);
    const changes = this.actions
      .filter(isFormation)
      .map((formation) => this.plan(legs, formation))
      .filter(isLegal);
    if (targetsOf(content, board.units, unit).length > 0) return [open, finish, ...changes];
    return [finish, ...(movesLeft(content, board.units, unit, board.active!) > 0 ? [open] : []), ...changes];
  }

  private plan(legs: Pose[], action: Action | null, target?: Unit): Plan {
    return planOf(this.phrases, this.board, this.unit, { legs, action, target: target?.id ?? null });
  }
}
