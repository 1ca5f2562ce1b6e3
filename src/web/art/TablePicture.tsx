import type { ReactElement } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { ObjectiveArt } from './ObjectiveArt.tsx';
import { INK } from './paint.ts';
import { PieceArt, turnOf } from './PieceArt.tsx';
import { TableArt } from './TableArt.tsx';
import { RAIL } from './terrain/table.ts';

export function TablePicture({ scene, label }: { scene: Scene; label: string }): ReactElement {
  const { table, sides, objectives, pieces } = scene;
  const colourOf = (id: string | null): string | null => sides.find((side) => side.id === id)?.colour ?? null;
  return (
    <svg
      viewBox={`${-RAIL} ${-RAIL} ${table.width + 2 * RAIL} ${table.depth + 2 * RAIL}`}
      role="img"
      aria-label={label}
    >
      <TableArt table={table} />
      {objectives.map((objective, index) => (
        <g key={index} transform={`translate(${objective.x} ${objective.y})`}>
          <ObjectiveArt objective={objective} colour={colourOf(objective.heldBy)} />
        </g>
      ))}
      {pieces.map((piece) => (
        <g
          key={piece.id}
          transform={`translate(${piece.body.x} ${piece.body.y}) rotate(${turnOf(piece, piece.body.facing)})`}
        >
          <PieceArt piece={piece} colour={colourOf(piece.side) ?? INK} />
        </g>
      ))}
    </svg>
  );
}
