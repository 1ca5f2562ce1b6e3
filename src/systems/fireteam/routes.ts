import type { MoveAnswer, Placement } from '../../engine/questions.ts';
import { compass, type Degrees } from '../../field/angle.ts';
import { bodyAt, type Body } from '../../field/body.ts';
import { INCH, type Length } from '../../field/length.ts';
import { bearing, distance, toward, travel, type Point } from '../../field/point.ts';
import { squaredBetween } from '../../field/range.ts';
import type { Verb } from './actions.ts';
import type { Content } from './pack/content.ts';
import { ranksAhead } from './formation.ts';
import { near, opponentOf } from './contact.ts';
import { allowanceOf, costOf, isLocked, laneRefusal, overlaps } from './movement.ts';
import { headOf, type Board, type Figure, type Unit } from './state.ts';

/** A move that cannot end where it is aimed is shortened by so much at a time. */
const SNAP: Length = Math.round(INCH / 3);
/** Degrees round an enemy from the straight approach, the best first. */
const APPROACHES = [0, 55, -55, 105, -105];
const CLOSE: Length = Math.round(INCH / 8);

/** Finds legal places for a unit's figures, one at a time. People's plans and the bots' share it. */
export class March {
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;
  private readonly verb: Verb;
  private readonly ends = new Map<Figure, Body>();

  constructor(content: Content, board: Board, unit: Unit, verb: Verb) {
    this.content = content;
    this.board = board;
    this.unit = unit;
    this.verb = verb;
    for (const figure of unit.figures)
      if (allowanceOf(content, figure, verb) === 0 || isLocked(content, board, figure))
        this.ends.set(figure, figure);
  }

  /** Whether a figure's place is settled: at first, because it cannot move. */
  isStuck(figure: Figure): boolean {
    return this.ends.has(figure);
  }

  /** Takes a figure as far toward a point as it can go. */
  send(figure: Figure, wish: Point, facing?: Degrees): this {
    if (this.ends.has(figure)) return this;
    const limit = allowanceOf(this.content, figure, this.verb);
    const apart = distance(figure, wish);
    // One more than the rounded distance, so that a point in reach is reached exactly.
    for (let length = apart && Math.min(limit, apart + 1); length > 0;) {
      const end = bodyAt(figure, toward(figure, wish, length), facing ?? bearing(figure, wish));
      const excess = costOf(this.content, figure, end) - limit;
      if (excess <= 0 && this.take(figure, end)) return this;
      length -=
        excess > 0 ? Math.max(CLOSE / 4, Math.ceil(excess / this.content.settings.roughFactor)) : SNAP;
    }
    this.ends.set(figure, figure);
    return this;
  }

  /** The whole unit keeps its shape, as its first figure goes toward a point. */
  shift(to: Point): this {
    const head = headOf(this.unit);
    const limit = Math.max(
      ...this.unit.figures.map((figure) => allowanceOf(this.content, figure, this.verb)),
    );
    const { x, y } = toward(head, to, limit);
    for (const figure of this.unit.figures)
      this.send(figure, { x: figure.x + x - head.x, y: figure.y + y - head.y });
    return this;
  }

  /** The leader goes toward a point, and the others form a line ahead of wherever he gets to. */
  form(to: Point, facing: Degrees): this {
    const [head, ...others] = this.unit.figures as [Figure, ...Figure[]];
    this.send(head, to, facing);
    for (const spot of ranksAhead(this.ends.get(head)!, facing, others.length, head)) {
      let nearest = 0;
      for (let index = 1; index < others.length; index++)
        if (squaredBetween(others[index]!, spot) < squaredBetween(others[nearest]!, spot)) nearest = index;
      this.send(others.splice(nearest, 1)[0]!, spot, facing);
    }
    return this;
  }

  /** F2: each figure closes with the nearest enemy that it can reach, and the rest follow as far as they can. */
  charge(target: Unit, aim: Figure): this {
    const byNearness = (figures: readonly Figure[], to: Point): Figure[] =>
      figures.toSorted((a, b) => squaredBetween(a, to) - squaredBetween(b, to));
    const chargers = byNearness(this.unit.figures, aim);
    for (const figure of chargers) {
      if (opponentOf(this.content, this.board, figure)) this.ends.set(figure, figure);
      if (!this.ends.has(figure))
        byNearness(target.figures, figure).some((enemy) => this.close(figure, enemy));
    }
    for (const figure of chargers) this.send(figure, aim);
    return this;
  }

  /** A figure that was never sent, or could not go, stays; and one that was sent to where it stands stays too. */
  places(): Placement[] {
    const staying = this.unit.figures.filter((figure) => (this.ends.get(figure) ?? figure) === figure);
    for (const stander of staying) {
      for (const [figure, end] of this.ends) {
        if (end === figure || !overlaps(end, stander)) continue;
        this.ends.set(figure, figure);
        staying.push(figure);
      }
    }
    const places: Placement[] = [];
    for (const figure of this.unit.figures) {
      const { x, y, facing } = this.ends.get(figure) ?? figure;
      if (x !== figure.x || y !== figure.y) places.push({ piece: figure.id, x, y, facing });
    }
    return places;
  }

  private close(figure: Figure, enemy: Figure): boolean {
    const { content } = this;
    const limit = allowanceOf(content, figure, this.verb);
    if (!near(figure, enemy, limit + content.meleeReach)) return false;
    const side = bearing(enemy, figure);
    for (const apart of [CLOSE, content.meleeReach - CLOSE]) {
      for (const turn of APPROACHES) {
        const from = compass(side + turn);
        const end = bodyAt(
          figure,
          travel(enemy, from, (figure.width + enemy.width) / 2 + apart),
          compass(from + 180),
        );
        if (costOf(content, figure, end) <= limit && this.take(figure, end)) return true;
      }
    }
    return false;
  }

  private take(figure: Figure, end: Body): boolean {
    for (const other of this.ends.values()) if (overlaps(other, end)) return false;
    if (laneRefusal(this.content, this.board, this.unit, figure, end, this.verb)) return false;
    this.ends.set(figure, end);
    return true;
  }
}

export function answerOf(
  unit: Unit,
  places: readonly Placement[],
  action: string | null,
  target: string | null = null,
): MoveAnswer {
  const { id } = headOf(unit);
  const legs = places.filter(({ piece }) => piece === id).map(({ x, y, facing }) => ({ x, y, facing }));
  return { legs, action, target, group: places.filter(({ piece }) => piece !== id) };
}
