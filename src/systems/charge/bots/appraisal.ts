import { best, bestFew } from '../../../bots/best.ts';
import type { Move, MoveAnswer } from '../../../engine/questions.ts';
import { compass, turnBetween } from '../../../field/angle.ts';
import { touching, within } from '../../../field/body.ts';
import { CONTACT } from '../../../field/length.ts';
import { bearing, distance, travel, type Pose } from '../../../field/point.ts';
import { nearestOf } from '../../../field/range.ts';
import { takesAll, type Action } from '../actions.ts';
import { attackOf, attackRefusal, type Attack } from '../attacks.ts';
import { profileOf } from '../pack/content.ts';
import { STEP, type Formation } from '../formations.ts';
import { canMarch, formationRefusal, formedAs, isEasy, legRefusal, movedTo } from '../movement.ts';
import { charges, facingToward, routeToward, stride, turnOnTheSpot } from '../routes.ts';
import { findUnit, type Activation, type Unit } from '../state.ts';
import { enemyTouching, isUseless, prefers, rangeOf, reachOf } from '../troops.ts';
import { holdingWorth } from './holding.ts';
import { Line, matesOf } from './line.ts';
import { Position } from './position.ts';
import { isMarching, roughGap, type Survey } from './survey.ts';
import { isSpared } from './urgency.ts';
import { attackWorth } from './worth.ts';

export interface Order {
  answer: MoveAnswer;
  score: number;
}

const REFORMING = 0.14;
/** What keeping the line is worth, far from the enemy and then near them. */
const IN_LINE = 0.08;
const SHOULDER_TO_SHOULDER = 0.04;
/** Troops that fight in close order march loose until the enemy is about this near. */
const CLOSES_UP_AT = 12 * STEP;
const DETOURS = [45, -45, 90, -90];

/** Lists what the active unit might do, each with its score. */
export class Appraisal {
  readonly list: Order[] = [];
  private readonly survey: Survey;
  private readonly question: Move;
  private readonly unit: Unit;
  private readonly active: Activation;
  private readonly position: Position;
  private readonly nearest: Unit;

  constructor(survey: Survey, question: Move) {
    const { content, board } = survey;
    this.survey = survey;
    this.question = question;
    this.unit = findUnit(board, question.piece)!;
    this.active = board.active!;
    this.position = new Position(survey, this.unit);
    this.nearest = nearestOf(this.unit, survey.enemies)!;
    const engaged = enemyTouching(board.units, this.unit) !== undefined;
    this.consider([]);
    if (!engaged || content.settings.formInMelee) this.considerFormations();
    if (question.legs === 0 || isSpared(survey, this.unit)) return;
    if (this.unit.formation === 'dispersed' || this.unit.fatigue > 1) this.considerRetreat();
    if (engaged || isUseless(content, this.unit)) return;
    for (const enemy of survey.enemies)
      for (const pose of charges(content, board.units, this.unit, enemy)) this.consider([pose]);
    const marching = isMarching(survey, this.unit, this.nearest);
    if (!this.considerLine(marching) || !marching) this.considerAdvances();
  }

  /** Coming up beside the foremost of its division, or else leading it on. True if it could. */
  private considerLine(marching: boolean): boolean {
    const { content, board } = this.survey;
    const { unit, question } = this;
    const line = new Line(this.survey, unit);
    const station = line.station();
    const legs = station
      ? routeToward(content, board.units, unit, station, question.legs, station.facing)
      : marching
        ? this.lead(line)
        : [];
    const last = legs.at(-1);
    if (!last) return false;
    const arrives = station !== undefined && distance(last, station) < STEP;
    if (!arrives && distance(unit, last) < line.pace() / 2) return false;
    this.consider(legs, marching ? IN_LINE : arrives ? SHOULDER_TO_SHOULDER : 0);
    return true;
  }

  /** It stops short of the enemy's charge, to let the rest come up. */
  private lead(line: Line): Pose[] {
    const { content, board } = this.survey;
    const { unit, nearest, question } = this;
    const room = roughGap(unit, nearest) - reachOf(content, nearest) - STEP;
    const length = Math.min(line.pace() * question.legs, Math.max(room, line.pace()));
    const along = (heading: number): Pose[] =>
      routeToward(content, board.units, unit, travel(unit, heading, length), question.legs, heading);
    const wheeling = along(line.heading());
    return wheeling.length > 0 && distance(unit, wheeling.at(-1)!) > length / 2
      ? wheeling
      : along(unit.facing);
  }

  private add(legs: Pose[], action: Action, target: Unit | null, score: number): void {
    this.list.push({ answer: { legs, action, target: target?.id ?? null }, score });
  }

  /** Going somewhere, and each attack from there. */
  private consider(legs: Pose[], merit = 0): void {
    const { content, board, enemies } = this.survey;
    const last = legs.at(-1);
    const unit = last ? movedTo(this.unit, last) : this.unit;
    const place = this.position.worthOf(unit) + merit;
    this.add(legs, last && this.closesUp(unit) ? 'close' : 'finish', null, place);
    if (last && this.active.reaction) return;
    const range = Math.max(CONTACT, rangeOf(content, unit));
    for (const enemy of enemies) {
      if (!within(unit, enemy, range)) continue;
      const units =
        last && !touching(unit, enemy)
          ? board.units.map((other) => (other === this.unit ? unit : other))
          : board.units;
      if (!attackRefusal(content, units, unit, enemy))
        this.considerAttack(legs, attackOf(board, unit, enemy, legs.length + this.active.moves > 0), place);
    }
  }

