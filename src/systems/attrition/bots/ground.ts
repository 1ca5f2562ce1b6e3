import { bestFirst } from '../../../bots/best.ts';
import { bearingOf, cosine, sine, type Degrees } from '../../../field/angle.ts';
import { innerRadius } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { inches, type Length } from '../../../field/length.ts';
import { nearestFew } from '../../../field/nearby.ts';
import { distance, toward, travel, type Point } from '../../../field/point.ts';
import type { AttackKind } from '../pack/content.ts';
import type { Unit } from '../state.ts';
import { contactDistance } from './contact.ts';
import { estimate, FROM_BEHIND, FRONTAL } from './estimate.ts';
import { prizesFor, type Prize } from './prizes.ts';
import { heeded, type Force, type Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

const UNKNOWN = -0.5;
/** How many of the nearest enemies it thinks of closing with, and how far short of them it stops. */
const NEAREST = 2;
const FLANKS = [110, 250];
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

export interface Stand {
  at: Point;
  facing: Degrees;
  score: number;
}

/** Weighs places for the active unit to end on: what threatens it there, what it threatens, and what it holds. */
export class Ground {
  private readonly survey: Survey;
  private readonly own: Force;
  private readonly near: readonly Unit[];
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
    this.near = heeded(survey.enemiesOf(unit.side), unit, TACTICS.enemiesHeeded);
    for (const enemy of this.near) this.enemies.push(new Opposition(survey, this.own, enemy));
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
      if (opening === 0 && apart <= reach && unit.status !== 'ready' && behindFront(unit, at))
        opening = TACTICS.outflanking;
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
    const stands = [this.stand(unit)];
    const head = (to: Point, length: Length): void => {
      if (length > 0) stands.push(this.stand(this.onTable(toward(unit, to, Math.min(march, length)))));
    };
    if (march > 0) {
      for (const { at } of this.prizes) head(at, distance(unit, at) - this.holding / 2);
      for (const enemy of nearestFew(this.near, unit, NEAREST)) {
        const contact = contactDistance(unit, enemy);
        const apart = distance(unit, enemy) - contact;
        const charge = this.survey.sketch(enemy).rating.march;
        head(enemy, apart - CLEAR);
        if (apart - charge < march) head(enemy, apart - charge - CLEAR);
        if (apart > 2 * march) continue;
        for (const turn of FLANKS)
          head(travel(enemy, (enemy.facing + turn) % 360, contact + 2 * CLEAR), march);
      }
      if (this.enemies.some(({ enemy, contact, reach }) => distance(unit, enemy.unit) - contact <= reach)) {
        const away = (stands[0]!.facing + 180) % 360;
        for (const turn of RETREATS) head(travel(unit, (away + turn) % 360, march), march);
      }
    }
    return bestFirst(stands);
  }

  private onTable(point: Point): Point {
    const { width, depth } = this.survey.content.field;
    const edge = Math.ceil(this.own.unit.width * 0.7);
    return {
      x: Math.max(edge, Math.min(width - edge, point.x)),
      y: Math.max(edge, Math.min(depth - edge, point.y)),
    };
  }

  /** Toward the enemy, the nearer counting for more. */
  private facingAt({ x: atX, y: atY }: Point): Degrees {
    let dx = 0;
    let dy = 0;
    for (const enemy of this.near) {
      const x = enemy.x - atX;
      const y = enemy.y - atY;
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
