import { best } from '../../bots/best.ts';
import { bonus } from '../../content/sums.ts';
import { creditAbilities, termsFor } from '../../engine/credit.ts';
import { idsOf } from '../../engine/pieces.ts';
import { gap } from '../../field/body.ts';
import type { Pose } from '../../field/point.ts';
import { defend } from './assault.ts';
import { rollAmount, rollDie, rollOrderTest } from './dice.ts';
import { ORDERS } from './legality.ts';
import { moraleOf } from './morale.ts';
import { LEGS, paceOf } from './movement.ts';
import { routeAway } from './routes.ts';
import { shoot } from './shooting.ts';
import { canShoot, shotOf } from './shots.ts';
import { findUnit, isInPlay, type Movement, type Umpire, type Unit } from './state.ts';
import type { Order, Pace } from './terms.ts';
import { FACT } from './vocabulary.ts';

/** P2: the owner of the die gives it to a unit that has none. */
export function choose(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const seat = board.drawn!;
  const options = idsOf(board.units.filter((unit) => unit.seat === seat && unit.order === null));
  board.active = umpire.ask({
    kind: 'one',
    of: 'piece',
    key: 'choose',
    side: content.sides[seat]!,
    rule: 'P2',
    options,
  });
  umpire.schedule({ name: 'order' });
}

function setOut(umpire: Umpire, movement: Movement): void {
  umpire.state.moving = movement;
  umpire.schedule({ name: 'move' });
}

/** P6: it fires on the nearest friend that it can, or flees from the nearest enemy. If it can do neither, it goes Down. */
function blunder(umpire: Umpire, unit: Unit): void {
  const { content, state: board } = umpire;
  const fires = rollDie(umpire.chance(content.sides[unit.seat]!, 'blunder')) <= content.settings.friendlyFire;
  const others =
    unit.aboard === null ? board.units.filter((other) => other !== unit && other.aboard === null) : [];
  const marks = others.filter((other) =>
    fires
      ? other.seat === unit.seat && canShoot(content, board, shotOf(content, unit, other, 'fire'))
      : other.seat !== unit.seat,
  );
  const nearest = best(marks, (other) => -gap(unit, other));
  const path =
    nearest && !fires && !unit.immobilised
      ? routeAway(content, board, unit, nearest, paceOf(content, unit, content.settings.blunderFlight))
      : undefined;
  const result = fires && nearest ? 'fires' : path ? 'flees' : 'freezes';
  unit.order = ({ fires: 'fire', flees: 'run', freezes: 'down' } as const)[result];
  umpire.tell({ type: 'blunders', unit: unit.id, result });
  if (result === 'fires') shoot(umpire, unit, nearest!, 'fire');
  if (path) setOut(umpire, { unit: unit.id, pace: 'run', path, target: null });
}

/** P6: a pinned unit tests for any order but Down. */
function obeys(umpire: Umpire, unit: Unit, given: Order): boolean {
  if (unit.pins === 0 || given === 'down') return true;
  const terms = termsFor(umpire);
  const morale = moraleOf(umpire.content, umpire.state, unit, terms);
  const result = rollOrderTest(umpire.chance(umpire.content.sides[unit.seat]!, 'order'), morale, unit.pins);
  if (terms) umpire.tell({ type: 'orderTest', unit: unit.id, order: given, morale, terms, result });
  creditAbilities(umpire, unit, terms);
  if (result === 'obeys') unit.pins--;
  else if (result === 'down') unit.order = 'down';
  else blunder(umpire, unit);
  return result === 'obeys';
}

/** P3. */
function rally(umpire: Umpire, unit: Unit): void {
  const { settings, sides, kinds } = umpire.content;
  const terms = termsFor(umpire);
  const rolled =
    unit.pins === 0
      ? 0
      : rollAmount(umpire.chance(sides[unit.seat]!, 'rally'), settings.rallyPins) +
        bonus(kinds[unit.slot]!, 'rally', FACT.pinned, terms);
  const shed = Math.max(0, Math.min(unit.pins, rolled));
  unit.pins -= shed;
  umpire.tell({ type: 'rallies', unit: unit.id, shed, left: unit.pins });
  creditAbilities(umpire, unit, terms);
}

/** P3, P10, P11: passengers get out, and the target of an assault may fire before the move begins. */
function go(umpire: Umpire, unit: Unit, pace: Pace, legs: readonly Pose[], target: Unit | undefined): void {
  if (unit.aboard !== null) umpire.tell({ type: 'leaves', unit: unit.id, target: unit.aboard });
  unit.aboard = null;
  if (pace === 'run' && target && target.seat !== unit.seat) defend(umpire, unit, target);
  const path = legs.map(({ x, y, facing }) => ({ x, y, facing }));
  if (isInPlay(umpire.state, unit)) setOut(umpire, { unit: unit.id, pace, path, target: target?.id ?? null });
}

/** P3. */
export function order(umpire: Umpire): void {
  const { content, state: board } = umpire;
  const unit = findUnit(board, board.active)!;
  const answer = umpire.ask({
    kind: 'move',
    key: 'order',
    side: content.sides[unit.seat]!,
    rule: 'P3',
    about: { unit: content.profiles[unit.slot]!.name, pins: unit.pins, aboard: String(unit.aboard !== null) },
    piece: unit.id,
    legs: unit.immobilised ? 0 : LEGS,
    reach: paceOf(content, unit, 'run'),
    actions: ORDERS,
  });
  const given = answer.action as Order;
  const target = findUnit(board, answer.target);
  unit.order = given;
  board.drawn = null;
  umpire.schedule({ name: 'draw' });
  if (!obeys(umpire, unit, given)) return;
  if (given === 'fire') shoot(umpire, unit, target!, 'fire');
  else if (given === 'rally') rally(umpire, unit);
  else if (given === 'down' || given === 'ambush')
    umpire.tell({ type: 'ordered', unit: unit.id, order: given });
  else go(umpire, unit, given, answer.legs, target);
}
