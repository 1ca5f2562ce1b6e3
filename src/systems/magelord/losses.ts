import { profileOf } from './pack/content.ts';
import type { Figure, Umpire } from './state.ts';

/** M5: a figure with no Life left is removed. It gives the Life that was really lost. */
export function loseLife(umpire: Umpire, figure: Figure, amount: number, cause: Figure | null): number {
  const board = umpire.state;
  const { id, profile, seat, summoned, x, y } = figure;
  const life = Math.min(amount, figure.life);
  const by = cause?.id ?? null;
  if (life === 0) return 0;
  figure.life -= life;
  umpire.tell({ type: 'loses', figure: id, by, life, left: figure.life });
  if (figure.life === 0) {
    board.figures.splice(board.figures.indexOf(figure), 1);
    board.lost.push({ id, profile, seat, summoned, x, y });
    if (board.active === id) board.active = null;
    umpire.tell({ type: 'removed', figure: id, by });
  }
  return life;
}

/** M6: never above its profile's. */
export function regainLife(umpire: Umpire, figure: Figure, amount: number): void {
  const life = Math.min(amount, profileOf(umpire.content, figure).life - figure.life);
  if (life === 0) return;
  figure.life += life;
  umpire.tell({ type: 'heals', figure: figure.id, life, left: figure.life });
}
