import { useState } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { bodyAt, gap, type Body } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Handling } from './handling.ts';
import { Tape } from './marks.tsx';
import { onTable, tapeBetween } from './measure.ts';

export interface Ruler {
  /** Takes the table over while the ruler is out. */
  handling: Handling | undefined;
  length: Length | undefined;
  toggle: () => void;
}

function dot(at: Point): Body {
  return bodyAt({ width: 0, depth: 0, round: true }, at, 0);
}

/** Measures between two taps: from a piece's edge, as the rules do, or from a point. */
export function useRuler({ pieces, table }: Scene): Ruler {
  const [ends, setEnds] = useState<Body[] | null>(null);
  const toggle = (): void => setEnds(ends ? null : []);
  if (!ends) return { handling: undefined, length: undefined, toggle };

  const [first, second] = ends;
  const bodyOf = (id: string | undefined): Body | undefined => pieces.find((piece) => piece.id === id)?.body;
  const add = (end: Body): void => setEnds(first && !second ? [first, end] : [end]);
  const length = first && second && Math.max(0, gap(first, second));
  const handling: Handling = {
    over: first && (
      <Tape {...tapeBetween(first, second ?? first)} length={length ?? 0} table={table} tone="ruler" />
    ),
    chosen: pieces.filter(({ body }) => ends.includes(body)).map(({ id }) => id),
    onPiece: (id) => add(bodyOf(id)!),
    onGround: (point) => add(dot(point)),
    onNudge(by, piece) {
      const start = first ?? bodyOf(piece) ?? dot({ x: table.width / 2, y: table.depth / 2 });
      const { x, y } = second ?? start;
      setEnds([start, dot(onTable({ x: x + by.x, y: y + by.y }, table))]);
    },
    onCancel: toggle,
  };
  return { handling, length, toggle };
}
