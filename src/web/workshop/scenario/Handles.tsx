import { use, type KeyboardEvent, type ReactNode } from 'react';
import type { SceneTable } from '../../../contract/scene.ts';
import { compass } from '../../../field/angle.ts';
import { outerRadius } from '../../../field/body.ts';
import { bearing, type Point } from '../../../field/point.ts';
import { ScaleContext } from '../../table/handling.ts';
import { Caption, Pinned, TurnHandle } from '../../table/marks.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { nudgeOf, type Grab } from './dragging.ts';
import { keptOn, middleOf, snapped } from './shapes.ts';
import type { Thing } from './things.ts';

const FACING_STEP = 5;
const CAPTION_PIXELS = 16;

interface Props<Held> {
  thing: Held;
  table: SceneTable;
  grab: Grab;
}

/** A grip on each corner, and a smaller one on each side that pulls out a new corner. */
function Corners({ thing, table, grab }: Props<Thing & { closed: boolean }>): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  const { points, closed } = thing;
  const onTable = (point: Point): Point => keptOn(table, snapped(point, table));
  const put = (next: readonly Point[]): void => bench.edit(thing.put({ points: next }));
  const drop = (index: number): void => {
    if (points.length > (closed ? 3 : 2)) put(points.toSpliced(index, 1));
  };
  const sides = points
    .slice(0, closed ? undefined : -1)
    .map((point, index) => middleOf([point, points[(index + 1) % points.length]!]));
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const nudge = nudgeOf(event, table);
    const { x, y } = points[index]!;
    if (nudge) put(points.with(index, onTable({ x: x + nudge.x, y: y + nudge.y })));
    else if (event.key === 'Delete' || event.key === 'Backspace') drop(index);
    else if (event.key === 'Enter' && sides[index]) put(points.toSpliced(index + 1, 0, sides[index]));
    else return;
    event.preventDefault();
  };
  return (
    <>
      {sides.map((point, index) => (
        <Pinned key={index} at={point}>
          <g
            className="grip side"
            data-grab=""
            onPointerDown={(event) =>
              grab(event, thing, (_, to) => ({ points: points.toSpliced(index + 1, 0, onTable(to)) }))
            }
          >
            <circle r={10} />
            <circle r={3.5} />
          </g>
        </Pinned>
      ))}
      {points.map((point, index) => (
        <Pinned key={index} at={point}>
          <g
            className="grip"
            role="button"
            tabIndex={0}
            aria-label={words.say('thing.corner', { name: thing.label, number: index + 1 })}
            data-grab=""
            onPointerDown={(event) =>
              grab(event, thing, (_, to) => ({ points: points.with(index, onTable(to)) }))
            }
            onDoubleClick={() => drop(index)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            <circle r={13} />
            <circle r={6} />
          </g>
        </Pinned>
      ))}
    </>
  );
}

/** What the thing in hand is shaped or turned by. */
export function Handles({ thing, table, grab }: Props<Thing>): ReactNode {
  const scale = use(ScaleContext);
  if (thing.kind === 'terrain' || thing.kind === 'zone')
    return <Corners thing={thing} table={table} grab={grab} />;
  if (thing.kind !== 'member') return null;
  const { points, facing, piece } = thing;
  const at = points[0]!;
  const below = facing === undefined || facing < 90 || facing > 270;
  const clear = outerRadius(piece.body) + CAPTION_PIXELS / scale;
  const towards = (to: Point): number => compass(Math.round(bearing(at, to) / FACING_STEP) * FACING_STEP);
  return (
    <g aria-hidden="true">
      <g className="marks">
        <Caption at={{ x: at.x, y: at.y + (below ? clear : -clear) }} text={thing.label} />
      </g>
      {facing !== undefined && (
        <g
          className="marks"
          onPointerDown={(event) => grab(event, thing, (_, to) => ({ points, facing: towards(to) }))}
        >
          <TurnHandle pose={{ ...at, facing }} depth={piece.body.depth} pieces={[]} />
        </g>
      )}
    </g>
  );
}
