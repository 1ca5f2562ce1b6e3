import { memo, useMemo, useState, type ReactNode } from 'react';
import type { Cue } from '../../contract/presenter.ts';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import type { Handling } from './handling.ts';
import { Pinned } from './marks.tsx';
import { placeNames } from './names.ts';
import { Piece, type Halo } from './Piece.tsx';
import { Tag } from './Tag.tsx';
import { placeTags, type TagPlace, type TagRoom } from './tags.ts';

/** With more, the browser takes longer than a frame to go through their shapes. */
const MANY_PIECES = 24;

interface Props {
  scene: Scene;
  /** The scene's pieces, where they are shown. */
  pieces: readonly ScenePiece[];
  room: TagRoom;
  handling: Handling;
  inspected: string | undefined;
  cue: Cue | undefined;
}

const TagTouch = memo(function TagTouch({
  piece,
  x,
  y,
  width,
  height,
}: TagPlace & { piece: ScenePiece }): ReactNode {
  return (
    <Pinned at={piece.body}>
      <rect
        className="touch"
        data-piece={piece.id}
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
      />
    </Pinned>
  );
});

export function Pieces({ scene, pieces, room, handling, inspected, cue }: Props): ReactNode {
  const sides = new Map(scene.sides.map((side) => [side.id, side]));
  const tags = useMemo(() => placeTags(pieces, room), [pieces, room]);
  const names = useMemo(() => placeNames(pieces, room), [pieces, room]);
  // Decided once, so that losses do not have every piece drawn again.
  const [sealed] = useState(pieces.length > MANY_PIECES);
  const haloOf = (id: string): Halo => {
    if (handling.chosen?.includes(id)) return 'chosen';
    if (handling.glowing?.includes(id)) return 'glowing';
    if (handling.targets?.includes(id)) return 'target';
    return id === inspected ? 'inspected' : 'none';
  };
  return (
    <>
      {/* Under the bases, so that a tag never takes a tap that was meant for one. */}
      {pieces.map((piece, index) => {
        const offered = handling.glowing?.includes(piece.id) || handling.targets?.includes(piece.id);
        return offered && tags[index] && <TagTouch key={piece.id} piece={piece} {...tags[index]} />;
      })}
      {pieces.map((piece) => (
        <Piece
          key={piece.id}
          piece={piece}
          side={sides.get(piece.side)!}
          halo={haloOf(piece.id)}
          draggable={handling.draggable?.includes(piece.id) ?? false}
          sealed={sealed}
          acting={cue?.piece === piece.id ? cue.kind : undefined}
        />
      ))}
      <g className="marks" aria-hidden="true">
        {pieces.map((piece, index) => (
          <Tag
            key={piece.id}
            piece={piece}
            colour={sides.get(piece.side)!.colour}
            nameAt={names.get(piece.id)}
            badge={handling.badges?.[piece.id]}
            {...tags[index]}
          />
        ))}
      </g>
    </>
  );
}
