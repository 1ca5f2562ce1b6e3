import { best, bestFew } from '../../../bots/best.ts';
import type { Plan, Planner } from '../../../contract/presenter.ts';
import { isLegal, runOrWalk } from '../../../contract/telling/plans.ts';
import { endsOf, type Move, type MoveAnswer, type Placement } from '../../../engine/questions.ts';
import type { Degrees } from '../../../field/angle.ts';
import { gap } from '../../../field/body.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { bearing, distance, toward, travel, type Point } from '../../../field/point.ts';
import { squaredBetween } from '../../../field/range.ts';
import { teamings, verbOf, type Use, type Verb } from '../actions.ts';
import { bestTeaming, volleyWorth } from '../bots/worth.ts';
import type { Content } from '../pack/content.ts';
import { answerOf, March } from '../routes.ts';
import { afterMove, allowanceOf } from '../movement.ts';
import { findFigure, headOf, kitOf, unitAt, unitOf, type Board, type Figure, type Unit } from '../state.ts';
import { volleyOf } from '../volleys.ts';
import type { Phrases } from './phrases.ts';
import { planOf } from './plan.ts';

const RAY: Degrees = 5;
const MOST_TARGETS = 2;
/** A run is offered only if it gains this much on a walk. */
const GAIN: Length = INCH / 2;
const FAR: Length = 100 * INCH;

/** Plans one unit's order, or its move in reaction. */
export class UnitPlanner implements Planner {
  private readonly phrases: Phrases;
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;
  private readonly dodging: boolean;

  constructor(phrases: Phrases, board: Board, question: Move) {
    this.phrases = phrases;
    this.content = phrases.content;
    this.board = board;
    this.unit = unitOf(board, question.piece)!;
    this.dodging = question.key === 'dodge';
  }

  to(point: Point): Plan[] {
    const head = headOf(this.unit);
    const walk = this.march(this.dodging ? 'dodge' : 'shoot')
      .shift(point)
      .places();
    const run = this.dodging ? [] : this.march('hold').shift(point).places();
    const gain = this.lengthOf(run) - this.lengthOf(walk);
    const plans = runOrWalk(
      gain,
      gain > GAIN ? this.after(run).slice(0, 1) : [],
      walk.length > 0 ? this.after(walk) : [],
    );
    if (plans.length === 0)
      return [
        this.plan(
          [{ piece: head.id, x: point.x, y: point.y, facing: bearing(head, point) }],
          this.dodging ? 'dodge' : 'hold',
        ),
      ];
    return plans[0]!.astray!.length > 0 && this.unit.led ? [...plans, ...this.closingRanks(point)] : plans;
  }

  adjust(answer: MoveAnswer, piece: string, point: Point): Plan[] {
    const { board, unit } = this;
    const planned = endsOf(headOf(unit).id, answer);
    const march = this.march(this.dodging ? 'dodge' : verbOf(answer.action ?? 'hold'));
    for (const figure of unit.figures) {
      const place = planned.find((end) => end.piece === figure.id) ?? figure;
      if (figure.id !== piece) march.send(figure, place, place.facing);
    }
    const places = march.send(findFigure(board, piece)!, point).places();
    const gistOf = ({ action, target }: MoveAnswer): string =>
      `${verbOf(action ?? 'move')} ${unitOf(board, target)?.id}`;
    const offered = this.after(places);
    const same =
      offered.find((plan) => gistOf(plan.answer) === gistOf(answer)) ??
      this.plan(places, answer.action, answer.target);
    const others = offered.filter((plan) => plan !== same);
    // A plan that only moves makes way for whatever the new places allow.
    if (answer.action === 'hold' && planned.length === 0) return [...others, same];
    return isLegal(same) ? [same, ...others] : [...others, same];
  }

  against(piece: string): Plan[] {
    const { board, unit } = this;
    const aim = findFigure(board, piece);
    if (!aim) return [];
    const target = unitAt(board, aim.slot)!;
    if (this.dodging) return target.seat === unit.seat ? [] : [this.plan([], 'dodge', piece)];
    if (target === unit)
      return ['alert', 'reserve'].map((action) => this.plan([], action, piece)).filter(isLegal);
    const power = this.reaching('cast', aim);
    if (target.seat === unit.seat) return power;
    const charge = this.march('fight').charge(target, aim).places();
    const attacks = [this.reaching('shoot', aim), this.teamed(charge, 'fight', aim), power].filter(
      (plans) => plans.length > 0,
    );
    if (attacks.length > 0)
      return bestFew(attacks, attacks.length, ([plan]) => this.worthOf(plan!.answer)).flat();
    const { range, power: carried } = kitOf(this.content, unit.figures.at(-1)!);
    return [
      range > 0 || carried
        ? this.plan([], range > 0 ? 'shoot' : 'cast', piece)
        : this.plan(charge, 'fight', piece),
    ];
  }

