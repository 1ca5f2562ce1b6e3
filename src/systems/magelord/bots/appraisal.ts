import type { Candidate } from '../../../bots/foresight.ts';
import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import { compass } from '../../../field/angle.ts';
import { gapFrom, placeTouching } from '../../../field/discs.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { bearing, distance, travel, type Point, type Pose } from '../../../field/point.ts';
import { attackOf, hasAttackLeft } from '../attacks.ts';
import { nearestEnemy } from '../conjuring.ts';
import { isEngaged, touches } from '../contact.ts';
import { profileOf, type Content, type Profile } from '../pack/content.ts';
import { answerRefusal } from '../legality.ts';
import { allowanceOf, enemiesLeft, gaitAfter, mayStumble } from '../movement.ts';
import { routeIntoContact, routeToward } from '../routes.ts';
import { isWithin, sees } from '../sight.ts';
import { has } from '../special-rules.ts';
import { findFigure, mageOf, supposed, type Board, type Figure } from '../state.ts';
import { cautionOf, Duty } from './duty.ts';
import { dreadOf, lifeAtRisk, threatsTo, type Threat } from './threats.ts';
import { attackGain, expectedLife, lossOf } from './worth.ts';

/** Somewhere to go, judged before the way there is known. */
interface Place {
  at: Point;
  action: 'stay' | 'walk' | 'run';
  /** The enemy that it goes to touch. */
  contact: Figure | null;
  score: number;
}

export interface Choice extends Candidate {
  answer: MoveAnswer;
}

/** The ways that a figure looks, in degrees from its goal, and the share of its move that it takes along each. */
const RAYS: readonly (readonly [number, number])[] = [
  [0, 1],
  [0, 0.5],
  [40, 1],
  [-40, 1],
  [90, 0.7],
  [-90, 0.7],
  [140, 1],
  [-140, 1],
  [180, 1],
  [180, 0.4],
];
/** What each inch nearer to the fight is worth, for each point of a figure's cost. */
const EAGERNESS = 0.025;
/** What a mage's power is worth, if it has a target for it. */
const POWER = 5;
/** How far from the enemy a mage with no power for them likes to stand. */
const STAND_OFF = 9 * INCH;
/** A move that comes out this far from where it was meant to is judged again. */
const ADRIFT = INCH / 20;
/** What tying down a shooter is worth, for each point of its cost. */
const TYING = 0.1;
const MOST_ROUTED = 6;

/** One figure's thoughts on where to go. */
export class Appraisal {
  private readonly content: Content;
  private readonly board: Board;
  private readonly question: Move;
  private readonly figure: Figure;
  private readonly profile: Profile;
  private readonly enemies: Figure[];
  private readonly threats: Threat[];
  private readonly duty: Duty;
  private readonly caution: number;
  private readonly engaged: boolean;
  /** What a shot at each enemy in reach is worth, the best first. */
  private readonly shots: { target: Figure; gain: number }[] = [];
  /** How far from the nearest enemy it wants to be. */
  private readonly standOff: Length;

  constructor(content: Content, board: Board, question: Move) {
    const figure = findFigure(board, question.piece)!;
    const profile = profileOf(content, figure);
    this.content = content;
    this.board = board;
    this.question = question;
    this.figure = figure;
    this.profile = profile;
    this.enemies = board.figures.filter(({ seat }) => seat !== figure.seat);
    this.threats = threatsTo(content, board, figure, 2 * question.reach);
    this.duty = new Duty(content, board, figure);
    this.caution = cautionOf(content, board);
    this.engaged = isEngaged(board, figure);
    const aimed = profile.powers.find(({ entry }) => entry.target === 'enemy');
    this.standOff = Math.max(0, (profile.mage ? (aimed?.range ?? STAND_OFF) : profile.range) - INCH);
    if (profile.range === 0 || !hasAttackLeft(figure)) return;
    const walking = supposed(figure, figure, 'walk');
    for (const target of this.enemies)
      if (isWithin(figure, target, profile.range + question.reach))
        this.shots.push({ target, gain: attackGain(content, board, walking, target, 'shot') });
    this.shots.sort((a, b) => b.gain - a.gain);
  }

  /** The best few legal answers, the best first. Only the places that look best are routed. */
  choices(count: number): Choice[] {
    const [stay, ...places] = this.places();
    const found: Choice[] = [{ answer: { legs: [], action: 'stay', target: null }, score: stay!.score }];
    places.sort((a, b) => b.score - a.score);
    for (const place of places.slice(0, MOST_ROUTED + count)) {
      if (found.length >= count && place.score <= found[count - 1]!.score) break;
      const choice = this.routed(place);
      if (choice) found.push(choice);
      found.sort((a, b) => b.score - a.score);
    }
    return found.slice(0, count);
  }

