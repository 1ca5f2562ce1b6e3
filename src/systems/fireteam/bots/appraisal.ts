import { best } from '../../../bots/best.ts';
import { compass } from '../../../field/angle.ts';
import { nextWaypoint } from '../../../field/discs.ts';
import { INCH, type Length } from '../../../field/length.ts';
import { centreOf } from '../../../field/path.ts';
import { bearing, distance, toward, travel, type Point } from '../../../field/point.ts';
import { obstacleInLane } from '../../../field/terrain.ts';
import type { Content } from '../pack/content.ts';
import { opponentOf } from '../contact.ts';
import { allowanceOf, costOf } from '../movement.ts';
import { headOf, kitOf, type Board, type Unit } from '../state.ts';
import { isAt, worthOf } from '../victory.ts';
import { paceOf, rangeOf, Rival } from './rivals.ts';
import { sheltersOf } from './places.ts';

/** Something that a unit might do, before its figures' places are worked out. */
export interface Idea {
  verb: 'shoot' | 'fight' | 'wait' | 'run';
  /** Where its centre goes; none if it stays. */
  at: Point | undefined;
  /** The enemy that it attacks, or faces. */
  rival: Rival;
  /** What the attack should be worth, and all the rest. */
  gain: number;
  standing: number;
}

/** The worst enemy may pick another target, and the others probably will. */
const THREAT = { worst: 0.5, others: 0.15 };
/** A reserved shot is taken only if an enemy obliges. */
const PATIENCE = { unspent: 0.55, spent: 0.35 };
/** A charge also stops its target shooting. */
const SILENCING = 0.35;
/** What an inch toward the enemy is worth to a unit that cannot reach it yet, as a share of its attack. */
const EAGERNESS = 0.045;
/** What going to an objective is worth, as a share of its score, by who has it and whether this unit would turn it. */
const SWING = { held: 0.15, free: 1, taking: 1.6, contesting: 0.5 };
/** Degrees from the way to its goal. */
const FAN = [0, 40, -40, 90, -90, 180];

export function turnsLeft({ settings }: Content, { turn }: Board): number {
  return settings.turns - turn;
}

/** Weighs up the places where a unit could stand, and what it could do from each. */
export class Appraisal {
  readonly ideas: Idea[] = [];
  readonly rivals: readonly Rival[];
  readonly centre: Point;
  private readonly content: Content;
  private readonly board: Board;
  private readonly unit: Unit;
  private readonly range: Length;
  private readonly prey: Rival;
  private readonly goal: { at: Point; worth: number } | undefined;
  /** The most attacks that any of its figures has left. */
  private readonly actions: number;

  constructor(content: Content, board: Board, unit: Unit) {
    this.content = content;
    this.board = board;
    this.unit = unit;
    this.centre = centreOf(unit.figures);
    this.range = rangeOf(content, unit);
    this.actions = Math.max(...unit.figures.map(({ actions }) => actions));
    this.rivals = board.units
      .filter(({ seat }) => seat !== unit.seat)
      .map((enemy) => new Rival(content, board, unit, enemy));
    this.prey = best(this.rivals, (rival) => -rival.gapFrom(this.centre))!;
    this.goal = this.objective();
    const engaged = unit.figures.some((figure) => opponentOf(content, board, figure));
    const last = unit.figures[unit.figures.length - 1]!;
    const [walk, run] = [allowanceOf(content, last, 'shoot'), allowanceOf(content, last, 'hold')];
    this.consider(undefined, true);
    if (this.actions > 0) this.considerCharges(allowanceOf(content, last, 'fight'));
    if (engaged || run === 0) return;
    const stride = content.settings.edition === 3 ? last.moves * content.settings.pointLength * INCH : walk;
    this.considerMoves(stride, run);
  }

  /** F2: the objective that it should make for, and what holding it would add. */
  private objective(): { at: Point; worth: number } | undefined {
    const { content, centre } = this;
    const { objectiveScore } = content.settings;
    let goal: { at: Point; worth: number } | undefined;
    let most = -Infinity;
    for (const at of content.objectives) {
      const remoteness = 6 * INCH + distance(centre, at);
      if ((SWING.taking * objectiveScore) / remoteness <= most) continue;
      const worth = this.swingAt(at) * objectiveScore;
      if (worth / remoteness > most) [goal, most] = [{ at, worth }, worth / remoteness];
    }
    return goal;
  }

  private swingAt(objective: Point): number {
    const { content, board, unit } = this;
    let lead = 0;
    for (const other of board.units) {
      if (other === unit) continue;
      for (const figure of other.figures)
        if (isAt(content, figure, objective)) lead += other.seat === unit.seat ? 1 : -1;
    }
    if (lead >= 0) return lead > 0 ? SWING.held : SWING.free;
    return lead + unit.figures.length > 0 ? SWING.taking : SWING.contesting;
  }

