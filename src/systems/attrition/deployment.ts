import { pointOf } from '../../content/table.ts';
import type { Placement } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { INCH } from '../../field/length.ts';
import { seatOf, type Content, type Profile } from './pack/content.ts';
import { ALL_SEEN, countsOf } from './hands.ts';
import { movedTo, standingRefusal } from './movement.ts';
import {
  findUnit,
  type Board,
  type Commander,
  type CommanderSeen,
  type State,
  type Umpire,
  type Unit,
} from './state.ts';
import { prizeAtStart } from './versions/prize.ts';

function muster(content: Content, { id, slot, side, start, cards }: Profile): Unit {
  const seen: Unit['seen'] = [0, 0];
  if (content.settings.ownHands === 'visible') seen[seatOf(content, side)] = ALL_SEEN;
  const { x, y, facing, width, depth, round } = start;
  const counts = countsOf(content, cards);
  return {
    id,
    slot,
    side,
    x,
    y,
    facing,
    width,
    depth,
    round,
    counts,
    seen,
    given: 0,
    status: 'ready',
    moved: false,
    charged: false,
    behind: [],
    carried: 0,
  };
}

/** A2, A7: every unit with its own cards, where the scenario puts it. */
export function startState(content: Content): State {
  const commander = (): Commander => ({ hand: [], deck: content.deck.slice(), discards: [] });
  const seen = (): CommanderSeen => ({ hand: 0, deck: content.deck.length, shown: [], spent: [] });
  // Not `map`: once optimised it makes another kind of array, and all code that reads these lists is compiled again.
  const units = Array.from(content.profiles, (profile) => muster(content, profile));
  const board: Board = { turn: 0, units, lost: [], active: null, commanders: [seen(), seen()] };
  if (content.scenario.raiders !== undefined) board.prize = prizeAtStart(content);
  return {
    board,
    hands: Array.from(content.profiles, ({ cards }) => cards.slice()),
    commanders: [commander(), commander()],
  };
}

/** A7: each player in turn may rearrange an army in its zone. */
export function deploy(umpire: Umpire): void {
  const { board } = umpire.state;
  for (const { id: side, zone, units } of umpire.content.scenario.sides) {
    if (!zone) continue;
    const pieces = units.map((unit) => unit.id);
    const outline = zone.map((spot) => pointOf(spot, INCH));
    const placements = umpire.ask({ kind: 'place', key: 'deploy', side, rule: 'A7', pieces, zone: outline });
    for (const { piece, x, y, facing } of placements)
      Object.assign(findUnit(board, piece)!, { x, y, facing });
    if (placements.length > 0) umpire.tell({ type: 'deploys', side, units: placements.length });
  }
  umpire.schedule({ name: 'openingDraw' });
}

export function deploymentRefusal(
  content: Content,
  board: Board,
  placements: readonly Placement[],
): Refusal | null {
  if (placements.length === 0) return null;
  const units = board.units.map((unit) => {
    const placement = placements.find(({ piece }) => piece === unit.id);
    return placement ? movedTo(unit, placement, placement.facing) : unit;
  });
  for (const { piece } of placements) {
    const unit = units.find(({ id }) => id === piece)!;
    const refusal = standingRefusal(content, units, unit, unit);
    if (refusal) return { ...refusal, rule: 'A7', piece: refusal.piece ?? piece };
  }
  return null;
}
