import type { ReactElement } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { INK, IVORY } from '../../paint/colours.ts';
import { PIPS } from '../../paint/pips.ts';
import { FLAG_WIDTH, layOutTag, PADDING, PIP_WIDTH, type TagForm } from './tag-layout.ts';

/** A pennant, a solid arrowhead, a tick and an hourglass. */
const MARKS: Readonly<Record<ScenePiece['status'], { shape: string; solid: boolean }>> = {
  ready: { shape: 'M-3 5V-5L4 -2L-3 1', solid: true },
  active: { shape: 'M-3 -4.5L4 0L-3 4.5Z', solid: true },
  done: { shape: 'M-4 0L-1 3.5L4 -3.5', solid: false },
  waiting: { shape: 'M-3.5 -4.5H3.5L-3.5 4.5H3.5Z', solid: false },
};

const PAPERS: Readonly<Record<ScenePiece['status'], string>> = {
  ready: IVORY,
  active: '#ffe08a',
  done: '#d3ccbb',
  waiting: IVORY,
};

interface Props {
  piece: ScenePiece;
  colour: string;
  form: TagForm;
  widest: number | undefined;
}

/** Upright, about the origin, in screen pixels. */
export function PieceTag({ piece, colour, form, widest }: Props): ReactElement {
  const pips = piece.pips.filter(({ count }) => count > 0);
  const { name, nameWidth, squeezed, markWidth, rowWidth, width, height } = layOutTag(piece, form, widest);
  const [left, top, middle] = [-width / 2, -height / 2, FLAG_WIDTH / 2];
  const [nameAt, rowAt] =
    form === 'stacked'
      ? [
          { x: middle, y: -6.5 },
          { x: middle - rowWidth / 2, y: 6.5 },
        ]
      : [
          { x: left + FLAG_WIDTH + PADDING + nameWidth / 2, y: 0 },
          { x: width / 2 - PADDING - rowWidth, y: 0 },
        ];
  const mark = MARKS[piece.status];
  return (
    <g
      fontFamily="'Alegreya Sans', sans-serif"
      fontWeight={700}
      fontSize={12}
      textRendering="geometricPrecision"
      fill={INK}
      strokeLinejoin="round"
    >
      <rect
        x={left}
        y={top}
        width={width}
        height={height}
        rx={4}
        fill={PAPERS[piece.status]}
        fillOpacity={0.95}
      />
      <path d={`M${left + FLAG_WIDTH} ${top}h-12q-4 0 -4 4v${height - 8}q0 4 4 4h12Z`} fill={colour} />
      <rect
        x={left}
        y={top}
        width={width}
        height={height}
        rx={4}
        fill="none"
        stroke={INK}
        strokeOpacity={0.8}
      />
      <g transform={`translate(${left + middle} 0)`} strokeLinecap="round">
        <path d={mark.shape} fill="none" stroke={INK} strokeWidth={3.2} strokeOpacity={0.45} />
        <path d={mark.shape} fill={mark.solid ? 'white' : 'none'} stroke="white" strokeWidth={1.6} />
      </g>
      {name && (
        <text
          x={nameAt.x}
          y={nameAt.y + 4}
          textAnchor="middle"
          textLength={squeezed ? nameWidth : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {name}
        </text>
      )}
      {piece.mark && (
        <text x={rowAt.x + markWidth / 2} y={rowAt.y + 4} textAnchor="middle" fontFamily="Alegreya, serif">
          {piece.mark}
        </text>
      )}
      {pips.map((pip, index) => (
        <g
          key={pip.colour}
          transform={`translate(${rowAt.x + markWidth + index * PIP_WIDTH + 6} ${rowAt.y})`}
        >
          <path d={PIPS[pip.colour].shape} fill={PIPS[pip.colour].colour} stroke={INK} strokeWidth={0.6} />
          <text x={6} y={3.8} style={{ fontVariantNumeric: 'lining-nums' }}>
            {pip.count}
          </text>
        </g>
      ))}
    </g>
  );
}
