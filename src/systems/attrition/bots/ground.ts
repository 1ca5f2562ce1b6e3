import { best, bestFirst } from '../../../bots/best.ts';
import { bearingOf, cosine, sine, type Degrees } from '../../../field/angle.ts';
import { innerRadius, rightOf } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { inches, type Length } from '../../../field/length.ts';
import { distance, toward, travel, type Point } from '../../../field/point.ts';
import type { Unit } from '../state.ts';
import { contactDistance } from './contact.ts';
import { Opposition } from './opposition.ts';
import { prizesFor, type Prize } from './prizes.ts';
import type { Force } from './force.ts';
import { heeded, type Survey } from './survey.ts';
import { TACTICS } from './tactics.ts';

/** Bearings from an enemy's facing, to a place behind its right flank and its left. */
const FLANK = { right: 110, left: 250 };
/** How far it turns aside, when the table's edge stops it from falling straight back. */
const ASIDE: Degrees = 70;
/** How far short of an enemy, or of its charge, it stops. */
const CLEAR: Length = inches(1);

export interface Stand {
  at: Point;
  facing: Degrees;
  /** What it has to fear there, which is part of the score. */
  danger: number;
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
    const { x, y } = at;
    const facing = this.facingAt(x, y);
    const sin = sine(facing);
    const cos = cosine(facing);
    const front = this.own.unit.depth / 2;
    const reach = this.own.rating.march + this.own.rating.range;
    let worst = 0;
    let threats = 0;
    let opening = 0;
    let nearest = Infinity;
    for (let index = 0; index < this.enemies.length; index++) {
      const opposition = this.enemies[index]!;
      const dx = opposition.x - x;
      const dy = opposition.y - y;
      const apart = Math.sqrt(dx * dx + dy * dy) - opposition.contact;
      if (apart < nearest) nearest = apart;
      const { unit } = opposition.enemy;
      if (apart <= opposition.reach && opposition.fear > 0) {
        const threat =
          opposition.threat(apart <= opposition.enemy.rating.march, dx * sin - dy * cos < front) *
          (unit === fought ? 0.5 : 1);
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
      danger,
      score: this.prizeAt(x, y, march) + this.future * (opening - pull) - danger,
    };
  }

  /** No place scores more than this. */
  get ceiling(): number {
    return (this.prizes[0]?.worth ?? 0) + TACTICS.outflanking;
  }

  /** Holding, making for the nearest objective, closing with the nearest enemy, outflanking it and falling back: the best first. */
  stands(march: Length): Stand[] {
    const { unit } = this.own;
    const held = this.stand(unit);
    const stands = [held];
    if (march <= 0) return stands;
    const prize = best(this.prizes, ({ at }) => -distance(unit, at))?.at;
    if (prize) this.head(stands, prize, Math.min(march, distance(unit, prize) - this.holding / 2));
    const enemy = best(this.near, (other) => -distance(unit, other));
    if (!enemy) return bestFirst(stands);
    const contact = contactDistance(unit, enemy);
    const apart = distance(unit, enemy) - contact;
    const charge = this.survey.sketch(enemy).rating.march;
    this.head(stands, enemy, Math.min(march, apart - CLEAR));
    if (apart - charge < march) this.head(stands, enemy, apart - charge - CLEAR);
    if (apart <= 2 * march) {
      const turn = rightOf(enemy, unit) > 0 ? FLANK.right : FLANK.left;
      this.head(stands, travel(enemy, (enemy.facing + turn) % 360, contact + 2 * CLEAR), march);
    }
    if (held.danger > 0) {
      const back = travel(unit, (held.facing + 180) % 360, march);
      this.head(stands, back, march);
      if (distance(back, this.onTable(back)) > CLEAR)
        for (const turn of [180 - ASIDE, 180 + ASIDE])
          this.head(stands, travel(unit, (held.facing + turn) % 360, march), march);
    }
    return bestFirst(stands);
  }

  /** Adds the place that lies so far toward a point. */
  private head(stands: Stand[], to: Point, length: Length): void {
    if (length > 0) stands.push(this.stand(this.onTable(toward(this.own.unit, to, length))));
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
  private facingAt(x: Length, y: Length): Degrees {
    let across = 0;
    let along = 0;
    for (let index = 0; index < this.enemies.length; index++) {
      const dx = this.enemies[index]!.x - x;
      const dy = this.enemies[index]!.y - y;
      const weight = 1 / (dx * dx + dy * dy + 1);
      across += dx * weight;
      along += dy * weight;
    }
    return bearingOf(across, along);
  }

  private prizeAt(x: Length, y: Length, march: Length): number {
    let most = 0;
    for (let index = 0; index < this.prizes.length; index++) {
      const { at, worth } = this.prizes[index]!;
      const short = Math.sqrt((at.x - x) * (at.x - x) + (at.y - y) * (at.y - y)) - this.holding;
      most = Math.max(most, short <= 0 ? worth : (this.future * worth) / (2 + (2 * short) / march));
    }
    return most;
  }
}
