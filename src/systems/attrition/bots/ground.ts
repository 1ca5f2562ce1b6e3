import { bearingOf, cosine, sine, type Degrees } from '../../../field/angle.ts';
import { innerRadius } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { inches, type Length } from '../../../field/length.ts';
import { distance, toward, travel, type Point } from '../../../field/point.ts';
import type { AttackKind } from '../pack/content.ts';
import type { Unit } from '../state.ts';
import { contactDistance, estimate, FROM_BEHIND, FRONTAL } from './estimate.ts';
import type { Force, Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

const UNKNOWN = -0.5;
/** How many of the nearest enemies it thinks of closing with, and how far short of them it stops. */
const NEAREST = 2;
const RETREATS = [0, 55, 305];
const CLEAR: Length = inches(1);

/** What one enemy could do to the active unit, worked out only when some place makes it matter. */
class Opposition {
  readonly enemy: Force;
  readonly contact: Length;
  /** How far from contact the enemy can strike. */
  readonly reach: Length;
  readonly fear: number;
  private readonly survey: Survey;
  private readonly own: Force;
  private frontal = UNKNOWN;
  private flanking = UNKNOWN;
  private shot = UNKNOWN;

  constructor(survey: Survey, own: Force, enemy: Unit) {
    this.survey = survey;
    this.own = own;
    this.enemy = survey.sketch(enemy);
    this.contact = contactDistance(own.unit, enemy);
    this.reach = this.enemy.rating.march + this.enemy.rating.range;
    const later = survey.view.board.turn < survey.content.settings.turns ? TACTICS.fearDone : 0;
    this.fear = enemy.status === 'ready' ? TACTICS.fearReady : later;
  }

  /** The enemy's best attack on the unit, if it stood within `reach` and so far from contact. */
  threat(apart: Length, outflanked: boolean): number {
    const { march, range } = this.enemy.rating;
    if (this.shot === UNKNOWN) this.shot = range > 0 ? this.gain('shoot', FRONTAL) : 0;
    if (apart > march) return this.shot;
    if (outflanked && this.flanking === UNKNOWN) this.flanking = this.gain('melee', FROM_BEHIND);
    if (!outflanked && this.frontal === UNKNOWN) this.frontal = this.gain('melee', FRONTAL);
    return Math.max(this.shot, outflanked ? this.flanking : this.frontal);
  }

  private gain(kind: AttackKind, how: number): number {
    return Math.max(0, estimate(this.survey, kind, this.enemy, this.own, how));
  }
}

export interface Prize {
  at: Point;
  worth: number;
}

/** The objectives that no friend already stands by, and what each is worth from now to the end. */
export function prizesFor(survey: Survey, unit: Unit): Prize[] {
  const { objectives, settings } = survey.content;
  const { turn, units } = survey.view.board;
  const radius = inches(settings.objectiveRadius);
  const wait = 1 + settings.turns - turn;
  const cards = wait > 1 ? TACTICS.commandCard * settings.objectiveCards : 0;
  const worth = cards + (TACTICS.point * settings.objectiveScore) / (wait * Math.sqrt(wait));
  return objectives
    .filter(
      (at) =>
        !units.some(
          (other) =>
            other.side === unit.side && other !== unit && distance(other, at) <= radius + innerRadius(other),
        ),
    )
    .map((at) => ({ at, worth }));
}

export interface Stand {
  at: Point;
  facing: Degrees;
  score: number;
}

/** Weighs places for the active unit to end on: what threatens it there, what it threatens, and what it holds. */
export class Ground {
  private readonly survey: Survey;
  private readonly own: Force;
  private readonly enemies: Opposition[] = [];
  private readonly prizes: Prize[];
  private readonly holding: Length;
  /** 0 on the last turn, when only where a unit ends counts. */
  private readonly future: number;

  constructor(survey: Survey, unit: Unit) {
    const { settings } = survey.content;
    const { board } = survey.view;
    this.survey = survey;
    this.own = survey.sketch(unit);
    for (const other of board.units)
      if (other.side !== unit.side) this.enemies.push(new Opposition(survey, this.own, other));
    this.prizes = prizesFor(survey, unit);
    this.holding = inches(settings.objectiveRadius) + innerRadius(unit);
    this.future = board.turn < settings.turns ? 1 : 0;
  }

  /** `fought` is an enemy that the unit will have attacked there, and that is then half as frightening. */
  stand(at: Point, fought?: Unit): Stand {
    const facing = this.facingAt(at);
    const sin = sine(facing);
    const cos = cosine(facing);
    const front = this.own.unit.depth / 2;
    const reach = this.own.rating.march + this.own.rating.range;
    let worst = 0;
    let threats = 0;
    let opening = 0;
    let nearest = Infinity;
    for (const opposition of this.enemies) {
      const { unit } = opposition.enemy;
      const apart = distance(at, unit) - opposition.contact;
      if (apart < nearest) nearest = apart;
      if (opposition.fear > 0 && apart <= opposition.reach) {
        const outflanked = (unit.x - at.x) * sin - (unit.y - at.y) * cos < front;
        const threat = opposition.threat(apart, outflanked) * opposition.fear * (unit === fought ? 0.5 : 1);
        if (threat > worst) worst = threat;
        threats += threat;
      }
      // An enemy that has yet to act will turn to face the unit.
      if (unit.status !== 'ready' && apart <= reach && behindFront(unit, at)) opening = TACTICS.outflanking;
    }
    const march = Math.max(1, this.own.rating.march);
    const pull = (TACTICS.pull * Math.max(0, nearest - this.own.rating.range)) / march;
    const danger = worst + TACTICS.otherThreats * (threats - worst);
    return {
      at,
      facing,
      score: this.prizeAt(at, march) + this.future * (opening - pull) - danger,
    };
  }

  /** No place scores more than this. */
  get ceiling(): number {
    return (this.prizes[0]?.worth ?? 0) + TACTICS.outflanking;
  }

  /** Holding, closing, outflanking, making for each objective and falling back: the best first. */
  stands(march: Length): Stand[] {
    const { unit } = this.own;
    const points: Point[] = [unit];
    const head = (to: Point, length: Length): void => {
      if (length > 0) points.push(toward(unit, to, Math.min(march, length)));
    };
    if (march > 0) {
      for (const { at } of this.prizes) head(at, distance(unit, at) - this.holding / 2);
      const byDistance = this.enemies.toSorted(
        (a, b) => distance(unit, a.enemy.unit) - distance(unit, b.enemy.unit),
      );
      for (const { enemy, contact } of byDistance.slice(0, NEAREST)) {
        const apart = distance(unit, enemy.unit) - contact;
        head(enemy.unit, apart - CLEAR);
        if (apart - enemy.rating.march < march) head(enemy.unit, apart - enemy.rating.march - CLEAR);
        if (apart > 2 * march) continue;
        for (const turn of [110, 250])
          head(travel(enemy.unit, (enemy.unit.facing + turn) % 360, contact + 2 * CLEAR), march);
      }
      const threatened = this.enemies.some(
        ({ enemy, contact, reach }) => distance(unit, enemy.unit) - contact <= reach,
      );
      const away = (this.facingAt(unit) + 180) % 360;
      for (const turn of threatened ? RETREATS : []) head(travel(unit, (away + turn) % 360, march), march);
    }
    return points.map((point) => this.stand(this.onTable(point))).sort((a, b) => b.score - a.score);
  }

  private onTable(point: Point): Point {
    const { width, depth } = this.survey.content.field;
    const edge = Math.ceil(this.own.unit.width * 0.7);
    if (point === this.own.unit) return point;
    return {
      x: Math.max(edge, Math.min(width - edge, point.x)),
      y: Math.max(edge, Math.min(depth - edge, point.y)),
    };
  }

  /** Toward the enemy, the nearer counting for more. */
  facingAt(at: Point): Degrees {
    let dx = 0;
    let dy = 0;
    for (const { enemy } of this.enemies) {
      const x = enemy.unit.x - at.x;
      const y = enemy.unit.y - at.y;
      const weight = 1 / (x * x + y * y + 1);
      dx += x * weight;
      dy += y * weight;
    }
    return bearingOf(dx, dy);
  }

  private prizeAt(at: Point, march: Length): number {
    let best = 0;
    for (const prize of this.prizes) {
      const short = distance(at, prize.at) - this.holding;
      best = Math.max(
        best,
        short <= 0 ? prize.worth : (this.future * prize.worth) / (2 + (2 * short) / march),
      );
    }
    return best;
  }
}
