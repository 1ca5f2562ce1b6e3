import { memo, type ReactElement } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { DrawingView } from './DrawingView.tsx';
import { shade } from './figures/base.ts';
import { paintPiece } from './figures/piece.ts';
import { paintSingle } from './figures/single.ts';

interface Props {
  piece: ScenePiece;
  colour: string;
}

function appearance({ piece: { id, body, figures, status, posture }, colour }: Props): string {
  const pose = 'single' in figures && [posture, body.facing > 180];
  return JSON.stringify([id, body.width, body.depth, body.round, figures, status === 'done', colour, pose]);
}

/** How far to turn a piece's art: a single figure stays upright. */
export function turnOf({ figures }: ScenePiece, facing: number): number {
  return 'single' in figures ? 0 : facing;
}

export const PieceArt = memo(
  function PieceArt({ piece, colour }: Props): ReactElement {
    if ('single' in piece.figures)
      return <DrawingView drawing={paintSingle(piece, piece.figures.single, colour)} />;
    const drawing = paintPiece(piece.body, piece.figures, colour, piece.id);
    return (
      <>
        <DrawingView drawing={drawing} />
        {piece.status === 'done' && <DrawingView drawing={shade(piece.body)} />}
      </>
    );
  },
  (before, after) => appearance(before) === appearance(after),
);
