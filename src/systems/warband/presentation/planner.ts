import type { Plan, Planner } from '../../../contract/presenter.ts';
import { reachOutlines } from '../../../contract/reach.ts';
import { chanceOf, isLegal } from '../../../contract/telling/plans.ts';
import type { Move } from '../../../engine/questions.ts';
import type { Degrees } from '../../../field/angle.ts';
import { gapToPoint } from '../../../field/body.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import { poseOf } from '../../../field/path.ts';
import { distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { actionCost, actionRefusal } from '../actions.ts';
import { profileOf, spellOf } from '../pack/content.ts';
import { reserveSize } from '../figures.ts';
import type { Aim } from '../magic/spell.ts';
import { legReach, reachOf } from '../movement.ts';
import { parseCast, type Action } from '../questions.ts';
import { routeIntoContact, routeIntoRange, routeToward } from '../routes.ts';
import { findFigure, type Board, type Figure } from '../state.ts';
import type { Phrases } from './phrases.ts';
import { planOf } from './plan.ts';

/** A ghost this near an enemy snaps into contact, and one that only just passes the end of a move snaps back to it. */
const SNAP: Length = CENTIMETRE;

function withoutSliver(legs: Pose[]): Pose[] {
  const [before, last] = legs.slice(-2);
  return before && last && distance(before, last) <= SNAP ? legs.slice(0, -1) : legs;
}

function isBlow(action: string | null): boolean {
  return action === 'melee' || action === 'powerBlow';
}

/** The chance that it works, less the chance that it turns on its maker. */
function promise({ odds }: Plan): number {
  return odds ? chanceOf('good', odds()) - chanceOf('bad', odds()) : 0;
}

function hopeless({ odds }: Plan): boolean {
  return odds !== undefined && chanceOf('good', odds()) === 0;
}

/** Of a spell's powers, only the least and the greatest that can be used: the bar has room for no more. */
function thinned(plans: Plan[]): Plan[] {
  const spellIn = ({ answer }: Plan): string | undefined => parseCast(answer.action!)?.spell;
  return plans.filter((plan) => {
    const alike = plans.filter((other) => spellIn(other) === spellIn(plan));
    return spellIn(plan) === undefined || plan === alike[0] || plan === alike.at(-1);
  });
}

/** Plans the active figure's answers. */
export class ActivationPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly board: Board;
  private readonly figure: Figure;
  private readonly moves: number;
  private readonly actions: readonly Action[];

  constructor(phrases: Phrases, board: Board, question: Move) {
    this.phrases = phrases;
    this.board = board;
    this.figure = findFigure(board, question.piece)!;
    this.moves = question.legs;
    this.actions = question.actions as readonly Action[];
  }

  to(point: Point): Plan[] {
    const { board, figure, moves } = this;
    const { content } = this.phrases;
    const met = board.figures.find(
      (other) => other.side !== figure.side && gapToPoint(other, point) <= figure.width / 2 + SNAP / 2,
    );
    const contact = met && routeIntoContact(content, board, figure, met, moves);
    const legs = contact?.length ? contact : withoutSliver(routeToward(content, board, figure, point, moves));
    if (legs.length === 0) {
      const attempt = this.plan([poseOf({ ...point, facing: figure.facing })], null);
      return [moves > 0 ? attempt : { ...attempt, refusal: { reason: 'noMoveLeft', rule: 'W3' } }];
    }
    const blows = contact?.length
      ? this.actions.filter(isBlow).map((action) => this.plan(legs, action, met))
      : [];
    const spare = board.active!.actions > legs.length ? [this.plan(legs, 'finish')] : [];
    return [this.plan(legs, null), ...[...blows, ...spare].filter(isLegal)];
  }

  against(piece: string): Plan[] {
    const { board, figure, moves } = this;
    const { content, words } = this.phrases;
    const target = findFigure(board, piece);
    if (!target) return [];
    const suited = this.actions.filter(
      (action) => this.aimOf(action) === (target.side === figure.side ? 'friend' : 'enemy'),
    );
    const plans = thinned(suited.flatMap((action) => this.approach(action, target) ?? []));
    plans.sort((a, b) => promise(b) - promise(a));
    if (target.side === figure.side || plans.some(({ answer }) => isBlow(answer.action))) return plans;

    const legs =
      routeIntoContact(content, board, figure, target, moves) ??
      routeToward(content, board, figure, target, moves);
    const advances = legs.length > 0 ? [this.plan(legs, null)] : [];
    // A second tap commits the first plan, which must not be a shot that cannot work.
    if (plans.length > 0)
      return [...plans.filter((plan) => !hopeless(plan)), ...advances, ...plans.filter(hopeless)];
    const likeliest = suited.findLast((action) => !isBlow(action) && action !== 'volley') ?? suited[0];
    const attempt = this.plan([], likeliest ?? 'melee', target);
    const [advance] = advances;
    if (advance) return [{ ...advance, notes: [{ text: words.say('note.outOfReach') }, ...advance.notes] }];
    return [likeliest ? attempt : { ...attempt, refusal: { reason: 'noAttackLeft', rule: 'W3' } }];
  }

  inPlace(): Plan[] {
    const { board, figure } = this;
    const { content, words } = this.phrases;
    const plans = this.actions.flatMap((action) => {
      const aim = this.aimOf(action);
      if (action === 'finish' || aim === 'enemy') return [];
      const plan = this.plan([], action, aim === 'friend' ? figure : undefined);
      return plan.refusal
        ? []
        : [aim === 'friend' ? { ...plan, label: words.say('plan.onSelf', { plan: plan.label }) } : plan];
    });
    const { actions, free } = board.active!;
    const dice = free
      ? 0
      : Math.min(actions, reserveSize(content, profileOf(content, figure)) - figure.reserve);
    return [
      ...thinned(plans),
      { ...this.plan([], 'finish'), ...(dice > 0 && { caption: words.say('plan.bank', { dice }) }) },
    ];
  }

  reach(): { outline: Point[]; length: Length }[] {
    const { board, figure } = this;
    const { content } = this.phrases;
    const open = reachOf(content, board, figure);
    return reachOutlines(figure, this.moves, {
      field: content.field,
      radius: figure.width / 2,
      stride: (from, heading) => this.furthest(from, heading, open),
    }).map((outline, made) => ({ outline, length: (made + 1) * open }));
  }

  /** How far one move goes along a heading: a whole stick, or up to broken ground, or a shorter stick through it. */
  private furthest(from: Point, heading: Degrees, open: Length): Point {
    for (let length = open; ; length -= SNAP) {
      const to = travel(from, heading, length);
      if (length <= legReach(this.phrases.content, this.board, this.figure, from, to)) return to;
    }
  }

  private aimOf(action: Action): Aim {
    const cast = parseCast(action);
    if (cast) return spellOf(this.phrases.content, cast.spell).aim;
    if (action === 'finish' || action === 'group' || action === 'regroup') return 'none';
    return action === 'heal' ? 'friend' : 'enemy';
  }

  /** The action after the fewest moves that allow it, if what is left will pay for it. */
  private approach(action: Action, target: Figure): Plan | null {
    const { board, figure } = this;
    const { content } = this.phrases;
    const cost = actionCost(content, action) + Math.max(0, (parseCast(action)?.power ?? 0) - figure.reserve);
    const moves = action === 'volley' ? 0 : Math.min(this.moves, board.active!.actions - cost);
    const legs = isBlow(action)
      ? routeIntoContact(content, board, figure, target, moves)
      : routeIntoRange(
          content,
          board,
          figure,
          target,
          moves,
          (there) => !actionRefusal(content, board, there, action, target),
        );
    const plan = legs && this.plan(legs, action, target);
    return plan?.refusal ? null : plan;
  }

  private plan(legs: Pose[], action: Action | null, target?: Figure): Plan {
    return planOf(this.phrases, this.board, this.figure, { legs, action, target: target?.id ?? null });
  }
}
