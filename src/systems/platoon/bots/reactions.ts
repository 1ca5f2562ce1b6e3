import { best } from '../../../bots/best.ts';
import type { PickPoint } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import { ambushShot, pacesAlong } from '../ambush.ts';
import type { Content } from '../pack/content.ts';
import { obedience } from '../odds.ts';
import { shotOf } from '../shots.ts';
import { findUnit, supposed, type Board, type Unit } from '../state.ts';
import { Appraisal } from './appraisal.ts';
import { goalOf, pullOf, turnsLeft } from './goals.ts';
import { boardAround } from './surroundings.ts';
import type { Temper } from './temper.ts';
import { harmOf, worthOf } from './worth.ts';

/** A shot worth less than this share of the ambusher is not worth its die, unless nobody else will move. */
const PALTRY = 0.04;
/** An anti-tank weapon waits for armour unless men offer it this much. */
const TEMPTING = 0.2;
const LOOKS = 5;

/** P3: whether going Down saves more than the unit's action is worth. */
export function shouldDuck(content: Content, board: Board, unit: Unit, temper: Temper): boolean {
  const { shooter, manner } = board.aimed!;
  const shot = shotOf(content, findUnit(board, shooter)!, unit, manner);
  const standing = harmOf(content, board, shot);
  shot.target = supposed(unit, unit.pins, 'down');
  const saved = standing - harmOf(content, board, shot);
  if (saved <= temper.action * worthOf(content, unit) * obedience(content, board, unit)) return false;
  const goal = goalOf(content, board, unit, temper);
  return turnsLeft(content, board) >= 2 || saved > goal.prize - pullOf(goal, unit);
}

function awaitsArmour({ kinds }: Content, { units }: Board, unit: Unit, mover: Unit): boolean {
  return (
    !kinds[mover.slot]!.vehicle &&
    kinds[unit.slot]!.arms[unit.men]!.every(({ penetration }) => penetration > 2) &&
    units.some((enemy) => enemy.seat !== unit.seat && enemy.order === null && kinds[enemy.slot]!.armoured)
  );
}

/** P3: the point at which an ambush does most harm, if that is enough. */
export function ambushPoint(content: Content, board: Board, { piece, points }: PickPoint): Point | null {
  const unit = findUnit(board, piece!)!;
  const paces = pacesAlong({ x: points[0]!.x, y: points[0]!.y, facing: 0 }, points.slice(1));
  const stride = Math.ceil(paces.length / LOOKS);
  const harmAt = (point: Point): number => harmOf(content, board, ambushShot(content, board, unit, point));
  const point = best(
    paces.filter((_, index) => index % stride === 0 || index === paces.length - 1),
    (pace) => harmAt(pace) - distance(unit, pace) / INCH / 100,
  )!;
  const others = board.units.some((enemy) => enemy.seat !== unit.seat && enemy.order === null);
  const least = awaitsArmour(content, board, unit, findUnit(board, board.moving!.unit)!)
    ? TEMPTING
    : others
      ? PALTRY
      : 0;
  return harmAt(point) > least * worthOf(content, unit) ? point : null;
}

/**
 * P2: a unit keeps an Ambush that it would only be given again, and so is ready before the enemy's first die.
 * Down is never worth keeping, since a unit with no order can still go Down when it is shot at.
 */
export function shouldKeep(content: Content, board: Board, unit: Unit, temper: Temper): boolean {
  if (unit.order !== 'ambush') return false;
  const units = boardAround(content, board, unit).units.map((other) => supposed(other, other.pins, null));
  const next = { ...board, turn: board.turn + 1, units };
  return new Appraisal(content, next, findUnit(next, unit.id)!, temper).favourite().action === 'ambush';
}
