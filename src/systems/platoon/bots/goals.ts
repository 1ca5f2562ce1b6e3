import { best } from '../../../bots/best.ts';
import { INCH } from '../../../field/length.ts';
import { distance, type Point } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import { SIDES } from '../dice.ts';
import { passengersOf, type Board, type Unit } from '../state.ts';
import { takesGround } from '../victory.ts';
import type { Temper } from './temper.ts';

/** Somewhere that a unit would like to be. */
export interface Goal {
  at: Point;
  /** What being there is worth. */
  prize: number;
  /** How near is there. */
  radius: number;
  /** From this far beyond the radius, it is worth nothing. */
  horizon: number;
}

/** The share of an objective that is earned by being on the way to it. */
const ON_THE_WAY = 0.75;
/** The ground that men gain in a turn, what with rough going and pins. */
const MARCH = 8 * INCH;
const WHOLE_TABLE = 60 * INCH;

export function turnsLeft({ settings }: Content, { turn }: Board): number {
  return (
    Math.max(0, settings.turns - turn) + (turn <= settings.turns && settings.extraTurn <= SIDES ? 0.5 : 0)
  );
}

export function pullOf(goal: Goal, at: Point): number {
  const beyond = distance(at, goal.at) - goal.radius;
  return beyond <= 0 ? goal.prize : goal.prize * ON_THE_WAY * Math.max(0, 1 - beyond / goal.horizon);
}

/** Crews of fixed weapons are better off firing them, until the end is near. */
function keenness(content: Content, unit: Unit, left: number, temper: Temper): number {
  const { role, model } = content.kinds[unit.slot]!.entry;
  if (left < 1) return 1;
  return role === 'squad'
    ? left < 2
      ? temper.keenLate
      : temper.keenEarly
    : model
      ? temper.keenCrews
      : left < 2
        ? temper.keenOthers
        : temper.keenCrews;
}

function objectiveFor(content: Content, board: Board, unit: Unit, temper: Temper): Goal | undefined {
  const left = turnsLeft(content, board);
  const radius = content.settings.objectiveReach * INCH + unit.width / 2;
  const worth = content.settings.objectiveScore * keenness(content, unit, left, temper);
  const horizon = (left + 0.5) * MARCH;
  let chosen: Goal | undefined;
  let most = 0;
  for (const objective of content.objectives) {
    const own = distance(unit, objective);
    // This turn's move has yet to be made.
    const nearness = 1 - Math.max(0, own - radius - MARCH) / (horizon + MARCH);
    if (worth * nearness <= most) continue;
    let prize = worth;
    for (const other of board.units) {
      if (other === unit || other.seat !== unit.seat) continue;
      const away = distance(other, objective);
      const counts =
        content.kinds[other.slot]!.entry.role === 'squad' || (left < 1 && takesGround(content, other));
      if (counts && away < own && (left >= 1 || away < radius)) prize *= temper.crowding;
    }
    if (prize * nearness > most)
      [chosen, most] = [{ at: objective, prize, radius, horizon }, prize * nearness];
  }
  return chosen;
}

/** The nearest enemy of the sort that it is armed for: armour for an anti-tank weapon, and otherwise men. */
function preyOf(content: Content, board: Board, unit: Unit): Unit | undefined {
  const piercing = content.kinds[unit.slot]!.arms[unit.men]!.some(({ penetration }) => penetration > 2);
  let prey: Unit | undefined;
  let nearest = Infinity;
  for (const enemy of board.units) {
    if (enemy.seat === unit.seat || enemy.aboard !== null) continue;
    const away = distance(unit, enemy) + (content.kinds[enemy.slot]!.armoured === piercing ? 0 : WHOLE_TABLE);
    if (away < nearest) [prey, nearest] = [enemy, away];
  }
  return prey;
}

/** P5: an officer keeps near the squad that most needs him. */
function squadToLead(content: Content, board: Board, officer: Unit, temper: Temper): Goal | undefined {
  const squads = board.units.filter(
    ({ seat, slot }) => seat === officer.seat && content.kinds[slot]!.entry.role === 'squad',
  );
  const squad = best(squads, (other) => other.pins + other.men / 4 - distance(officer, other) / MARCH);
  if (!squad) return undefined;
  const prize = temper.leading * content.kinds[officer.slot]!.entry.leadership;
  return {
    at: squad,
    prize,
    radius: content.settings.officerReach * INCH + officer.width,
    horizon: 2 * MARCH,
  };
}

/** Squads make for objectives, and their transports with them. Others close with their prey, until it is time to take ground. */
export function goalOf(content: Content, board: Board, unit: Unit, temper: Temper): Goal {
  const { vehicle, entry, range } = content.kinds[unit.slot]!;
  const rider = vehicle ? (entry.seats > 0 ? passengersOf(board, unit)[0] : undefined) : unit;
  const leading =
    entry.leadership > 0 && turnsLeft(content, board) >= 2 && squadToLead(content, board, unit, temper);
  if (leading) return leading;
  const hunts = entry.role === 'team' && !entry.model && turnsLeft(content, board) >= 2;
  const objective = rider && !hunts ? objectiveFor(content, board, rider, temper) : undefined;
  if (objective) return objective;
  return {
    at: preyOf(content, board, unit) ?? unit,
    prize: range === 0 ? 0 : temper.contact,
    radius: Math.min(range / 2, 18 * INCH) + unit.width,
    horizon: WHOLE_TABLE / 2,
  };
}
