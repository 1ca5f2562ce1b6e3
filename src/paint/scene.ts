import { draw, type Drawing } from '../contract/drawing.ts';
import type { Scene, ScenePiece } from '../contract/scene.ts';
import { INK } from './colours.ts';
import { shade } from './figures/base.ts';
import { paintDetachment } from './figures/detachment.ts';
import { paintPiece } from './figures/piece.ts';
import { paintRegiment } from './figures/regiment.ts';
import { paintSingle } from './figures/single.ts';
import { paintObjective } from './objectives.ts';
import { paintTable, RAIL } from './terrain/table.ts';

/** How far to turn a piece's art: a single figure stays upright. */
export function turnOf({ figures }: ScenePiece, facing: number): number {
  return 'single' in figures ? 0 : facing;
}

/** A piece about its own centre, facing up. */
export function paintFigures(piece: ScenePiece, colour: string): Drawing {
  if ('single' in piece.figures) return paintSingle(piece, piece.figures.single, colour);
  if ('array' in piece.figures) return paintRegiment(piece.body, piece.figures, colour, piece.id);
  const ranks =
    'men' in piece.figures
      ? paintDetachment(piece.body, piece.figures, colour, piece.id)
      : paintPiece(piece.body, piece.figures, colour, piece.id);
  return piece.status === 'done' ? draw('g', {}, ranks, shade(piece.body)) : ranks;
}

/** A whole table as an `svg` element. `prefix` keeps its ids apart from those of other pictures on a page. */
export function paintScene({ table, sides, objectives, pieces }: Scene, prefix: string): Drawing {
  const colourOf = (id: string | null): string | null => sides.find((side) => side.id === id)?.colour ?? null;
  return draw(
    'svg',
    { viewBox: `${-RAIL} ${-RAIL} ${table.width + 2 * RAIL} ${table.depth + 2 * RAIL}` },
    paintTable(table, prefix),
    ...objectives.map(({ x, y, look, radius, heldBy }) =>
      draw('g', { transform: `translate(${x} ${y})` }, paintObjective(look, radius, colourOf(heldBy))),
    ),
    ...pieces.map((piece) => {
      const { x, y, facing } = piece.body;
      const transform = `translate(${x} ${y}) rotate(${turnOf(piece, facing)})`;
      return draw('g', { transform }, paintFigures(piece, colourOf(piece.side) ?? INK));
    }),
  );
}
