import type { ReactElement } from 'react';
import type { DieColour } from '../../contract/scene.ts';
import { GOLD, INK, IVORY } from '../../paint/colours.ts';
import { PIPS } from '../../paint/pips.ts';

const CUBE = 'M-8 -13H8Q13 -13 13 -8V8Q13 13 8 13H-8Q-13 13 -13 8V-8Q-13 -13 -8 -13Z';
const KITE = 'M0 -15L14 2L0 14L-14 2Z';
const BALL = 'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0 -28 0Z';

const OUTLINES: Readonly<Record<number, string>> = {
  4: 'M0 -15L15 12H-15Z',
  6: CUBE,
  8: 'M0 -15L14 0L0 15L-14 0Z',
  10: 'M0 -15L14 0L13 6L0 14L-13 6L-14 0Z',
  12: 'M0 -14.5L14.5 -4L9 13H-9L-14.5 -4Z',
  20: 'M0 -15L13 -7.5V7.5L0 15L-13 7.5V-7.5Z',
  100: KITE,
};

/** The places of each face's pips, on a grid of three by three read like a page. */
const FACES: readonly (readonly number[])[] = [
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
];

const DYES: Readonly<Record<DieColour, { shape: string; colour: string }>> = {
  ...PIPS,
  white: { shape: 'M0 -5L5.2 4.4H-5.2Z', colour: '#ffffff' },
  black: { shape: 'M-1.8 -5h3.6v3.2H5v3.6H1.8V5h-3.6V1.8H-5v-3.6h3.2Z', colour: '#1c1a1e' },
};

interface Props {
  /** A die that has not been rolled shows only the mark of its colour. */
  face?: number;
  sides: number;
  colour?: DieColour | undefined;
  /** A die that counts is solid and ticked; one that does not is grey, with pips of its colour. */
  counts?: boolean;
  label?: string;
}

export function Die({ face, sides, colour, counts, label }: Props): ReactElement {
  const dark = colour !== undefined && colour !== 'white';
  const solid = counts || face === undefined;
  const dye = dark ? DYES[colour].colour : '#6f6553';
  const body = solid ? (colour ? DYES[colour].colour : IVORY) : '#d9d3c4';
  const marks = solid ? (dark ? 'white' : INK) : dye;
  const pips = sides === 6 ? FACES[(face ?? 1) - 1] : undefined;
  const outline = OUTLINES[sides] ?? BALL;
  return (
    <svg
      viewBox="-16 -17 33 33"
      width="1.6em"
      height="1.6em"
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
      strokeLinejoin="round"
    >
      <g opacity={solid ? 1 : 0.85}>
        {solid && <path d={outline} fill="none" stroke={IVORY} strokeWidth={3.4} strokeOpacity={0.7} />}
        <path d={outline} fill={body} stroke={solid ? INK : dye} strokeWidth={1.5} />
        {pips ? (
          pips.map((place) => (
            <path
              key={place}
              d={DYES[colour ?? 'green'].shape}
              transform={`translate(${((place % 3) - 1) * 6.8} ${(Math.floor(place / 3) - 1) * 7}) scale(${face === undefined ? 1.1 : 0.6})`}
              fill={marks}
            />
          ))
        ) : (
          <text
            y={sides === 4 ? 9 : 5}
            textAnchor="middle"
            fontFamily="'Alegreya Sans', sans-serif"
            fontWeight={700}
            fontSize={(face ?? 0) > 99 ? 12 : 17}
            fill={marks}
            style={{ fontVariantNumeric: 'lining-nums' }}
          >
            {face}
          </text>
        )}
      </g>
      {counts && (
        <g transform="translate(12 -12)" stroke={INK}>
          <circle r={4.5} fill={GOLD} />
          <path d="M-2.2 0L-.5 2L2.3 -2" fill="none" strokeWidth={1.4} strokeLinecap="round" />
        </g>
      )}
    </svg>
  );
}