  private places(): Place[] {
    const { content, board, figure, duty } = this;
    const { reach, key } = this.question;
    const places = [this.judged(figure, 'stay', null)];
    const go = (at: Point, action: Place['action']): void => {
      // Contact is planned as such, and a place on top of an enemy would only look like it.
      const open =
        at.x > 0 &&
        at.y > 0 &&
        at.x < content.field.width &&
        at.y < content.field.depth &&
        !isEngaged(board, figure, at);
      if (open) places.push(this.judged(at, action, null));
    };
    if (figure.astray && key === 'move') {
      const mage = mageOf(content, board, figure.seat);
      const at = mage && travel(figure, bearing(figure, mage), reach);
      // Fighting on is out of the question, so it goes home unless leaving would be the death of it.
      if (at)
        places.push({
          at,
          action: 'walk',
          contact: null,
          score: places[0]!.score + this.profile.cost / 4 - this.partingLoss(at),
        });
      return places;
    }
    for (const enemy of hasAttackLeft(figure) ? this.enemies : []) {
      if (gapFrom(figure, figure, enemy) > reach || touches(figure, figure, enemy)) continue;
      places.push(this.judged(placeTouching(figure, enemy, bearing(enemy, figure)), 'walk', enemy));
    }
    const nearest = nearestEnemy(board, figure);
    const heading = nearest ? bearing(figure, nearest) : 0;
    for (const [turn, share] of RAYS)
      go(travel(figure, compass(heading + turn), content.settings.fullMove ? reach : reach * share), 'walk');
    const run = key === 'move' ? allowanceOf(content, figure, 'run') : 0;
    if (run > reach && !this.engaged)
      for (const share of [1, 0.75]) go(travel(figure, heading, Math.max(reach, run * share)), 'run');
    for (const at of [duty.post, duty.relay])
      if (at && distance(figure, at) <= Math.max(reach, run))
        go(at, distance(figure, at) > reach ? 'run' : 'walk');
    return places;
  }

  private routed(place: Place): Choice | undefined {
    const { content, board, figure, question } = this;
    const { action, contact } = place;
    const allowance = action === 'run' ? allowanceOf(content, figure, 'run') : question.reach;
    const legs: Pose[] | null = contact
      ? routeIntoContact(content, board, figure, contact, allowance)
      : routeToward(content, board, figure, place.at, allowance);
    const end = legs?.at(-1);
    if (!legs || !end) return undefined;
    const answer = { legs, action, target: null };
    if ((content.settings.fullMove || figure.astray) && answerRefusal(content, board, question, answer))
      return undefined;
    const score =
      figure.astray || distance(end, place.at) <= ADRIFT
        ? place.score
        : this.judged(end, action, contact).score;
    const { stumbleOn, stumbleLife } = content.settings;
    const stumble =
      action === 'run' && mayStumble(content, figure, legs, action)
        ? (stumbleOn / 6) * lossOf(content, figure, stumbleLife)
        : 0;
    return { answer, score: score - stumble };
  }

  private judged(at: Point, action: Place['action'], contact: Figure | null): Place {
    const { content, board, figure, profile } = this;
    let nearest = Infinity;
    for (const enemy of this.enemies) nearest = Math.min(nearest, gapFrom(figure, at, enemy));
    const there = action === 'stay' ? figure : supposed(figure, at, gaitAfter(board, figure, at, action));
    const risk = dreadOf(content, figure, lifeAtRisk(content, board, figure, at, this.threats));
    const score =
      (hasAttackLeft(there) ? this.gainAt(there, nearest) : 0) +
      (profile.mage && there.gait !== 'run' ? POWER * (nearest <= this.standOff + INCH ? 1 : 0.6) : 0) +
      this.duty.worthAt(at) -
      risk * (profile.mage && this.caution > 0 ? 1 : this.caution) -
      (action === 'stay' ? 0 : this.partingLoss(at)) -
      (EAGERNESS * profile.cost * Math.max(0, Math.min(nearest, 100 * INCH) - this.standOff)) / INCH;
    return { at, action, contact, score };
  }

  private gainAt(there: Figure, nearest: Length): number {
    const { content, board } = this;
    let gain = 0;
    if (nearest < INCH / 4) {
      for (const enemy of this.enemies)
        if (touches(there, there, enemy))
          gain = Math.max(gain, attackGain(content, board, there, enemy, 'melee') + this.tying(enemy));
      if (gain > 0) return gain;
    }
    for (const shot of this.shots) {
      if (!isWithin(there, shot.target, this.profile.range) || !sees(content, board, there, shot.target))
        continue;
      return there === this.figure ? attackGain(content, board, there, shot.target, 'shot') : shot.gain;
    }
    return gain;
  }

  /** A shooter that is touched cannot shoot. */
  private tying(enemy: Figure): number {
    const { range, cost } = profileOf(this.content, enemy);
    return range > 0 && this.profile.range === 0 ? TYING * cost : 0;
  }

  private partingLoss(at: Point): number {
    const { content, board, figure } = this;
    if (!this.engaged || this.question.key === 'shift' || has(content, figure, 'elusive')) return 0;
    let life = 0;
    for (const enemy of enemiesLeft(content, board, figure, at))
      life += expectedLife(attackOf(content, board, enemy, figure, 'parting'));
    return life * lossOf(content, figure, 1);
  }
}