  inPlace(): Plan[] {
    const actions = this.dodging ? ['dodge'] : [...this.waiting(), 'hold'];
    return actions.map((action) => this.plan([], action)).filter(isLegal);
  }

  /** Where its leader can walk, and run, over the ground as it lies. */
  reach(): { outline: Point[]; length: Length }[] {
    const { content } = this;
    const head = headOf(this.unit);
    const alone = { ...this.unit, figures: [head] };
    const verbs: Verb[] = this.dodging ? ['dodge'] : ['shoot', 'hold'];
    if (new March(content, this.board, alone, verbs.at(-1)!).isStuck(head)) return [];
    return verbs.map((verb) => ({
      length: allowanceOf(content, head, verb),
      outline: Array.from({ length: 360 / RAY }, (_, ray) => {
        const march = new March(content, { ...this.board, units: [alone] }, alone, verb);
        const { x, y } = march.send(head, travel(head, ray * RAY, FAR)).places()[0] ?? head;
        return { x, y };
      }),
    }));
  }

  private march(verb: Verb): March {
    return new March(this.content, this.board, this.unit, verb);
  }

  private lengthOf(places: readonly Placement[]): Length {
    return Math.max(0, ...places.map((place) => distance(findFigure(this.board, place.piece)!, place)));
  }

  private waiting(): string[] {
    return this.content.settings.edition === 2 ? ['alert', 'reserve'] : ['ready', 'charge', 'reserve'];
  }

  /** What the unit can do at the end of a move. In edition 3 it need not decide yet. */
  private after(places: Placement[]): Plan[] {
    const { content, unit } = this;
    if (this.dodging) return [this.plan(places, 'dodge')];
    if (content.settings.edition === 3)
      return [null, 'reserve'].map((action) => this.plan(places, action)).filter(isLegal);
    const [board, moved] = afterMove(content, this.board, unit, places);
    const shots = board.units.flatMap((target) => {
      const aim = best(target.figures, (figure) => -squaredBetween(figure, headOf(moved)))!.id;
      const teaming =
        target.seat !== unit.seat &&
        bestTeaming(content, board, { unit: moved, action: 'shoot', target, aim });
      return teaming ? [{ ...teaming, aim }] : [];
    });
    const waits = this.waiting()
      .map((action) => this.plan(places, action))
      .find(isLegal);
    return [
      ...bestFew(shots, MOST_TARGETS, ({ worth }) => worth).map(({ action, aim }) => {
        const plan = this.plan(places, action, aim);
        return { ...plan, label: this.phrases.words.say('plan.shootAt', { target: this.phrases.unit(aim) }) };
      }),
      ...(waits ? [waits] : []),
      this.plan(places, 'hold'),
    ].filter(isLegal);
  }

  /** F3. */
  private closingRanks(point: Point): Plan[] {
    const places = this.march(this.dodging ? 'dodge' : 'shoot')
      .form(point, bearing(headOf(this.unit), point))
      .places();
    const [plan] = this.after(places);
    return plan ? [{ ...plan, label: this.phrases.words.say('plan.closeRanks'), caption: plan.label }] : [];
  }

  /** From where it stands if it can, and otherwise after the shortest walk that brings the target in range, or its longest. */
  private reaching(use: Use, aim: Figure): Plan[] {
    const head = headOf(this.unit);
    const standing = this.teamed([], use, aim);
    const range = kitOf(this.content, head).arms.find((arm) => arm.use === use)?.range;
    if (standing.length > 0 || range === undefined) return standing;
    const short = Math.max(INCH, gap(head, aim) - range + INCH);
    const nearer = (length: Length): Plan[] =>
      this.teamed(
        this.march(use)
          .shift(toward(head, aim, length))
          .places(),
        use,
        aim,
      );
    const stepping = nearer(short);
    return stepping.length > 0 ? stepping : nearer(FAR);
  }

  /** F4: each way to team up that makes a different volley, the best first. */
  private teamed(places: Placement[], use: Use, aim: Figure): Plan[] {
    const plans = teamings(this.content.settings, use, this.unit.figures.length)
      .map((action) => this.plan(places, action, aim.id))
      .filter(isLegal);
    const distinct = plans.filter(
      (plan, index) => JSON.stringify(plan.notes) !== JSON.stringify(plans[index - 1]?.notes),
    );
    return bestFew(distinct, distinct.length, ({ answer }) => this.worthOf(answer));
  }

  private worthOf(answer: MoveAnswer): number {
    const { content } = this;
    const [board, unit] = afterMove(content, this.board, this.unit, endsOf(headOf(this.unit).id, answer));
    const intent = {
      unit,
      action: answer.action!,
      target: unitOf(board, answer.target)!,
      aim: answer.target,
      charge: unit !== this.unit,
    };
    return volleyWorth(content, board, intent, volleyOf(content, board, intent));
  }

  private plan(places: readonly Placement[], action: string | null, target: string | null = null): Plan {
    return planOf(this.phrases, this.board, this.unit, answerOf(this.unit, places, action, target));
  }
}
