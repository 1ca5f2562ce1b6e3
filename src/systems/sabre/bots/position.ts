import { best } from '../../../bots/best.ts';
import { turnBetween } from '../../../field/angle.ts';
import { gapToPoint } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../../field/point.ts';
import { gapUpTo, squaredBetween } from '../../../field/range.ts';
import { wheelCost } from '../../../field/wheel.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { isEngaged, type Board, type Unit } from '../state.ts';
import { paceOf } from '../troops.ts';
import { isAt } from '../victory.ts';
import { canShoot, isInArc } from '../volleys.ts';
import { goalOf } from './goals.ts';
import { canGallop, isFiery, thriftOf, type Prospects } from './prospects.ts';
import { TEMPER } from './temper.ts';
import { closeVolleyWorth, volleyWorth } from './worth.ts';

/** What is left of a volley at long range. */
const LONG_RANGE = 0.4;

export const WELL_FACED = 20;

/** A unit as it would be somewhere else. */
export function posed(unit: Unit, { x, y, facing }: Pose, moved: boolean, order = unit.order): Unit {
  // Spelled out, since a spread would give the geometry a second shape of object to be compiled for.
  const {
    id,
    slot,
    seat,
    width,
    depth,
    round,
    formation,
    bases,
    wounds,
    pending,
    nerve,
    points,
    charge,
    done,
    shot,
    fought,
    tended,
  } = unit;
  return {
    id,
    slot,
    seat,
    x,
    y,
    facing,
    width,
    depth,
    round,
    formation,
    bases,
    wounds,
    pending,
    order,
    nerve,
    points,
    charge,
    done,
    moved,
    shot,
    fought,
    tended,
  };
}

/** How one unit stands, and how it would elsewhere. */
export class Position {
  readonly enemies: Unit[];
  readonly nearest: Unit | undefined;
  readonly goal: Point;
  /** It is at its goal once this near. */
  readonly goalReach: Length;
  private readonly content: Content;
  private readonly board: Board;
  private readonly prospects: Prospects;
  private readonly unit: Unit;
  private readonly turnsLeft: number;
  /** Those that one move could bring it to. */
  private readonly objectives: Point[];

  constructor(prospects: Prospects, board: Board, unit: Unit) {
    const { content } = prospects;
    this.content = content;
    this.board = board;
    this.prospects = prospects;
    this.unit = unit;
    this.turnsLeft = content.settings.turns - board.turn;
    const reach =
      paceOf(content, unit) + unit.width + unit.depth + centimetres(content.settings.objectiveReach);
    this.objectives = content.objectives.filter(
      (objective) => squaredBetween(unit, objective) <= reach * reach,
    );
    this.enemies = board.units.filter(({ seat }) => seat !== unit.seat);
    this.nearest = best(
      this.enemies,
      (enemy) => -distance(unit, enemy) * (enemy.nerve === 'fleeing' ? 3 : 1),
    );
    ({ point: this.goal, reach: this.goalReach } = goalOf(content, board, unit, this.enemies));
  }

  /** How far it has still to go, in points. */
  pull(at: Unit): number {
    const far = gapToPoint(at, this.goal) - this.goalReach;
    // Once there, it should face the enemy.
    const ahead = far > 0 ? this.goal : this.nearest;
    const turn =
      ahead && at.formation === 'close'
        ? Math.max(0, Math.abs(turnBetween(at.facing, bearing(at, ahead))) - WELL_FACED)
        : 0;
    return (TEMPER.ground * (Math.max(0, far) + wheelCost(at.width, turn))) / CENTIMETRE;
  }

  bestShot(at: Unit): number {
    const { content, board } = this;
    let most = 0;
    if (content.kinds[at.slot]!.weapon)
      for (const enemy of this.enemies)
        if (canShoot(content, board, at, enemy)) most = Math.max(most, volleyWorth(content, at, enemy));
    return most;
  }

  /** The objectives that its presence would win or contest. */
  holding(at: Unit): number {
    const { content, board, unit } = this;
    let worth = 0;
    for (const objective of this.objectives) {
      if (!isAt(content, at, objective)) continue;
      let lead = 0;
      for (const other of board.units)
        if (other !== unit && other.nerve !== 'fleeing' && isAt(content, other, objective))
          lead += other.seat === unit.seat ? other.bases : -other.bases;
      worth += 0.1 + Math.sign(lead + unit.bases) - Math.sign(lead);
    }
    return worth * content.settings.objectiveScore * (this.turnsLeft === 0 ? 1 : TEMPER.early);
  }

  /** The charges and shots that it could make or suffer. */
  tension(at: Unit): number {
    const { content, board, prospects, turnsLeft } = this;
    const [fiery, pace] = [isFiery(content, at), paceOf(content, at)];
    const { impetus } = content.kinds[at.slot]!.entry;
    const gallop = turnsLeft > 0 && canGallop(content, at) ? centimetres(content.settings.impetusRun) : 0;
    const thrift = thriftOf(content, board);
    let cramped = false;
    let [chance, worst, threats, exposure] = [0, 0, 0, 0];
    for (const enemy of this.enemies) {
      const { weapon } = content.kinds[enemy.slot]!;
      const reach = 2 * Math.max(pace, paceOf(content, enemy));
      const run = gapUpTo(at, enemy, Math.max(reach, weapon?.long ?? 0));
      if (run === Infinity) continue;
      if (turnsLeft > 0)
        chance = Math.max(chance, prospects.guess(at, enemy, false, run, TEMPER.distant, thrift));
      if (run < gallop && !behindFront(enemy, at)) cramped = true;
      if (enemy.nerve === 'fleeing' || isEngaged(board, enemy)) continue;
      const yetToMove = board.phase === 'movement' && board.first === at.seat && !enemy.done;
      const imminent =
        (yetToMove && (enemy.order === 'charge' || enemy.order === 'faceDown')) ||
        enemy.charge?.target === at.id;
      if (imminent || turnsLeft > 0) {
        const threat = Math.max(
          0,
          imminent
            ? TEMPER.imminent * prospects.guess(enemy, at, at.order === 'charge' && !at.moved, run, 1)
            : TEMPER.threat * prospects.guess(enemy, at, fiery, run, TEMPER.distant),
        );
        worst = Math.max(worst, threat);
        threats += threat;
      }
      if (weapon && run <= weapon.long && isInArc(content, enemy, at))
        exposure += closeVolleyWorth(content, enemy, at) * (run <= weapon.short ? 1 : LONG_RANGE);
    }
    return (
      TEMPER.chance * chance -
      (cramped ? TEMPER.cramped * impetus : 0) -
      worst -
      TEMPER.others * (threats - worst) -
      TEMPER.exposure * exposure
    );
  }

  /** All that a place is worth. A unit that has moved with no order does not shoot. */
  score(at: Unit, shoots = true): number {
    return (
      (shoots ? this.bestShot(at) : 0) +
      this.holding(at) +
      this.tension(at) -
      (this.turnsLeft > 0 ? this.pull(at) : 0)
    );
  }
}
