import { memo, type ReactElement } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { DrawingView } from './DrawingView.tsx';
import { shade } from './figures/base.ts';
import { paintPiece } from './figures/piece.ts';

interface Props {
  piece: ScenePiece;
  colour: string;
}

function appearance({ piece: { id, body, figures, status }, colour }: Props): string {
  return JSON.stringify([id, body.width, body.depth, body.round, figures, status === 'done', colour]);
}

export const PieceArt = memo(
  function PieceArt({ piece, colour }: Props): ReactElement {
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
