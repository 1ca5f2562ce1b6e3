import type { ReactElement } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { INK, IVORY } from '../../paint/colours.ts';
import { PIPS } from '../../paint/pips.ts';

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

const MARK_WIDTH = 16;
const PIP_WIDTH = 20;
const LETTER_WIDTH = 6;
const LONGEST_NAME = 112;
const MOST_LETTERS = 26;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join('')}…` : name;
}

interface Props {
  piece: ScenePiece;
  colour: string;
  compact?: boolean;
}

/** Upright, about the origin, in screen pixels. */
export function PieceTag({ piece, colour, compact = false }: Props): ReactElement {
  const pips = piece.pips.filter(({ count }) => count > 0);
  const name = compact ? '' : shortened(piece.name);
  const nameWidth = Math.min(
    LONGEST_NAME,
    (name.length + (name.match(/[mw]/gi)?.length ?? 0) / 2) * LETTER_WIDTH,
  );
  const numeral = piece.mark ? piece.mark.length * LETTER_WIDTH + 5 : 0;
  const row = numeral + pips.length * PIP_WIDTH;
  const width = MARK_WIDTH + Math.max(nameWidth, row) + 8;
  const height = compact ? 16 : 28;
  const [left, top, middle] = [-width / 2, -height / 2, MARK_WIDTH / 2];
  const mark = MARKS[piece.status];
  return (
    <g
      fontFamily="'Alegreya Sans', sans-serif"
      fontWeight={700}
      fontSize={12}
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
      <path d={`M${left + MARK_WIDTH} ${top}h-12q-4 0 -4 4v${height - 8}q0 4 4 4h12Z`} fill={colour} />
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
          x={middle}
          y={-2.5}
          textAnchor="middle"
          textLength={nameWidth === LONGEST_NAME ? nameWidth : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {name}
        </text>
      )}
      {piece.mark && (
        <text
          x={middle + (numeral - row) / 2}
          y={compact ? 4 : 10.3}
          textAnchor="middle"
          fontFamily="Alegreya, serif"
        >
          {piece.mark}
        </text>
      )}
      {pips.map((pip, index) => (
        <g
          key={pip.colour}
          transform={`translate(${middle - row / 2 + numeral + index * PIP_WIDTH + 6} ${compact ? 0 : 6.5})`}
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
