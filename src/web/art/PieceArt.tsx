import { memo, type ReactElement } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { paintFigures } from '../../paint/scene.ts';
import { DrawingView } from './DrawingView.tsx';

interface Props {
  piece: ScenePiece;
  colour: string;
}

function appearance({ piece: { id, body, figures, status, posture }, colour }: Props): string {
  const pose = 'single' in figures && [posture, body.facing > 180];
  return JSON.stringify([id, body.width, body.depth, body.round, figures, status === 'done', colour, pose]);
}

export const PieceArt = memo(
  function PieceArt({ piece, colour }: Props): ReactElement {
    return <DrawingView drawing={paintFigures(piece, colour)} />;
  },
  (before, after) =>
    (before.piece === after.piece && before.colour === after.colour) ||
    appearance(before) === appearance(after),
);
