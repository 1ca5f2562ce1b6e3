import type { ReactNode } from 'react';
import type { Cue } from '../../contract/presenter.ts';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { OrderDie } from '../art/OrderDie.tsx';
import { sine } from '../../field/angle.ts';
import { travel } from '../../field/point.ts';
import { PieceTag } from '../art/PieceTag.tsx';
import { Tokens } from '../art/Tokens.tsx';
import { useWords } from '../frame/words.ts';
import type { Camera } from './camera.ts';
import type { Handling } from './handling.ts';
import { Caption, Pinned } from './marks.tsx';
import { Piece, type Halo } from './Piece.tsx';
import { placeTags } from './tags.ts';

interface Props {
  scene: Scene;
  /** The scene's pieces, where they are shown. */
  pieces: readonly ScenePiece[];
  camera: Camera;
  handling: Handling;
  inspected: string | undefined;
  cue: Cue | undefined;
}

/** A longer badge would hide the figures. */
const SHORT_BADGE = 3;
/** On a base narrower than this, badges would run into each other, and are cut to their first word. */
const LONG_BADGE_PIXELS = 54;

function Badge({
  piece: { body },
  text,
  scale,
}: {
  piece: ScenePiece;
  text: string;
  scale: number;
}): ReactNode {
  const centre = { x: 0, y: 0 };
  const across = scale * (Math.abs(sine(body.facing)) > 0.8 ? body.depth : body.width);
  const shown = across < LONG_BADGE_PIXELS ? text.split(' ')[0]! : text;
  if (text.length <= SHORT_BADGE) return <Caption at={centre} text={text} />;
  return (
    <g className="badge">
      <Caption
        at={shown === text ? travel(centre, body.facing, body.depth / 2 + 6 / scale) : centre}
        text={shown}
      />
    </g>
  );
}

export function Pieces({ scene, pieces, camera, handling, inspected, cue }: Props): ReactNode {
  const words = useWords();
  const sides = new Map(scene.sides.map((side) => [side.id, side]));
  const tags = placeTags(pieces, camera, inspected);
  const haloOf = (id: string): Halo => {
    if (handling.chosen?.includes(id)) return 'chosen';
    if (handling.glowing?.includes(id)) return 'glowing';
    if (handling.targets?.includes(id)) return 'target';
    return id === inspected ? 'inspected' : 'none';
  };
  return (
    <>
      {/* Under the bases, so that a tag never takes a tap that was meant for one. */}
      {pieces.map(({ id, body, figures }, index) => {
        const { offset, width, height } = tags[index]!;
        const offered = handling.glowing?.includes(id) || handling.targets?.includes(id);
        return (
          offered &&
          'look' in figures && (
            <Pinned key={id} at={body}>
              <rect
                className="touch"
                data-piece={id}
                x={offset.x - width / 2}
                y={offset.y - height / 2}
                width={width}
                height={height}
              />
            </Pinned>
          )
        );
      })}
      {pieces.map((piece) => {
        const { id, name, subtitle, summary } = piece;
        const side = sides.get(piece.side)!;
        const halo = haloOf(id);
        return (
          <Piece
            key={id}
            piece={piece}
            colour={side.colour}
            label={words.say('table.piece', { name, subtitle, side: side.name, summary, halo })}
            halo={halo}
            draggable={handling.draggable?.includes(id) ?? false}
            acting={cue?.piece === id ? cue.kind : undefined}
          />
        );
      })}
      <g className="marks" aria-hidden="true">
        {pieces.map((piece, index) => {
          const { offset, compact, zoom } = tags[index]!;
          const badge = handling.badges?.[piece.id];
          return (
            <g
              key={piece.id}
              className="tag"
              style={{ transform: `translate(${piece.body.x}px, ${piece.body.y}px)` }}
            >
              {'single' in piece.figures ? (
                <Tokens piece={piece} scale={camera.scale} named={piece.id === inspected} />
              ) : (
                <g transform={`scale(${1 / camera.scale}) translate(${offset.x} ${offset.y}) scale(${zoom})`}>
                  <PieceTag piece={piece} colour={sides.get(piece.side)!.colour} compact={compact} />
                </g>
              )}
              <OrderDie piece={piece} colour={sides.get(piece.side)!.colour} scale={camera.scale} />
              {badge && <Badge piece={piece} text={badge} scale={camera.scale} />}
            </g>
          );
        })}
      </g>
    </>
  );
}
