import type { ReactNode } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { compass } from '../../field/angle.ts';
import { bodyAt, gapToPoint } from '../../field/body.ts';
import { travel, type Point } from '../../field/point.ts';
import { Outline } from './marks.tsx';
import { pointsText } from './measure.ts';

const CENTRE: Point = { x: 0, y: 0 };
const STEPS = 12;

/** How far a piece shoots, about the origin and facing up: all round, or in its arcs. */
export function RangeMark({ piece: { body, range, arcs } }: { piece: ScenePiece }): ReactNode {
  if (range === undefined) return null;
  if (!arcs) return <Outline of={body} margin={range} className="range" />;
  const limit = (bearing: number): Point => {
    const heading = compass(Math.round(bearing));
    const guess = range + body.width + body.depth;
    const over = gapToPoint(bodyAt(body, CENTRE, 0), travel(CENTRE, heading, guess)) - range;
    return travel(CENTRE, heading, guess - over);
  };
  return arcs.map(([from, to]) => {
    const rim = Array.from({ length: STEPS + 1 }, (_, step) => limit(from + ((to - from) * step) / STEPS));
    return <polygon key={from} className="range arc" points={pointsText([CENTRE, ...rim])} />;
  });
}
