import { use, type ReactNode } from 'react';
import type { Stick } from '../../contract/presenter.ts';
import { INK, IVORY } from '../../paint/colours.ts';
import { angleOf } from '../../paint/shapes.ts';
import { ScaleContext } from './handling.ts';

const BREADTH = 13;
const FERRULE = 4;

/** A wooden measuring stick with painted ends, and its name burnt in. */
export function StickMark({ stick: { from, toward, length, name } }: { stick: Stick }): ReactNode {
  const scale = use(ScaleContext);
  const pixels = length * scale;
  const degrees = (angleOf(from, toward) * 180) / Math.PI;
  const upsideDown = Math.abs(degrees) > 90;
  const box = { y: -BREADTH / 2, height: BREADTH };
  return (
    <g className="stick" transform={`translate(${from.x} ${from.y}) rotate(${degrees}) scale(${1 / scale})`}>
      <rect {...box} width={pixels} fill="#e2b877" />
      <path d={`M0 -4H${pixels}`} stroke={IVORY} strokeOpacity={0.6} strokeWidth={2} />
      <rect {...box} width={FERRULE} fill="#8c2a0c" />
      <rect {...box} x={pixels - FERRULE} width={FERRULE} fill="#8c2a0c" />
      <rect {...box} width={pixels} rx={1} fill="none" stroke={INK} />
      <text
        transform={`translate(${pixels / 2} 0) rotate(${upsideDown ? 180 : 0})`}
        y={4}
        fill={INK}
        fontSize={12}
        fontWeight={700}
        textAnchor="middle"
      >
        {name}
      </text>
    </g>
  );
}