  private considerAttack(legs: Pose[], attack: Attack, place: number): void {
    const { content, board, habits } = this.survey;
    const { actions } = this.question;
    attack.boosted = actions.includes('press');
    this.add(
      legs,
      attack.boosted ? 'press' : 'attack',
      attack.target,
      place + attackWorth(content, board.units, attack, this.active.dice),
    );
    const held = habits.holdsAttacks && actions.includes('hold') ? holdingWorth(this.survey, attack) : 0;
    if (held > 0) this.add(legs, 'hold', attack.target, place + held);
  }

  /** Whether a unit that has marched loose should form its ranks where it arrives. */
  private closesUp(unit: Unit): boolean {
    const { content, board } = this.survey;
    return (
      this.question.actions.includes('close') &&
      !takesAll(content, unit, this.active, 'close') &&
      roughGap(unit, this.nearest) <= CLOSES_UP_AT &&
      !formationRefusal(content, board.units, unit, 'close')
    );
  }

  private wantedFormation(): Formation {
    const { content } = this.survey;
    const { unit } = this;
    if (!prefers(content, unit, unit.formation)) {
      // Ranks are slow to wheel, so it faces the enemy first.
      const askew = Math.abs(turnBetween(unit.facing, bearing(unit, this.nearest))) > content.settings.wheel;
      return askew && this.question.legs > 0 ? unit.formation : profileOf(content, unit).entry.formation;
    }
    const gap = roughGap(unit, this.nearest);
    if (isEasy(content, unit, 'close') && gap <= content.settings.closeMove * STEP) return 'close';
    const hurries = unit.formation === 'close' && isEasy(content, unit, 'loose') && gap > CLOSES_UP_AT + STEP;
    // There is no point in outpacing the rest of the line.
    return hurries && matesOf(this.survey, unit).every((mate) => prefers(content, mate, 'loose'))
      ? 'loose'
      : unit.formation;
  }

  private considerFormations(): void {
    const { content, board } = this.survey;
    const { unit } = this;
    const wanted = this.wantedFormation();
    if (!this.question.actions.includes(wanted) || formationRefusal(content, board.units, unit, wanted))
      return;
    // A free change leaves every other order open, so it comes first.
    const gain = takesAll(content, unit, this.active, wanted) ? REFORMING : 1;
    this.add([], wanted, null, this.position.worthOf(formedAs(unit, wanted)) + gain);
  }

  private considerRetreat(): void {
    const { content, board } = this.survey;
    const { unit, nearest } = this;
    if (unit.formation === 'close') return;
    const facing = bearing(unit, nearest);
    const home = compass(content.hosts[unit.seat].entry.facing + 180);
    const reach = reachOf(content, unit);
    for (const [heading, length] of [
      [compass(facing + 180), reach],
      [compass(facing + 180), reach / 2],
      [home, reach],
    ] as const) {
      const pose = stride(content, board.units, unit, heading, length, facing);
      if (pose) this.consider([pose]);
    }
  }

  /** One move along a heading, and a second if it may. True if the first went most of the way. */
  private considerHeading(wanted: number, length: number, target: Unit): boolean {
    const { content, board } = this.survey;
    const { unit } = this;
    const heading = facingToward(content, unit, wanted);
    const facing =
      unit.formation === 'close' && distance(unit, target) > 2 * unit.width ? heading : bearing(unit, target);
    const first =
      stride(content, board.units, unit, heading, length, facing) ??
      stride(content, board.units, unit, heading, length, unit.facing);
    if (!first) return false;
    const there = movedTo(unit, first);
    const gone = distance(unit, first);
    const marches = this.question.legs > 1 && length > gone + STEP && canMarch(content, board.units, there);
    const second =
      marches &&
      stride(content, board.units, there, facingToward(content, there, wanted), length - gone, first.facing);
    this.consider(second ? [first, second] : [first]);
    return gone >= 0.7 * Math.min(length, this.question.reach);
  }

  private considerAdvances(): void {
    const { content, board } = this.survey;
    const { unit, nearest, position } = this;
    const goals = bestFew(position.goals, 2, (goal) => position.promise(unit, goal));
    const furthest = this.question.reach * this.question.legs;
    let free = false;
    for (const goal of goals)
      free =
        this.considerHeading(
          bearing(unit, goal.at),
          Math.min(furthest, distance(unit, goal.at)),
          goal.target,
        ) || free;
    const gap = roughGap(unit, nearest);
    const direct = bearing(unit, nearest);
    const ahead = stride(content, board.units, unit, unit.facing, furthest, unit.facing);
    const onward =
      ahead &&
      this.question.legs > 1 &&
      canMarch(content, board.units, movedTo(unit, ahead)) &&
      stride(content, board.units, movedTo(unit, ahead), unit.facing, furthest, unit.facing);
    if (ahead) this.consider(onward ? [ahead, onward] : [ahead]);
    // Just outside the enemy's charge, or just inside its own bowshot.
    const short = gap - Math.max(reachOf(content, nearest) + STEP, rangeOf(content, unit) - 2 * STEP);
    if (short > STEP && short < furthest) this.considerHeading(direct, short, nearest);
    if (free) return;
    const goal = best(goals, (one) => position.promise(unit, one))!;
    for (const turn of DETOURS)
      this.considerHeading(compass(bearing(unit, goal.at) + turn), this.question.reach, goal.target);
    const turned = turnOnTheSpot(content, unit, direct);
    if (!legRefusal(content, board.units, unit, turned)) this.consider([turned]);
  }
}
