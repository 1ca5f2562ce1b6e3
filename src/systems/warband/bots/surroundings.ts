import { isCrowd, surroundings } from '../../../bots/crowd.ts';
import type { Length } from '../../../field/length.ts';
import { mayBeWithin, squaredBetween } from '../../../field/range.ts';
import { MEDIUM, type Content } from '../pack/content.ts';
import type { Figure, Board } from '../state.ts';

/** In a crowd, it minds so many of the nearest. */
const ENEMIES = 8;

/** In a crowd, so many activations at the end of a turn are planned together. */
const PLANNED = 14;

/** The board as far as it bears on one figure: all of it, unless it is crowded. */
export function boardAround(content: Content, board: Board, figure: Figure): Board {
  if (!isCrowd(board.figures)) return board;
  const figures = surroundings(board.figures, {
    squaredTo: (other) => squaredBetween(figure, other),
    isEnemy: ({ side }) => side !== figure.side,
    enemies: ENEMIES,
    reach: content.reach.command + 2 * figure.width,
  });
  return { ...board, figures };
}

/** W2: with so many figures still to act, no gain is worth the risk of a turnover. */
export function isEarlyInALongTurn({ figures }: Board, side: string): boolean {
  if (!isCrowd(figures)) return false;
  let ready = 0;
  for (const figure of figures) if (figure.ready && figure.side === side) ready++;
  return ready > PLANNED;
}

/** The first ready figure that has no enemy near. Those with most to gain are thus left for the bolder rolls at the end. */
export function firstIdle(content: Content, { figures }: Board, side: string): Figure {
  const ready = figures.filter((figure) => figure.ready && figure.side === side);
  const enemies = figures.filter((figure) => figure.side !== side);
  const isClear = (figure: Figure, length: Length): boolean =>
    !enemies.some((enemy) => mayBeWithin(figure, enemy, length));
  return (
    ready.find((figure) => isClear(figure, content.sticks[MEDIUM])) ??
    ready.find((figure) => isClear(figure, 0)) ??
    ready[0]!
  );
}