  private considerMoves(stride: Length, run: Length): void {
    const { content, unit, centre, goal, prey } = this;
    const obstacles = {
      field: content.ground.barriers,
      bodies: [],
      blocks: () => false,
      clearance: 2 * INCH,
    };
    const wayTo = (point: Point): Point => nextWaypoint(obstacles, headOf(unit), centre, point);
    const aims = goal ? [wayTo(goal.at), wayTo(prey.centre)] : [wayTo(prey.centre)];
    const heading = bearing(centre, aims[0]!);
    if (stride > 0) {
      for (const aim of aims) this.tryMove(aim, stride, true);
      for (const turn of FAN.slice(1))
        this.tryMove(travel(centre, compass(heading + turn), stride), stride, true);
    }
    if (run > stride)
      for (const aim of aims) if (distance(centre, aim) > stride) this.tryMove(aim, run, false);
    for (const shelter of sheltersOf(content)) {
      const length = distance(centre, shelter);
      if (length > INCH && length <= run)
        this.tryMove(shelter, length <= stride ? stride : run, length <= stride);
    }
  }

  private tryMove(wish: Point, limit: Length, acts: boolean): void {
    const { content, centre } = this;
    const { width, depth } = content.field;
    let at = toward(centre, wish, limit);
    const cost = costOf(content, centre, at);
    if (cost > limit) at = toward(centre, at, Math.floor((distance(centre, at) * limit) / cost));
    if (Math.min(at.x, at.y, width - at.x, depth - at.y) < 1.5 * INCH) return;
    if (!obstacleInLane(content.ground.barriers, centre, at, INCH)) this.consider(at, acts);
  }

  /** What it is worth to stand at a place, whatever the enemy does. */
  private groundAt(at: Point): number {
    const { content, board, unit, goal, prey, range } = this;
    const later = turnsLeft(content, board);
    const pace = Math.max(INCH, paceOf(content, unit, true));
    const short = Math.max(0, prey.gapFrom(at) - (range > 0 ? range - 2 * INCH : pace - INCH));
    const closing = later > 0 ? (-EAGERNESS * prey.punch(range > 0 ? 'none' : 'melee') * short) / INCH : 0;
    if (!goal) return 2 * closing;
    const away = distance(at, goal.at) - (content.settings.objectiveReach - 0.5) * INCH;
    const soon = later > 0 ? Math.max(-1, 1 - Math.max(0, away) / (2 * pace)) : 0;
    return closing + goal.worth * ((away <= 0 ? 0.8 : 0) + soon);
  }

  private consider(place: Point | undefined, acts: boolean): void {
    const { content, board, unit, range } = this;
    const at = place ?? this.centre;
    const later = turnsLeft(content, board) > 0;
    const armed = acts && this.actions > 0 && range > 0;
    // F13: a cumbersome weapon that moves is no longer ready.
    const steady = place && unit.figures.some((figure) => kitOf(content, figure).bulk > 0) ? 0.75 : 1;
    const shots = steady * (this.actions > 1 ? 1.7 : 1);
    let [worst, all, waiting] = [0, 0, 0];
    let mark: Rival | undefined;
    let most = -Infinity;
    for (const rival of this.rivals) {
      const gap = rival.gapFrom(at);
      if (gap > rival.horizon) continue;
      const seen = rival.sees(at);
      const spent = rival.enemy.activated;
      const threat = later || !spent ? rival.threatAt(at, gap, seen) : 0;
      worst = Math.max(worst, threat);
      all += threat;
      if (!armed || rival.engaged) continue;
      if ((later || !spent) && gap <= range + paceOf(content, rival.enemy, false))
        waiting = Math.max(
          waiting,
          shots *
            (seen ? rival.shotFrom(at) : rival.punch('none') / 2) *
            PATIENCE[spent ? 'spent' : 'unspent'],
        );
      if (!seen || gap > range) continue;
      const gain = shots * rival.shotFrom(at) * (spent ? 1 : 1.15) - this.answerFrom(rival, at, gap);
      if (gain > most) [mark, most] = [rival, gain];
    }
    const standing = this.groundAt(at) - THREAT.worst * worst - THREAT.others * (all - worst);
    if (mark) this.ideas.push({ verb: 'shoot', at: place, rival: mark, gain: most, standing });
    this.ideas.push({ verb: acts ? 'wait' : 'run', at: place, rival: this.prey, gain: waiting, standing });
  }

  /** F6, F12: what a unit's reserves will cost whoever attacks it. They are then spent, which is some comfort. */
  private answerFrom(rival: Rival, at: Point, gap: Length): number {
    const waits = rival.enemy.figures.some(({ reserved, reserve }) => reserved + reserve > 0);
    return waits && gap <= rival.range ? rival.shotAt(at) / 2 : 0;
  }

  private considerCharges(reach: Length): void {
    const { content, board, unit, centre } = this;
    for (const rival of this.rivals) {
      const gap = rival.gapFrom(centre);
      if (gap > reach + content.meleeReach + 2 * INCH || rival.punch('melee') === 0) continue;
      const left = Math.max(
        0,
        1 - rival.punch('melee') / (rival.enemy.figures.length * worthOf(content, rival.enemy.slot) + 1),
      );
      const answered = turnsLeft(content, board) > 0 || !rival.enemy.activated;
      const locked = unit.figures.some((figure) => opponentOf(content, board, figure));
      const retort =
        answered && !locked
          ? left * (THREAT.worst * rival.sting('melee') - SILENCING * rival.sting('none'))
          : 0;
      const standing = this.groundAt(rival.centre) - retort - this.answerFrom(rival, centre, gap);
      this.ideas.push({ verb: 'fight', at: undefined, rival, gain: rival.punch('melee'), standing });
    }
  }
}
