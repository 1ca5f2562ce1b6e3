import { best } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { MoveAnswer, Placement } from '../../../engine/questions.ts';
import { compass } from '../../../field/angle.ts';
import { bearing, travel } from '../../../field/point.ts';
import { nearestOf } from '../../../field/range.ts';
import type { Verb } from '../actions.ts';
import type { Content } from '../pack/content.ts';
import { straysOf } from '../control.ts';
import { spacingOf } from '../formation.ts';
import { answerOf, March } from '../routes.ts';
import { afterMove } from '../movement.ts';
import { preparersOf } from '../preparing.ts';
import { alertRefusal, mayReserve } from '../reserves.ts';
import { headOf, kitOf, type Board, type Unit } from '../state.ts';
import { worthOf } from '../victory.ts';
import { ableOf } from '../volleys.ts';
import { Appraisal, type Idea } from './appraisal.ts';
import { bestTeaming } from './worth.ts';

/** F3: what a figure that is left out of control costs, as a share of its worth. */
const STRAY = 0.3;
/** Ideas that are worked out in full, at most, for each one that is wanted. */
const TRIES = 3;

/** Turns a captain's ideas for one unit into legal orders. */
class Staff {
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;

  constructor(content: Content, board: Board, unit: Unit) {
    this.content = content;
    this.board = board;
    this.unit = unit;
  }

  realise(idea: Idea): Candidate | undefined {
    const { content, unit } = this;
    const { verb, rival, standing } = idea;
    const aim = nearestOf(headOf(unit), rival.enemy.figures)!;
    const places =
      verb === 'fight'
        ? new March(content, this.board, unit, verb).charge(rival.enemy, aim).places()
        : this.placesFor(idea);
    if (idea.at && places.length === 0) return undefined;
    const [board, moved] = afterMove(content, this.board, unit, places);
    const strays = unit.led ? straysOf(content, board, moved).length : 0;
    const score = standing - STRAY * strays * worthOf(content, unit.slot);
    if (verb === 'run') return { answer: answerOf(unit, places, 'hold'), score };
    if (verb === 'wait')
      return { answer: answerOf(unit, places, this.waiting(board, moved)), score: score + idea.gain };
    const intent = { unit: moved, action: verb, target: rival.enemy, aim: aim.id, charge: places.length > 0 };
    const casting = verb === 'shoot' ? this.bolt(board, moved, rival.enemy) : undefined;
    const teaming = bestTeaming(content, board, casting ? { ...intent, action: 'cast' } : intent);
    if (!teaming) return undefined;
    const guessed = verb === 'fight' ? rival.punch('melee') : rival.shotFrom(idea.at ?? headOf(unit));
    const preparing = verb === 'shoot' && !casting ? this.preparation(moved) : undefined;
    const answer = preparing
      ? answerOf(unit, places, preparing)
      : answerOf(unit, places, teaming.action, aim.id);
    return { answer, score: score + idea.gain + (preparing || casting ? 0 : teaming.worth - guessed) };
  }

  /** F3: a unit closes ranks as it goes, and where it stands if anyone has strayed. */
  private placesFor({ verb, at, rival }: Idea): Placement[] {
    const { content, board, unit } = this;
    const head = headOf(unit);
    if (!at && (!unit.led || straysOf(content, board, unit).length === 0)) return [];
    const facing = bearing(at ?? head, rival.centre);
    const behind = unit.figures.length > 1 ? Math.round(spacingOf(head) * 0.7) : 0;
    const pace: Verb = verb === 'run' ? 'hold' : 'shoot';
    return new March(content, board, unit, pace)
      .form(at ? travel(at, compass(facing + 180), behind) : head, facing)
      .places();
  }

  private bolt(board: Board, unit: Unit, target: Unit): boolean {
    const { content } = this;
    return (
      kitOf(content, headOf(unit)).power?.effect === 'bolt' &&
      ableOf(content, board, { unit, action: 'cast', target }).length > 0
    );
  }

  /** F11, F13: a point is spent on readying or charging, if another is left to use it. */
  private preparation(unit: Unit): Verb | undefined {
    const { content } = this;
    if (content.settings.edition === 2) return undefined;
    const charges = kitOf(content, headOf(unit)).power?.effect === 'bolt';
    return (charges ? (['charge', 'ready'] as const) : (['ready'] as const)).find((verb) =>
      preparersOf(content, unit, verb).some(({ actions }) => actions > 1),
    );
  }

  /** F6, F7: on alert if it can be, and else in reserve. */
  private waiting(board: Board, unit: Unit): Verb {
    const { content } = this;
    if (unit.figures.some((figure) => !alertRefusal(content, board, unit, figure))) return 'alert';
    const prepares = (['ready', 'charge'] as const).find(
      (verb) => preparersOf(content, unit, verb).length > 0,
    );
    return prepares ?? (unit.figures.some((figure) => mayReserve(content, figure)) ? 'reserve' : 'hold');
  }

  /** F3, F8: a link goes to the friends that most need control. */
  link(): MoveAnswer | undefined {
    const { content, board, unit } = this;
    if (kitOf(content, headOf(unit)).power?.effect !== 'link') return undefined;
    const friends = board.units.filter(
      (target) => target !== unit && ableOf(content, board, { unit, action: 'cast', target }).length > 0,
    );
    const need = (friend: Unit): number =>
      3 * straysOf(content, board, friend).length +
      friend.figures.filter(({ alert }) => alert).length +
      friend.figures.length / 10;
    const friend = best(friends, need);
    const costless = content.settings.edition === 2 && headOf(unit).moves === 0;
    return friend && (costless || straysOf(content, board, friend).length > 1)
      ? answerOf(unit, [], 'cast', headOf(friend).id)
      : undefined;
  }
}

/** The best few orders for a unit, the best first. */
export function ordersFor(content: Content, board: Board, unit: Unit, count: number): Candidate[] {
  const staff = new Staff(content, board, unit);
  const link = staff.link();
  if (link) return [{ answer: link, score: 0 }];
  const hope = ({ gain, standing }: Idea): number => gain + standing;
  const ideas = new Appraisal(content, board, unit).ideas.sort((a, b) => hope(b) - hope(a));
  const orders: Candidate[] = [];
  for (const idea of ideas) {
    if (orders.length >= count * TRIES || hope(idea) <= (orders[count - 1]?.score ?? -Infinity)) break;
    const order = staff.realise(idea);
    if (order) orders.push(order);
    orders.sort((a, b) => b.score - a.score);
  }
  return orders.slice(0, count);
}
