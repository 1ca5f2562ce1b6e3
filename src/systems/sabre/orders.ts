import type { Seat } from '../../engine/seats.ts';
import { compass } from '../../field/angle.ts';
import { cheapestCost, commandBar, commandersOf, pointsAfter, pointsOf, type Gift } from './command.ts';
import type { Content } from './pack/content.ts';
import { rollUnder } from './dice.ts';
import { ABOUT } from './movement.ts';
import { testMorale } from './morale.ts';
import { findPiece, type Board, type Umpire, type Unit } from './state.ts';
import { COMMANDS, isOrder, type Order } from './terms.ts';
import { guiseOf, moraleOf } from './troops.ts';
import { ownOrder } from './view.ts';

function unseal({ state }: Umpire, unit: Unit): void {
  const secrets = state.secrets[unit.seat];
  secrets.orders = secrets.orders.filter((sealed) => sealed.unit !== unit.id);
}

/** B3: everyone sees that a counter is laid, and only its owner sees which. */
export function giveOrder(umpire: Umpire, unit: Unit, order: Order): void {
  const { settings, sides } = umpire.content;
  unseal(umpire, unit);
  unit.order = settings.faceDown ? 'faceDown' : order;
  if (settings.faceDown) umpire.state.secrets[unit.seat].orders.push({ unit: unit.id, order });
  umpire.tell({ type: 'sealed', unit: unit.id, order }, settings.faceDown ? sides[unit.seat] : undefined);
}

/** B3: a counter is turned up when its unit acts or is charged, and when combat begins. */
export function showOrder(umpire: Umpire, unit: Unit): void {
  if (unit.order !== 'faceDown') return;
  const order = ownOrder(umpire.state.secrets[unit.seat], unit)!;
  unseal(umpire, unit);
  unit.order = order;
  umpire.reveal({ type: 'shows', unit: unit.id, order });
}

/** B3: disorder ends, and each loss marker goes on a die at or under Morale. */
function reorganise(umpire: Umpire, unit: Unit): void {
  const { content } = umpire;
  const { wounds: markers, nerve } = unit;
  const morale = moraleOf(content, unit, content.settings.reorganisePenalty);
  const removed = rollUnder(umpire.chance(content.sides[unit.seat]!, 'reorganise'), markers, morale);
  unit.wounds -= removed;
  unit.nerve = 'steady';
  umpire.tell({
    type: 'reorganises',
    unit: unit.id,
    markers,
    removed,
    steadied: nerve !== 'steady',
    now: guiseOf(unit),
  });
}

/** B3: a unit that passes its test faces about, with no order. */
function rally(umpire: Umpire, unit: Unit): void {
  if (!testMorale(umpire, unit, 'rally', umpire.content.settings.rallyPenalty)) return;
  unit.nerve = 'steady';
  unit.facing = compass(unit.facing + ABOUT);
  umpire.tell({ type: 'rallies', unit: unit.id, now: guiseOf(unit) });
}

/** The pieces that some commander can afford to command. */
function withinMeans(content: Content, board: Board, seat: Seat): Unit[] {
  return [...board.units, ...board.commanders].filter(
    (unit) =>
      unit.seat === seat &&
      !(unit.nerve === 'fleeing' && unit.tended) &&
      cheapestCost(content, board, unit) < Infinity,
  );
}

function askForCommands(umpire: Umpire, seat: Seat): Gift[] {
  const { content } = umpire;
  const { board } = umpire.state;
  const pieces = withinMeans(content, board, seat);
  if (pieces.every(({ round }) => round)) return [];
  return umpire.ask({
    kind: 'assign',
    of: 'word',
    key: 'orders',
    side: content.sides[seat]!,
    rule: 'B3',
    about: { points: pointsOf(board, seat), first: String(board.first === seat) },
    things: COMMANDS.flatMap((command) =>
      pieces.filter((unit) => !commandBar(unit, command)).map(() => command),
    ),
    targets: pieces.map(({ id }) => ({ piece: id, room: 1 })),
    piles: true,
    routine: true,
  });
}

/** B3: a side gives all its commands at once. If any was a roll, it may then spend what it has left. */
export function orders(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const gifts = askForCommands(umpire, seat);
  const before = pointsOf(board, seat);
  const left = pointsAfter(content, board, seat, gifts)!;
  for (const [index, commander] of commandersOf(board, seat).entries()) commander.points = left[index]!;
  // In the order of the force's list, since the order of the taps would tell which counters are alike.
  const given = content.profiles.flatMap(({ id }) => gifts.filter(({ piece }) => piece === id));
  const units = given.filter(({ thing }) => isOrder(thing)).map(({ piece }) => piece);
  umpire.tell({ type: 'orders', side: content.sides[seat]!, units, cost: before - pointsOf(board, seat) });
  for (const { thing, piece } of given) {
    const unit = findPiece(board, piece)!;
    if (isOrder(thing)) giveOrder(umpire, unit, thing);
    else if (thing === 'transfer') umpire.tell({ type: 'transfers', unit: piece });
    else {
      unit.tended = true;
      (thing === 'rally' ? rally : reorganise)(umpire, unit);
    }
  }
  if (gifts.some(({ thing }) => thing === 'rally' || thing === 'reorganise'))
    umpire.schedule({ name: 'orders', seat });
}
