import { best } from '../../../bots/best.ts';
import type { PickPoint } from '../../../engine/questions.ts';
import { INCH } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import { ambushShot, pacesAlong } from '../ambush.ts';
import type { Content } from '../content.ts';
import { obedience } from '../odds.ts';
import { shotOf } from '../shots.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import { goalOf, pullOf, turnsLeft } from './goals.ts';
import { harmOf, worthOf } from './worth.ts';

/** An action, as a share of a unit's worth. */
const ACTION = 0.2;
/** A shot worth less than this share of the ambusher is not worth its die, unless nobody else will move. */
const PALTRY = 0.04;
/** An anti-tank weapon waits for armour unless men offer it this much. */
const TEMPTING = 0.2;
const LOOKS = 5;

/** P3: whether going Down saves more than the unit's action is worth. */
export function shouldDuck(content: Content, board: Board, unit: Unit): boolean {
  const { shooter, manner } = board.aimed!;
  const shot = shotOf(content, findUnit(board, shooter)!, unit, manner);
  const saved =
    harmOf(content, board, shot) - harmOf(content, board, { ...shot, target: { ...unit, order: 'down' } });
  if (saved <= ACTION * worthOf(content, unit) * obedience(content, board, unit)) return false;
  const goal = goalOf(content, board, unit);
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
  const paces = pacesAlong({ ...points[0]!, facing: 0 }, points.slice(1));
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

/** The most harm that a unit can do from where it stands. */
export function bestShot(content: Content, board: Board, unit: Unit): number {
  const { range } = content.kinds[unit.slot]!;
  let most = 0;
  for (const enemy of board.units) {
    if (
      enemy.seat === unit.seat ||
      enemy.aboard !== null ||
      distance(unit, enemy) > range + unit.depth + enemy.depth
    )
      continue;
    most = Math.max(most, harmOf(content, board, shotOf(content, unit, enemy, 'fire')));
  }
  return most;
}

/** P2: a fixed weapon with nothing to shoot at stays on Ambush, and so is ready before the enemy's first die. */
export function shouldKeep(content: Content, board: Board, unit: Unit): boolean {
  const { entry, vehicle } = content.kinds[unit.slot]!;
  return (
    unit.order === 'ambush' &&
    !vehicle &&
    entry.model !== undefined &&
    unit.pins === 0 &&
    board.turn <= 2 &&
    bestShot(content, board, unit) === 0
  );
}
