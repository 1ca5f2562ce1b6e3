import { best } from '../../../bots/best.ts';
import { turnBetween } from '../../../field/angle.ts';
import { gap, within, gapToPoint } from '../../../field/body.ts';
import { behindFront } from '../../../field/contact.ts';
import { CENTIMETRE, type Length } from '../../../field/length.ts';
import { bearing, distance, type Point, type Pose } from '../../../field/point.ts';
import { wheelCost } from '../../../field/wheel.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { isEngaged, type Board, type Unit } from '../state.ts';
import { paceOf } from '../troops.ts';
import { isAt } from '../victory.ts';
import { canShoot, isInArc } from '../volleys.ts';
import { goalOf } from './goals.ts';
import { isFiery, type Prospects } from './prospects.ts';
import { closeVolleyWorth, volleyWorth } from './worth.ts';

/** What the captain sets store by, beside the wounds of this turn. */
const WEIGHT = {
  /** Each centimetre nearer to its goal. */
  ground: 0.45,
  /** A charge that it could make next turn, and one that could be made on it. */
  chance: 0.4,
  threat: 0.4,
  /** Each point of impetus that it is too near an enemy's front to use. */
  cramped: 6,
  /** Threats after the worst. */
  others: 0.25,
  /** An objective, before the last turn. */
  early: 0.25,
  /** The enemy's shooting. */
  exposure: 0.35,
};

/** Next turn's charges are weighed up to so many moves away. */
const NEAR = 1.15;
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
export class Outlook {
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

  constructor(prospects: Prospects, board: Board, unit: Unit) {
    const { content } = prospects;
    this.content = content;
    this.board = board;
    this.prospects = prospects;
    this.unit = unit;
    this.turnsLeft = content.settings.turns - board.turn;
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
    return (WEIGHT.ground * (Math.max(0, far) + wheelCost(at.width, turn))) / CENTIMETRE;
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
    for (const objective of content.objectives) {
      if (!isAt(content, at, objective)) continue;
      let lead = 0;
      for (const other of board.units)
        if (other !== unit && other.nerve !== 'fleeing' && isAt(content, other, objective))
          lead += other.seat === unit.seat ? other.bases : -other.bases;
      worth += 0.1 + Math.sign(lead + unit.bases) - Math.sign(lead);
    }
    return worth * content.settings.objectiveScore * (this.turnsLeft === 0 ? 1 : WEIGHT.early);
  }

  /** The charges and shots that it could make or suffer. */
  tension(at: Unit): number {
    const { content, board, prospects, turnsLeft } = this;
    const [fiery, pace] = [isFiery(content, at), paceOf(content, at)];
    const { impetus } = content.kinds[at.slot]!.entry;
    const gallop = turnsLeft > 0 && at.formation === 'close' ? centimetres(content.settings.impetusRun) : 0;
    let cramped = false;
    let [chance, worst, threats, exposure] = [0, 0, 0, 0];
    for (const enemy of this.enemies) {
      const { weapon } = content.kinds[enemy.slot]!;
      const [ours, theirs] = [NEAR * pace, NEAR * paceOf(content, enemy)];
      if (!within(at, enemy, Math.max(ours, theirs, weapon?.long ?? 0))) continue;
      const run = gap(at, enemy);
      if (turnsLeft > 0 && run <= ours) chance = Math.max(chance, prospects.guess(at, enemy, false, run));
      if (run < gallop && !behindFront(enemy, at)) cramped = true;
      if (enemy.nerve === 'fleeing' || isEngaged(board, enemy)) continue;
      const yetToMove = board.phase === 'movement' && board.first === at.seat && !enemy.done;
      const imminent =
        (yetToMove && (enemy.order === 'charge' || enemy.order === 'faceDown')) ||
        enemy.charge?.target === at.id;
      if (imminent || (turnsLeft > 0 && run <= theirs)) {
        const threat =
          Math.max(0, prospects.guess(enemy, at, fiery && !imminent, run)) * (imminent ? 1 : WEIGHT.threat);
        worst = Math.max(worst, threat);
        threats += threat;
      }
      if (weapon && run <= weapon.long && isInArc(content, enemy, at))
        exposure += closeVolleyWorth(content, enemy, at) * (run <= weapon.short ? 1 : LONG_RANGE);
    }
    return (
      WEIGHT.chance * chance -
      (cramped ? WEIGHT.cramped * impetus : 0) -
      worst -
      WEIGHT.others * (threats - worst) -
      WEIGHT.exposure * exposure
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
