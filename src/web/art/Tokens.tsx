import type { ReactElement } from 'react';
import type { ScenePiece, SceneToken } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { INK, IVORY } from '../../paint/colours.ts';
import { tokenRow } from './token-row.ts';

/** Each has its own shape, about twelve pixels across, so that colour is never the only signal. */
const LOOKS: Readonly<Record<SceneToken['look'], { shape: string; colour: string; sign?: string }>> = {
  leader: { shape: 'M-5 4L-6.5 -4L-2.5 -1L0 -6L2.5 -1L6.5 -4L5 4Z', colour: '#f5c93f' },
  action: { shape: 'M-6 -6H6V6H-6Z', colour: IVORY },
  power: { shape: 'M0 -7.5L6.5 -3.8V3.8L0 7.5L-6.5 3.8V-3.8Z', colour: '#d8b8ff' },
  boon: { shape: 'M0 -6.5L6 0H2.5V5.5H-2.5V0H-6Z', colour: '#8ff0e6' },
  bane: { shape: 'M0 6.5L6 0H2.5V-5.5H-2.5V0H-6Z', colour: '#e070d8' },
  wound: { shape: 'M0 -8Q6 -1 6 2A6 5.5 0 0 1 -6 2Q-6 -1 0 -8Z', colour: '#ff8a75' },
  life: { shape: 'M0 8Q-8.5 2 -7.5 -3.5Q-5 -9 0 -5Q5 -9 7.5 -3.5Q8.5 2 0 8Z', colour: '#ffb3b8' },
  astray: { shape: 'M0 -8L7.5 5.5H-7.5Z', colour: '#ffa52e', sign: 'M0 -3V1M0 3.2v.2' },
  reserve: { shape: 'M-6 -6.5H6V1Q6 5.5 0 8Q-6 5.5 -6 1Z', colour: '#a9d4ff' },
  alert: {
    shape: 'M-8 0Q0 -10 8 0Q0 10 -8 0Z',
    colour: '#ffffff',
    sign: 'M-1.2 0a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0 -2.4 0',
  },
  suppressed: { shape: 'M0 -8.5L7.5 0L0 8.5L-7.5 0Z', colour: '#ff8a75' },
  readied: {
    shape: 'M-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0Z',
    colour: '#b9e58c',
    sign: 'M0 -5V-2M0 2V5M-5 0H-2M2 0H5',
  },
};

const SPACING = 13;

/** One counter, about the origin. */
export function TokenArt({ look, count }: SceneToken): ReactElement {
  const { shape, colour, sign } = LOOKS[look];
  return (
    <>
      <path d={shape} fill={colour} stroke={INK} strokeWidth={1.2} />
      {sign && <path d={sign} fill="none" stroke={INK} strokeWidth={1.9} strokeLinecap="round" />}
      <text y={4} fill={INK}>
        {count}
      </text>
    </>
  );
}

interface Props {
  piece: ScenePiece;
  /** Screen pixels to one unit of table length. */
  scale: number;
  /** Where its name is centred, in pixels from its own centre, if it shows. */
  nameAt: Point | undefined;
}

/** What a single figure wears in place of a tag: counters along the foot of its base, and at times its name. */
export function Tokens({ piece: { body, name, tokens = [] }, scale, nameAt }: Props): ReactElement {
  const { zoom, y } = tokenRow((body.width * scale) / 2);
  return (
    <g
      transform={`scale(${1 / scale})`}
      fontFamily="'Alegreya Sans', sans-serif"
      fontWeight={700}
      fontSize={12}
      textAnchor="middle"
      strokeLinejoin="round"
      style={{ fontVariantNumeric: 'lining-nums' }}
    >
      {tokens.map(({ look, count }, index) => (
        <g
          key={look}
          transform={`translate(${(index - (tokens.length - 1) / 2) * SPACING * zoom} ${y}) scale(${zoom})`}
        >
          <TokenArt look={look} count={count} />
        </g>
      ))}
      {nameAt && (
        <text
          x={nameAt.x}
          y={nameAt.y + 4}
          fontSize={13}
          fill={IVORY}
          stroke={INK}
          strokeWidth={3.5}
          paintOrder="stroke"
        >
          {name}
        </text>
      )}
    </g>
  );
}
