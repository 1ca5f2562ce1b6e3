import { memo, use, useState, type ReactNode } from 'react';
import type { ScenePiece, SceneSide } from '../../contract/scene.ts';
import { compass, type Degrees } from '../../field/angle.ts';
import { turnOf } from '../../paint/scene.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { useWords } from '../frame/words.ts';
import { ScaleContext } from './handling.ts';
import { Outline } from './marks.tsx';

export type Halo = 'chosen' | 'glowing' | 'target' | 'inspected' | 'none';

/** Round a base narrower than this on screen, a full halo would hide the neighbours. */
const TINY_PIXELS = 18;

interface Props {
  piece: ScenePiece;
  side: SceneSide;
  halo: Halo;
  draggable: boolean;
  sealed: boolean;
  /** The kind of cue that it is acting out. */
  acting: string | undefined;
}

/** A facing that counts on past 360, so that a turn is animated the short way round. */
function useWinding(facing: Degrees): number {
  const [winding, setWinding] = useState(facing);
  const turn = compass(facing - winding + 180) - 180;
  if (turn !== 0) setWinding(winding + turn);
  return winding + turn;
}

export const Piece = memo(function Piece({ piece, side, halo, draggable, sealed, acting }: Props): ReactNode {
  const words = useWords();
  const scale = use(ScaleContext);
  const { body, name, subtitle, summary } = piece;
  const tiny = Math.max(body.width, body.depth) * scale < TINY_PIXELS;
  const haloMargin = (tiny ? 1.5 : 3) / scale;
  const winding = useWinding(turnOf(piece, body.facing));
  return (
    <g
      className="piece"
      style={{ transform: `translate(${body.x}px, ${body.y}px) rotate(${winding}deg)` }}
      role="button"
      tabIndex={0}
      aria-label={words.say('table.piece', { name, subtitle, side: side.name, summary, halo })}
      data-piece={piece.id}
      data-halo={halo}
      data-grab={draggable ? 'piece' : undefined}
      data-tiny={tiny || undefined}
      data-acting={acting}
    >
      <Outline of={body} margin={7 / scale} className="touch" />
      {halo !== 'none' && (
        <>
          <Outline of={body} margin={haloMargin} className="halo-edge" />
          <Outline of={body} margin={haloMargin} className="halo" />
        </>
      )}
      <g className="figures">
        <PieceArt piece={piece} colour={side.colour} sealed={sealed} />
      </g>
    </g>
  );
});
