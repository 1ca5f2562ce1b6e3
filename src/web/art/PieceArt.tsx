import { memo, type ReactElement } from 'react';
import { draw, toSvg } from '../../contract/drawing.ts';
import type { ScenePiece } from '../../contract/scene.ts';
import { paintFigures } from '../../paint/scene.ts';
import { DrawingView } from './DrawingView.tsx';

interface Props {
  piece: ScenePiece;
  colour: string;
  /** As one image, in place of its hundreds of shapes. It is slower to appear, and far quicker to move. */
  sealed?: boolean;
}

function appearance({ piece: { id, body, figures, status, posture }, colour, sealed }: Props): string {
  const pose = 'single' in figures && [posture, body.facing > 180];
  return JSON.stringify([
    id,
    body.width,
    body.depth,
    body.round,
    figures,
    status === 'done',
    colour,
    pose,
    sealed,
  ]);
}

/** Lances, wings and upright figures reach past a base, by less than this many times its size. */
const OVERHANG = 3;

function Sealed({ piece, colour }: Props): ReactElement {
  const half = OVERHANG * Math.max(piece.body.width, piece.body.depth);
  const box = { x: -half, y: -half, width: 2 * half, height: 2 * half };
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: Object.values(box).join(' ') };
  const svg = toSvg(draw('svg', root, paintFigures(piece, colour)));
  return <image {...box} href={`data:image/svg+xml,${encodeURIComponent(svg)}`} pointerEvents="none" />;
}

export const PieceArt = memo(
  function PieceArt({ piece, colour, sealed }: Props): ReactElement {
    return sealed ? (
      <Sealed piece={piece} colour={colour} />
    ) : (
      <DrawingView drawing={paintFigures(piece, colour)} />
    );
  },
  (before, after) => appearance(before) === appearance(after),
);
