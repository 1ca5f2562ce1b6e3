import type { Scene } from '../../contract/scene.ts';

/** What the screen's own sentences call a piece, so that they agree with the game's. */
export function nounOf({ pieces }: Scene): 'figure' | 'unit' {
  return pieces.every(({ figures, unit }) => 'single' in figures && !unit) ? 'figure' : 'unit';
}
