import type { Plan, Planner } from '../../../contract/presenter.ts';
import { reachOutlines } from '../../../contract/reach.ts';
import { isLegal, runOrWalk } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import { compass, type Degrees } from '../../../field/angle.ts';
import { gapFrom, legTo } from '../../../field/discs.ts';
import { inches, type Length } from '../../../field/length.ts';
import { pathLength } from '../../../field/path.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { attackRefusal, hasAttackLeft } from '../attacks.ts';
import { profileOf } from '../pack/content.ts';
import { arrived } from '../legality.ts';
import { allowanceOf, type Pace } from '../movement.ts';
import { furthestAlong, routeIntoContact, routeToward } from '../routes.ts';
import { findFigure, mageOf, type Board, type Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';
import { movePlan } from './plan.ts';

/** A ghost this near an enemy snaps into contact, and a run must gain this much on a walk to be offered. */
const SNAP = inches(0.4);
/** In search of a shot it tries these shares of its move, and these turns from the straight line. */
const SHARES = [0.25, 0.5, 0.75, 1];
const SIDESTEPS: readonly Degrees[] = [0, 35, -35, 70, -70, 100, -100, 180];

/** Plans one figure's move, in the movement phase or by a power. */
export class MovePlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly board: Board;
  private readonly question: Move;
  private readonly figure: Figure;
  /** It is out of command, and no power is moving it. */
  private readonly homing: boolean;
  private readonly paces: readonly Pace[];

  constructor(phrases: Phrases, board: Board, question: Move) {
    this.phrases = phrases;
    this.board = board;
    this.question = question;
    this.figure = findFigure(board, question.piece)!;
    this.homing = this.figure.astray && question.key === 'move';
    const runs = question.key === 'move' && allowanceOf(phrases.content, this.figure, 'run') > question.reach;
    this.paces = runs ? ['walk', 'run'] : ['walk'];
  }

  to(point: Point): Plan[] {
    const { board, figure } = this;
    const met = board.figures.find(
      (other) => other.seat !== figure.seat && gapFrom(figure, point, other) <= SNAP,
    );
    const contact = met && this.intoContact(met, point);
    if (contact) return [contact];
    const plans = this.toward(point);
    return plans.length > 0 ? plans : [this.plan([legTo(figure, point)], 'walk')];
  }

  against(piece: string): Plan[] {
    const { board, figure } = this;
    const target = findFigure(board, piece);
    if (!target || target.seat === figure.seat) return [];
    const standing = this.plan([], 'stay', target);
    const closing =
      gapFrom(figure, figure, target) > 0.1 * SNAP ? this.intoContact(target, figure) : undefined;
    const plans = [isLegal(standing) ? standing : this.intoRange(target), closing].filter(
      (plan) => plan !== undefined,
    );
    const attacks = plans.filter(({ answer }) => answer.target !== null);
    if (attacks.length > 0) return attacks;
    // A second tap commits the first plan, which must not be a run that nobody asked for.
    const advances = this.homing
      ? []
      : [...this.toward(target).filter(({ answer }) => answer.action === 'walk' || !closing), ...plans];
    const note = { text: this.phrases.words.say('note.outOfReach') };
    advances.sort((a, b) => Number(a.answer.action === 'run') - Number(b.answer.action === 'run'));
    return advances.length > 0 && advances.every(isLegal)
      ? advances.map((plan) => ({ ...plan, notes: [note, ...plan.notes] }))
      : [standing];
  }

  inPlace(): Plan[] {
    const mage = this.homing && mageOf(this.phrases.content, this.board, this.figure.seat);
    return [...(mage ? this.toward(mage).filter(isLegal) : []), this.plan([], 'stay')];
  }

  /** Where a walk can end, and a run, over the ground as it lies. */
  reach(): { outline: Point[]; length: Length }[] {
    const { figure } = this;
    const { content } = this.phrases;
    const mage = this.homing ? mageOf(content, this.board, figure.seat) : undefined;
    return this.paces.map((pace) => {
      const length = this.allowance(pace);
      const [outline] = reachOutlines(figure, 1, {
        field: content.field,
        radius: figure.width / 2,
        stride(from, heading) {
          const end = furthestAlong(content, figure, from, travel(from, heading, length), length);
          return mage && distance(end, mage) >= distance(from, mage) ? from : end;
        },
      });
      return { outline: outline!, length };
    });
  }

  private allowance(pace: Pace): Length {
    return pace === 'run' ? allowanceOf(this.phrases.content, this.figure, pace) : this.question.reach;
  }

  /** A run if it gets further, and a walk. Under `fullMove`, a walk carries on past the point. */
  private toward(point: Point): Plan[] {
    const { board, figure, question } = this;
    const { content } = this.phrases;
    const whole =
      content.settings.fullMove && question.key === 'move' && distance(figure, point) < question.reach;
    const goal = whole ? travel(figure, bearing(figure, point), question.reach) : point;
    const [walk = [], run = []] = this.paces.map((pace) =>
      routeToward(content, board, figure, goal, this.allowance(pace)),
    );
    const gain = pathLength(figure, run) - pathLength(figure, walk);
    return runOrWalk(
      gain,
      gain > SNAP ? [this.plan(run, 'run')] : [],
      walk.length > 0 ? [this.plan(walk, 'walk')] : [],
    );
  }

  /** A charge if it can, and otherwise a run into contact. */
  private intoContact(enemy: Figure, near: Point): Plan | undefined {
    const { board, figure } = this;
    for (const pace of this.paces) {
      const legs = routeIntoContact(this.phrases.content, board, figure, enemy, this.allowance(pace), near);
      const plan =
        legs && this.plan(legs, pace, pace === 'walk' && hasAttackLeft(figure) ? enemy : undefined);
      if (plan && isLegal(plan)) return plan;
    }
    return undefined;
  }

  /** The shortest walk that gives it a shot. */
  private intoRange(target: Figure): Plan | undefined {
    const { board, figure, question } = this;
    const { content } = this.phrases;
    const { range } = profileOf(content, figure);
    if (range === 0 || !hasAttackLeft(figure) || gapFrom(figure, figure, target) > range + question.reach)
      return undefined;
    const heading = bearing(figure, target);
    for (const share of SHARES) {
      for (const turn of SIDESTEPS) {
        const legs = routeToward(
          content,
          board,
          figure,
          travel(figure, compass(heading + turn), question.reach * share),
          question.reach,
        );
        if (
          legs.length === 0 ||
          attackRefusal(
            content,
            board,
            arrived(board, figure, { legs, action: 'walk', target: null }),
            target,
          )
        )
          continue;
        const plan = this.plan(legs, 'walk', target);
        if (isLegal(plan)) return plan;
      }
    }
    return undefined;
  }

  private plan(legs: Pose[], action: Pace | 'stay', target?: Figure): Plan {
    return movePlan(this.phrases, this.board, this.question, { legs, action, target: target?.id ?? null });
  }
}
