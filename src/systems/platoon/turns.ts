import { idsOf } from '../../engine/pieces.ts';
import { SEATS, type Seat } from '../../engine/seats.ts';
import { drawDie, noRun, rollDie, SIDES } from './dice.ts';
import { bagOf, type Umpire } from './state.ts';
import { resultIfWipedOut, resultOnPoints } from './victory.ts';

export function newTurn(umpire: Umpire): void {
  const board = umpire.state;
  board.turn++;
  board.run = noRun();
  umpire.tell({ type: 'turn', turn: board.turn });
  umpire.schedule({ name: 'draw' });
}

/** P2: a die comes out of the bag, until there are none. */
export function draw(umpire: Umpire): void {
  const { content, state: board } = umpire;
  board.active = null;
  const result = resultIfWipedOut(content, board);
  if (result) {
    umpire.finish(result);
    return;
  }
  const bag = bagOf(board);
  if (bag[0] + bag[1] === 0) {
    umpire.schedule({ name: 'endTurn' });
    return;
  }
  board.run = drawDie(umpire.chance(content.sides[0]!, 'bag'), content.settings, bag, board.run);
  board.drawn = board.run.seat;
  umpire.tell({ type: 'draws', side: content.sides[board.drawn]!, run: board.run.length });
  umpire.schedule({ name: 'choose' });
}

/** P1. */
function goesOn(umpire: Umpire): boolean {
  const { settings, sides } = umpire.content;
  const { turn } = umpire.state;
  if (turn !== settings.turns || settings.extraTurn > SIDES) return turn < settings.turns;
  const played = rollDie(umpire.chance(sides[0]!, 'extraTurn')) >= settings.extraTurn;
  umpire.tell({ type: 'extraTurn', played });
  return played;
}

export function endTurn(umpire: Umpire): void {
  if (!goesOn(umpire)) {
    umpire.finish(resultOnPoints(umpire.content, umpire.state));
    return;
  }
  umpire.schedule({ name: 'newTurn' });
  // The sides take it in turns to say first.
  for (const seat of umpire.state.turn % 2 === 0 ? SEATS : SEATS.toReversed())
    umpire.schedule({ name: 'keep', seat });
}

/** P2: a side's dice go back in the bag, but for those that it keeps on Ambush or Down. */
export function keep(umpire: Umpire, { seat }: { seat: Seat }): void {
  const { settings, sides } = umpire.content;
  const units = umpire.state.units.filter((unit) => unit.seat === seat);
  const options = settings.keepOrders
    ? idsOf(units.filter(({ order }) => order === 'ambush' || order === 'down'))
    : [];
  const kept =
    options.length === 0
      ? []
      : umpire.ask({
          kind: 'several',
          of: 'piece',
          key: 'keep',
          side: sides[seat]!,
          rule: 'P2',
          options,
          least: 0,
          most: options.length,
          routine: true,
        });
  for (const unit of units) {
    if (kept.includes(unit.id)) umpire.tell({ type: 'keeps', unit: unit.id, order: unit.order! });
    else unit.order = null;
  }
}
