import { perContent } from '../../../bots/tables.ts';
import { gapFrom } from '../../../field/discs.ts';
import { CONTACT } from '../../../field/length.ts';
import type { Point } from '../../../field/point.ts';
import type { Content } from '../pack/content.ts';
import type { Board, Figure } from '../state.ts';
import { Estimates } from './estimates.ts';
import { Odds } from './odds.ts';
import { Piece } from './piece.ts';
import { Prices } from './prices.ts';
import { CAPTAINS_TEMPER, type Temper } from './temper.ts';

/** What the captain has worked out from the rules, which holds for every battle with the same content. */
interface Tables {
  odds: Odds;
  estimates: Estimates;
  prices: Prices;
}

const tablesByTemper = perContent((_: Content) => new Map<Temper, Tables>());

function tablesFor(content: Content, temper: Temper): Tables {
  const byTemper = tablesByTemper(content);
  let tables = byTemper.get(temper);
  if (!tables) {
    const odds = new Odds(content.settings, temper);
    tables = { odds, estimates: new Estimates(content, odds), prices: new Prices(content) };
    byTemper.set(temper, tables);
  }
  return tables;
}

/** The board from one side, for one decision. */
export class Survey {
  readonly content: Content;
  readonly board: Board;
  readonly side: string;
  readonly temper: Temper;
  readonly odds: Odds;
  readonly estimates: Estimates;
  readonly prices: Prices;
  readonly friends: Piece[] = [];
  readonly enemies: Piece[] = [];

  constructor(content: Content, board: Board, side: string, temper = CAPTAINS_TEMPER) {
    const { odds, estimates, prices } = tablesFor(content, temper);
    this.temper = temper;
    this.content = content;
    this.board = board;
    this.side = side;
    this.odds = odds;
    this.estimates = estimates;
    this.prices = prices;
    for (const figure of board.figures)
      (figure.side === side ? this.friends : this.enemies).push(new Piece(content, board, figure));
    for (const friend of this.friends) {
      for (const enemy of this.enemies) {
        if (!inContact(friend.figure, enemy.figure)) continue;
        if (!enemy.down) friend.foes++;
        if (!friend.down) enemy.foes++;
      }
    }
  }

  piece(id: string): Piece {
    for (const piece of this.friends) if (piece.figure.id === id) return piece;
    return this.enemies.find(({ figure }) => figure.id === id)!;
  }
}

export function inContact(one: Figure, other: Figure): boolean {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  const most = (one.width + other.width) / 2 + CONTACT + 0.5;
  return dx * dx + dy * dy < most * most;
}

/** How far a figure at a point would be from the nearest of some others; infinite if there is none. */
export function gapToNearest(figure: Figure, at: Point, others: readonly Piece[]): number {
  let nearest = Infinity;
  for (const other of others) {
    if (other.figure !== figure) nearest = Math.min(nearest, gapFrom(figure, at, other.figure));
  }
  return nearest;
}

export function nearestTo(piece: Piece, others: readonly Piece[]): Piece | undefined {
  let nearest: Piece | undefined;
  let least = Infinity;
  for (const other of others) {
    const gap = gapFrom(piece.figure, piece.figure, other.figure);
    if (other === piece || gap >= least) continue;
    nearest = other;
    least = gap;
  }
  return nearest;
}
