import type { Plan, Planner } from '../../../contract/presenter.ts';
import { isLegal } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import { turnBetween, type Degrees } from '../../../field/angle.ts';
import type { Length } from '../../../field/length.ts';
import { bearing, distance, travel, type Point } from '../../../field/point.ts';
import { allowanceOf, otherFormation } from '../movement.ts';
import { answerRefusal } from '../moving.ts';
import { Pathfinder } from '../routes.ts';
import { findPiece, type Unit, type View } from '../state.ts';
import type { Order } from '../terms.ts';
import { paceOf } from '../troops.ts';
import { ownOrder } from '../view.ts';
import type { Phrases } from './phrases.ts';
import { chargePlan, movePlan } from './plan.ts';

const RAY: Degrees = 5;
const MOST_WAYS = 2;

/** A wheel and an edging end at very different lengths on much the same bearing. Only the further is drawn, or the line would be a saw. */
function envelopeOf(centre: Point, ends: readonly Point[]): Point[] {
  const isHidden = (end: Point, way: 1 | -1): boolean =>
    ends.some((other) => {
      const aside = way * turnBetween(bearing(centre, end), bearing(centre, other));
      return aside >= 0 && aside <= 2 * RAY && distance(centre, other) > distance(centre, end);
    });
  return ends
    .filter((end) => !(isHidden(end, 1) && isHidden(end, -1)))
    .sort((a, b) => bearing(centre, a) - bearing(centre, b));
}

/** Plans one unit's move. */
export class MovePlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly view: View;
  private readonly unit: Unit;
  private readonly order: Order | null;

  constructor(phrases: Phrases, view: View, question: Move) {
    this.phrases = phrases;
    this.view = view;
    this.unit = findPiece(view.board, question.piece)!;
    this.order = ownOrder(view.secrets, this.unit);
  }

  to(point: Point, facing?: Degrees): Plan[] {
    const { phrases, view, unit } = this;
    const ways = new Pathfinder(phrases.content, view.board, unit).ways(this.order, point, facing);
    const plans = ways.map((legs) => movePlan(phrases, view, unit, legs)).filter(isLegal);
    return plans.length > 0
      ? plans.slice(0, MOST_WAYS)
      : [movePlan(phrases, view, unit, [{ x: point.x, y: point.y, facing: facing ?? unit.facing }])];
  }

  /** A charge. Under another order, it is a move toward the enemy, and the reason why there can be no charge. */
  against(piece: string): Plan[] {
    const { phrases, view, unit, order } = this;
    const target = findPiece(view.board, piece);
    if (!target || target.seat === unit.seat) return [];
    const charge = chargePlan(phrases, view, unit, target);
    if (order === 'charge' || order === null || unit.round) return [charge];
    const closer = order === 'move' ? this.to(target) : this.to(unit, bearing(unit, target));
    return [...closer.filter(isLegal).slice(0, 1), charge];
  }

  inPlace(): Plan[] {
    const { phrases, view, unit } = this;
    const { content, words } = phrases;
    const order = this.order ?? 'none';
    const explained = order === 'charge' || content.kinds[unit.slot]!.weapon !== null;
    const formation = words.say('formation', { formation: otherFormation(unit) });
    const plans: Plan[] = [
      {
        answer: { legs: [], action: 'move', target: null },
        label: words.say('plan.stand', { order }),
        ...(explained && { caption: words.say('plan.standCaption', { order }) }),
        notes: [],
      },
      {
        answer: { legs: [], action: 'reform', target: null },
        label: words.say('plan.reform', { formation }),
        notes: [],
      },
    ];
    return plans.filter(({ answer }) => !answerRefusal(content, view, unit, answer));
  }

  /** Where its centre can get to over the ground as it lies, wheels paid for. A Charge shows its first move. */
  reach(): { outline: Point[]; length: Length }[] {
    const { unit, order } = this;
    const { content } = this.phrases;
    const finder = new Pathfinder(content, { ...this.view.board, units: [unit], commanders: [] }, unit);
    const pace = paceOf(content, unit);
    const outline = Array.from({ length: 360 / RAY }, (_, ray): Point => {
      const behind =
        unit.formation === 'close' &&
        Math.abs(turnBetween(unit.facing, ray * RAY)) > content.settings.chargeArc;
      if (order === 'charge' && behind) return travel(unit, ray * RAY, allowanceOf(content, unit, order));
      const ends = finder
        .ways(order === 'charge' ? 'move' : order, travel(unit, ray * RAY, 3 * pace))
        .map((legs) => legs.at(-1)!);
      const { x, y } = ends.reduce<Point>(
        (far, end) => (distance(unit, end) > distance(unit, far) ? end : far),
        unit,
      );
      return { x, y };
    });
    return [
      {
        outline: envelopeOf(unit, outline),
        length: order === 'charge' ? pace : allowanceOf(content, unit, order),
      },
    ];
  }
}
