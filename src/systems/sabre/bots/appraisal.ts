import { best } from '../../../bots/best.ts';
import type { Candidate } from '../../../bots/foresight.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { compass, turnBetween } from '../../../field/angle.ts';
import { gap, offsetFrom } from '../../../field/body.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import { bearing, distance, toward, travel, type Point, type Pose } from '../../../field/point.ts';
import { chiefOf } from '../command.ts';
import { centimetres, type Content } from '../pack/content.ts';
import { Pathfinder } from '../routes.ts';
import type { Board, Unit, View } from '../state.ts';
import type { Order } from '../terms.ts';
import { paceOf } from '../troops.ts';
import { ownOrder } from '../view.ts';
import { chargeWorth } from './charges.ts';
import { Position, posed, WELL_FACED } from './position.ts';
import { canGallop, prospectsOf } from './prospects.ts';
import { boardAround } from './surroundings.ts';
import { TEMPER } from './temper.ts';

export const STAND: MoveAnswer = { legs: [], action: 'move', target: null };
/** Horse draws up this much further off than impetus needs, to allow for a wheel. */
const ROOM_TO_SPARE = 4 * CENTIMETRE;
const BEHIND_THE_LINE = 14 * CENTIMETRE;
const NOT_WORTH_A_RIDE = 6 * CENTIMETRE;

function moving(legs: Pose[]): MoveAnswer {
  return { legs, action: 'move', target: null };
}

/** B8: the place that is a gallop away from a target, on the line between them. */
function launchingPlace({ settings }: Content, unit: Unit, target: Unit): Point {
  const room = centimetres(settings.impetusRun) + ROOM_TO_SPARE;
  return travel(unit, bearing(target, unit), room - gap(unit, target));
}

/** A few ways to go that differ in kind: on toward its goal, round a flank, back out of reach, or just to face the enemy. */
function marches(
  content: Content,
  board: Board,
  unit: Unit,
  { goal, goalReach, nearest }: Position,
): Pose[][] {
  const finder = new Pathfinder(content, board, unit);
  const pace = paceOf(content, unit);
  const way = (point: Point, facing?: number): Pose[] => finder.ways('move', point, facing)[0] ?? [];
  const heading = bearing(unit, goal);
  const far = Math.max(pace / 4, Math.min(2 * pace, distance(unit, goal) - goalReach));
  const ways = [
    way(toward(unit, goal, far)),
    way(toward(unit, goal, far > pace ? pace / 2 : far + pace / 3)),
  ];
  const stuck = far > pace / 2 && distance(unit, ways[0]!.at(-1) ?? unit) < pace / 3;
  const close =
    nearest !== undefined && distance(unit, nearest) < 2 * Math.max(pace, paceOf(content, nearest));
  if (stuck || close)
    for (const turn of [40, -40]) ways.push(way(travel(unit, compass(heading + turn), pace)));
  if (stuck)
    for (const turn of [90, -90]) ways.push(way(travel(unit, compass(unit.facing + turn), pace / 2)));
  if (!close) return ways;
  const threat = bearing(unit, nearest);
  if (unit.formation === 'open') {
    for (const turn of [115, -115]) ways.push(way(travel(unit, compass(threat + turn), pace), threat));
    ways.push(way(offsetFrom(nearest, 0, -nearest.depth - pace / 2)));
  } else {
    if (canGallop(content, unit)) ways.push(way(launchingPlace(content, unit, nearest), threat));
    ways.push(finder.wheelTo(threat), way(travel(unit, compass(threat + 180), pace / 2)));
    if (Math.abs(turnBetween(unit.facing, threat)) > 90) ways.push(way(unit, threat));
  }
  return ways;
}

function waysUnder(
  content: Content,
  board: Board,
  unit: Unit,
  order: Order | null,
  position: Position,
): Pose[][] {
  if (order === 'move') return marches(content, board, unit, position);
  const finder = new Pathfinder(content, board, unit);
  if (order === null)
    return finder.ways(order, travel(unit, content.homes[unit.seat]!, paceOf(content, unit)));
  const { nearest, goal } = position;
  const facing = bearing(unit, nearest ?? goal);
  if (unit.formation === 'close' && Math.abs(turnBetween(unit.facing, facing)) > WELL_FACED)
    return finder.ways(order, unit, facing);
  return position.pull(unit) > 0 ? finder.ways(order, goal, unit.facing) : [];
}

/** The chief rides behind the middle of his force, and a deputy behind the unit that is furthest from him. */
function ride(content: Content, board: Board, commander: Unit): MoveAnswer {
  const troops = board.units.filter(({ seat }) => seat === commander.seat);
  if (troops.length === 0) return STAND;
  const chief = chiefOf(content, board, commander.seat);
  const mean = (of: (unit: Unit) => number): number =>
    Math.round(troops.reduce((total, unit) => total + of(unit), 0) / troops.length);
  const centre =
    commander === chief
      ? { x: mean(({ x }) => x), y: mean(({ y }) => y) }
      : best(troops, (unit) => distance(unit, chief))!;
  const home = content.homes[commander.seat]!;
  const post = travel(centre, home, commander === chief ? BEHIND_THE_LINE : BEHIND_THE_LINE / 2);
  if (distance(commander, post) < NOT_WORTH_A_RIDE) return STAND;
  return moving(new Pathfinder(content, board, commander).ways('move', post, compass(home + 180))[0] ?? []);
}

/** What a unit could do with its move, the best first. */
export function manoeuvresOf(content: Content, view: View, unit: Unit): Candidate[] {
  const board = boardAround(content, view.board, unit);
  if (unit.round) return [{ answer: ride(content, board, unit), score: 0 }];
  const order = ownOrder(view.secrets, unit);
  const prospects = prospectsOf(content);
  const position = new Position(prospects, board, unit);
  let staying: number | undefined;
  const choices: Candidate[] = [{ answer: STAND, score: 0 }];
  if (order === 'charge') {
    const patience = board.turn < content.settings.turns ? TEMPER.patience : position.holding(unit);
    for (const target of position.enemies) {
      const worth = chargeWorth(prospects, board, unit, target);
      if (worth !== undefined)
        choices.push({ answer: { legs: [], action: 'charge', target: target.id }, score: worth - patience });
    }
  }
  if (choices.every(({ score }) => score <= 0)) {
    for (const legs of waysUnder(content, board, unit, order, position)) {
      const end = legs.at(-1);
      if (end)
        choices.push({
          answer: moving(legs),
          score:
            position.score(posed(unit, end, order === 'move'), order !== null) -
            (staying ??= position.score(unit)),
        });
    }
  }
  return choices.sort((a, b) => b.score - a.score);
}
