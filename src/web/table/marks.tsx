import { use, type ReactNode } from 'react';
import type { ScenePiece, SceneTable } from '../../contract/scene.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { gapToPoint, offsetFrom, type Footprint } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { distance, type Point, type Pose } from '../../field/point.ts';
import { useWords } from '../frame/words.ts';
import { ScaleContext } from './handling.ts';
import { lengthText, pointsText } from './measure.ts';

const HANDLE_PIXELS = 30;
const GRIP_PIXELS = 17;
/** On a move shorter than this, a caption would hide the ghost. */
const SHORT_PIXELS = 56;

export function posed({ x, y, facing }: Pose): string {
  return `translate(${x} ${y}) rotate(${facing})`;
}

/** Its children are measured in screen pixels, about a point of the table. */
export function Pinned({ at, children }: { at: Point; children: ReactNode }): ReactNode {
  return <g transform={`translate(${at.x} ${at.y}) scale(${1 / use(ScaleContext)})`}>{children}</g>;
}

export function Caption({ at, text, zoom = 1 }: { at: Point; text: string; zoom?: number }): ReactNode {
  const width = 14 + text.length * 7.5;
  return (
    <Pinned at={at}>
      <g className="caption" transform={`scale(${zoom})`}>
        <rect x={-width / 2} y={-11} width={width} height={22} rx={11} />
        <text y={5}>{text}</text>
      </g>
    </Pinned>
  );
}

/** A footprint about the origin, grown all round by `margin`. */
export function Outline({
  of,
  margin,
  className,
}: {
  of: Footprint;
  margin: Length;
  className: string;
}): ReactNode {
  const width = of.width + 2 * margin;
  const height = of.depth + 2 * margin;
  const rx = of.round ? width / 2 : margin;
  return <rect className={className} x={-width / 2} y={-height / 2} width={width} height={height} rx={rx} />;
}

interface TapeProps {
  from: Point;
  /** Where it bends on the way. */
  via?: readonly Point[];
  to: Point;
  table: SceneTable;
  tone: 'move' | 'aim' | 'refused' | 'ruler';
  /** If it is not the length of the line as drawn. */
  length?: Length;
}

/** A measured line, with its whole length written on its longest leg. */
export function Tape({ from, via = [], to, table, tone, length }: TapeProps): ReactNode {
  const { language } = useWords();
  const stops = [from, ...via, to];
  const legs = stops
    .slice(1)
    .map((end, index) => ({ start: stops[index]!, end, span: distance(stops[index]!, end) }));
  const { start, end } = legs.reduce((longest, leg) => (leg.span > longest.span ? leg : longest));
  const total = length ?? legs.reduce((sum, { span }) => sum + span, 0);
  const points = pointsText(stops);
  const scale = use(ScaleContext);
  const captioned = total * scale > (tone === 'move' ? SHORT_PIXELS : 0);
  return (
    <g className={`tape ${tone}`}>
      <polyline className="tape-edge" points={points} />
      <polyline className="tape-line" points={points} />
      {legs.map((leg, index) => (
        <Pinned key={index} at={leg.end}>
          <circle r={4} />
        </Pinned>
      ))}
      {captioned && (
        <Caption
          at={{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }}
          text={lengthText(total, table, language)}
        />
      )}
    </g>
  );
}

interface RefusalProps {
  refusal: Refusal | null | undefined;
  table: SceneTable;
  pieces: readonly ScenePiece[];
}

/** What a refusal measured, and the piece that is in the way. */
export function RefusalMarks({ refusal, table, pieces }: RefusalProps): ReactNode {
  const scale = use(ScaleContext);
  const culprit = pieces.find(({ id }) => id === refusal?.piece);
  return (
    <>
      {refusal?.measured && <Tape {...refusal.measured} table={table} tone="refused" />}
      {culprit && (
        <g transform={posed(culprit.body)}>
          <Outline of={culprit.body} margin={4 / scale} className="culprit" />
        </g>
      )}
    </>
  );
}

interface HandleProps {
  pose: Pose;
  depth: Length;
  pieces: readonly ScenePiece[];
}

/** Its stalk grows past any piece ahead, whose taps the handle would otherwise swallow. */
export function TurnHandle({ pose, depth, pieces }: HandleProps): ReactNode {
  const scale = use(ScaleContext);
  const covers = (pixels: number): boolean =>
    pieces.some(
      ({ body }) => gapToPoint(body, offsetFrom(pose, 0, depth / 2 + pixels / scale)) * scale < GRIP_PIXELS,
    );
  let stalk = HANDLE_PIXELS;
  while (covers(stalk)) stalk += GRIP_PIXELS;
  return (
    <g className="handle" transform={`${posed(pose)} translate(0 ${-depth / 2}) scale(${1 / scale})`}>
      <line y2={-stalk} />
      <g data-grab="handle" transform={`translate(0 ${-stalk})`}>
        <circle className="handle-reach" r={GRIP_PIXELS} />
        <circle r={11} />
        <path d="M-6 2a7 7 0 0 1 12 0M-6.5-2.5V2H-2M6.5-2.5V2H2" />
      </g>
    </g>
  );
}
