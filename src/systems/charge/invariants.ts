import { fillsSlots } from '../../contract/conservation.ts';
import { SEATS } from '../../engine/seats.ts';
import { inOrder } from './activation/cards.ts';
import type { BagCommand, Piles } from './activation/command.ts';
import { activationOf } from './activation/index.ts';
import { redsForLoss } from './dice.ts';
import { FOOTPRINTS } from './formations.ts';
import { lossesOf } from './losses.ts';
import { standingRefusal } from './movement.ts';
import { profileOf, type Content } from './pack/content.ts';
import { findUnit, type Board, type State } from './state.ts';
import { limitOf } from './troops.ts';

function unitsAddUp(content: Content, { units, lost }: Board): boolean {
  return (
    fillsSlots(content.profiles, [...units, ...lost]) &&
    units.every(
      (unit) => profileOf(content, unit).id === unit.id && profileOf(content, unit).seat === unit.seat,
    )
  );
}

function* unitFlaws(content: Content, board: Board): Generator<string> {
  for (const unit of board.units) {
    const { width, depth } = FOOTPRINTS[unit.formation];
    if (unit.width !== width || unit.depth !== depth || unit.round)
      yield `${unit.id} has the wrong footprint.`;
    if (unit.fatigue >= limitOf(content, unit)) yield `${unit.id} stands with more fatigue than it can bear.`;
    const refusal = standingRefusal(content, board.units, unit);
    if (refusal) yield `${unit.id} cannot stand where it is (${refusal.reason}).`;
  }
  const named = [
    ...board.held.flatMap(({ unit, target }) => [unit, target]),
    ...(board.active ? [board.active.unit] : []),
  ];
  for (const id of named)
    if (!findUnit(board, id)) yield `${id} is acting or attacked, but is not on the table.`;
}

function* diceFlaws(content: Content, board: Board, { bags, discards }: BagCommand): Generator<string> {
  const { bluePerUnit } = content.settings;
  for (const seat of SEATS) {
    const { entry, profiles } = content.hosts[seat];
    const destroyed = lossesOf(content, board, seat).filter(({ fate }) => fate === 'destroyed').length;
    if (bags[seat].blue + discards[seat].blue + board.armies[seat].pool !== profiles.length * bluePerUnit)
      yield `The blue dice of ${entry.id} do not add up.`;
    if (bags[seat].red + discards[seat].red !== entry.reds + destroyed * redsForLoss(content.settings))
      yield `The red dice of ${entry.id} do not add up.`;
  }
}

function* cardFlaws(content: Content, { board, cards }: State, piles: Piles): Generator<string> {
  const all = inOrder([...cards.deck, ...cards.hands.flat(), ...cards.buried.flat(), ...piles.shown]);
  const deck = board.turn === 0 ? [] : activationOf(content).deck!(content);
  if (all.join() !== deck.join()) yield 'The cards do not add up to the deck.';
  const counted = SEATS.every(
    (seat) =>
      piles.hands[seat] === cards.hands[seat].length && piles.buried[seat] === cards.buried[seat].length,
  );
  if (!counted || piles.deck !== cards.deck.length) yield 'The piles are not the size that the players see.';
}

/** Units, dice and cards are conserved, and each unit has room to stand. */
export function invariants(content: Content, state: State): string[] {
  const { board } = state;
  const { command } = board;
  if (!unitsAddUp(content, board))
    return ['The units on the table and those lost do not add up to the armies.'];
  if (command.system !== content.settings.activation)
    return ['The battle is kept for another activation system.'];
  if (board.screened && board.turn > 0) return ['The screen is still up after deployment.'];
  return [
    ...unitFlaws(content, board),
    ...(command.system === 'bag'
      ? diceFlaws(content, board, command)
      : cardFlaws(content, state, command.piles)),
  ];
}
