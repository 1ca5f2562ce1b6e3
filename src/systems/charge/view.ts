import { scenarioOf, type Setup } from '../../content/pack.ts';
import { JOKER, type PlayingCard } from '../../dice/playing-cards.ts';
import { takeOne, type Random } from '../../dice/random.ts';
import { copy } from '../../engine/position.ts';
import { without } from '../../dice/piles.ts';
import { SEATS } from '../../engine/seats.ts';
import { activationOf } from './activation/index.ts';
import { inOrder } from './activation/cards.ts';
import { prepare, seatOf, type Content } from './pack/content.ts';
import { deploysInSecret, mustered } from './deployment.ts';
import type { ArmyEntry, ChargePack } from './pack/schema.ts';
import { noCards, type Cards, type State, type View } from './state.ts';

const NONE: readonly PlayingCard[] = [];

/** C4, C9, C12: the board and one's own cards. Behind the screen, units stand where the scenario put them until both sides have answered. */
export function viewOf(content: Content, { board, cards }: State, side: string | null): View {
  if (side === null)
    return { side, board: board.screened ? { ...board, units: [] } : board, hand: NONE, buried: NONE };
  const seat = seatOf(content, side);
  return {
    side,
    board: board.screened ? { ...board, units: board.units.filter((unit) => unit.seat === seat) } : board,
    hand: cards.hands[seat],
    buried: cards.buried[seat],
  };
}

/** C4: the armies' lists are known to all, and where the scenario puts them is not. */
export function conceal(setup: Setup<ChargePack>, side: string | null): Setup<ChargePack> {
  if (!deploysInSecret(prepare(setup))) return setup;
  const scenario = scenarioOf(setup);
  const own = scenario.sides.find(({ id }) => id === side);
  const listed = (army: ArmyEntry): ArmyEntry => ({
    ...army,
    facing: own ? (own.facing + 180) % 360 : 0,
    units: army.units.map(({ troop, division, general }) => ({ troop, division, general, at: [0, 0] })),
  });
  const sides = scenario.sides.map((army) => (army === own ? army : listed(army)));
  return { ...setup, pack: { ...setup.pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
}

function imagineCards(content: Content, view: View, random: Random): Cards {
  const cards = noCards();
  const { command, turn } = view.board;
  if (!('piles' in command) || turn === 0) return cards;
  const { piles } = command;
  const unseen = without(activationOf(content).deck!(content), [
    ...piles.shown,
    ...view.hand,
    ...view.buried,
  ]);
  const plain = unseen.filter((card) => card !== JOKER);
  const jokers = unseen.filter((card) => card === JOKER);
  const deal = (count: number): PlayingCard[] =>
    inOrder(Array.from({ length: count }, () => takeOne(random, plain)));
  for (const seat of SEATS) {
    const own = view.side === content.sides[seat];
    cards.hands[seat] = own ? [...view.hand] : deal(piles.hands[seat]);
    cards.buried[seat] = own ? [...view.buried] : deal(piles.buried[seat]);
  }
  cards.deck = [...plain, ...jokers];
  return cards;
}

/** A whole state that could lie behind a view. */
export function imagine(content: Content, view: View, random: Random): State {
  const board = copy(view.board);
  if (board.screened) board.units = content.profiles.map(mustered);
  return { board, cards: imagineCards(content, view, random) };
}
