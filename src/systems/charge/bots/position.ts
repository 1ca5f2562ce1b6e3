import { turnBetween } from '../../../field/angle.ts';
import { aheadOf, rightOf, touching } from '../../../field/body.ts';
import { behindFront, FACES, squaredUp } from '../../../field/contact.ts';
import type { Length } from '../../../field/length.ts';
import { bearing, distance, type Point } from '../../../field/point.ts';
import { bestFew } from '../../../bots/best.ts';
import { isFar } from '../activation/bag.ts';
import { attackOf } from '../attacks.ts';
import { profileOf } from '../pack/content.ts';
import { STEP } from '../formations.ts';
import { movedTo, standingRefusal } from '../movement.ts';
import type { Unit } from '../state.ts';
import { adjoining, enemyTouching, isUseless, rangeOf, reachOf, sameDivision } from '../troops.ts';
import { roughGap, type Survey } from './survey.ts';
import { attackWorth } from './worth.ts';

const TARGETS = 3;
/** What one move nearer to a fight is worth. */
const PROGRESS = 0.06;
const FLANK = 0.07;
const PINNED = 0.06;
const CROWDED = -0.08;
const FATIGUED = 0.02;
const FACING_AWAY = 0.05;
const CHAINED = 0.02;
const STRAYED = 0.04;
/** The share of the enemy's likely blows that it counts against a place. It fades, so that two captains do meet. */
const CAUTION = 0.3;
const BOLD_BY_TURN = 10;
const BUSY = 0.25;
const ALREADY_ACTED = 0.6;

/** A place from which to fight one enemy. */
export interface Goal {
  at: Point;
  target: Unit;
  flank: boolean;
  worth: number;
}

interface Menace {
  enemy: Unit;
  reach: Length;
  front: number;
  flank: number;
  busy: boolean;
}

/** Weighs the places where one unit might end its activation. */
export class Position {
  readonly goals: Goal[] = [];
  private readonly survey: Survey;
  private readonly menaces: Menace[] = [];
  private readonly reach: Length;
  /** Skirmishers want to be at bowshot, and not in contact. */
  private readonly standOff: Length;
  private readonly useless: boolean;
  private readonly caution: number;

  constructor(survey: Survey, unit: Unit) {
    const { content, board, enemies } = survey;
    this.survey = survey;
    this.reach = reachOf(content, unit);
    this.standOff = unit.formation === 'dispersed' ? Math.max(0, rangeOf(content, unit) - 2 * STEP) : 0;
    this.useless = isUseless(content, unit);
    this.caution = unit.formation === 'dispersed' ? 1 : CAUTION * Math.max(0, 1 - board.turn / BOLD_BY_TURN);
    for (const target of bestFew(enemies, TARGETS, (enemy) => -distance(unit, enemy)))
      this.addGoals(unit, target);
    for (const enemy of enemies) this.addMenace(unit, enemy);
  }

  /** The goal that is best from a place, and what it is worth from there. */
  promise(unit: Unit, goal: Goal): number {
    const { target } = goal;
    if (this.standOff > 0) return -(PROGRESS * Math.abs(roughGap(unit, target) - this.standOff)) / this.reach;
    const detour =
      goal.flank && aheadOf(target, unit) > 0
        ? Math.max(0, target.width - Math.abs(rightOf(target, unit)))
        : 0;
    const away = Math.abs(turnBetween(unit.facing, bearing(unit, target))) / 180;
    return (
      goal.worth -
      (PROGRESS * (distance(unit, goal.at) + 2 * detour)) / this.reach -
      FACING_AWAY * away * (unit.formation === 'close' ? 2 : 1)
    );
  }

  worthOf(unit: Unit): number {
    let most = -Infinity;
    for (const goal of this.goals) {
      const worth = this.useless
        ? (PROGRESS * roughGap(unit, goal.target)) / this.reach
        : this.promise(unit, goal);
      most = this.useless && most > -Infinity ? Math.min(most, worth) : Math.max(most, worth);
    }
    return most + this.cohesion(unit) - this.caution * this.danger(unit);
  }

  private cohesion(unit: Unit): number {
    const { content, board } = this.survey;
    for (const other of board.units)
      if (other.slot !== unit.slot && sameDivision(content, unit, other) && adjoining(content, unit, other))
        return CHAINED;
    return board.command.system === 'bag' && isFar(content, board.units, unit) ? -STRAYED : 0;
  }

  private danger(unit: Unit): number {
    let sum = 0;
    for (const { enemy, reach, front, flank, busy } of this.menaces) {
      if (roughGap(enemy, unit) > reach) continue;
      sum += (behindFront(unit, enemy) ? flank : front) * (busy && !touching(unit, enemy) ? BUSY : 1);
    }
    return sum;
  }

  private addGoals(unit: Unit, target: Unit): void {
    const { content, board } = this.survey;
    const holder = enemyTouching(board.units, target);
    const base = FATIGUED * target.fatigue + (target.formation === 'dispersed' ? CROWDED / 2 : 0);
    const near = this.standOff === 0 && !this.useless && distance(unit, target) < 3 * this.reach + unit.width;
    for (const face of near ? FACES : (['front'] as const)) {
      const { x, y, facing } = squaredUp(unit, target, face, near ? target : unit);
      const flank = face !== 'front';
      const taken = near && standingRefusal(content, board.units, movedTo(unit, { x, y, facing })) !== null;
      if (taken && flank) continue;
      const worth =
        base + (flank ? FLANK + (holder ? PINNED : 0) : taken && holder && holder !== unit ? CROWDED : 0);
      this.goals.push({ at: { x, y }, target, flank, worth });
    }
  }

  private addMenace(unit: Unit, enemy: Unit): void {
    const { content, board } = this.survey;
    const reach = reachOf(content, enemy);
    if (isUseless(content, enemy) || roughGap(enemy, unit) > reach + 2 * this.reach) return;
    const attack = attackOf(board, enemy, unit, true);
    const dice = profileOf(content, enemy).entry.value;
    const share = enemy.activations > 0 ? ALREADY_ACTED : 1;
    attack.kind = 'melee';
    attack.flank = false;
    const front = share * attackWorth(content, [], attack, dice);
    attack.flank = true;
    const flank = share * attackWorth(content, [], attack, dice);
    this.menaces.push({ enemy, reach, front, flank, busy: enemyTouching(board.units, enemy) !== undefined });
  }
}
