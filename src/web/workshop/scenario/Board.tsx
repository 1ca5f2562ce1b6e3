import '../../table/table.css';
import '../../table/marks.css';
import { useImperativeHandle, useState, type ReactNode, type Ref } from 'react';
import type { SceneTable } from '../../../contract/scene.ts';
import type { Point } from '../../../field/point.ts';
import { IconButton } from '../../frame/Icon.tsx';
import { useWords } from '../../frame/words.ts';
import { useCamera } from '../../table/camera.ts';
import { ScaleContext } from '../../table/handling.ts';
import { Scenery } from '../../table/Scenery.tsx';
import { useShop } from '../shop.ts';
import { useDragging } from './dragging.ts';
import { Handles } from './Handles.tsx';
import { useLayout, type Layout } from './layout.ts';
import { keptOn } from './shapes.ts';
import { ThingArt } from './ThingArt.tsx';

const ZOOM_STEP = 1.4;

/** The painted table, with everything on it free to be dragged. */
export function Board({ table, ref }: { table: SceneTable; ref: Ref<Layout['pointUnder']> }): ReactNode {
  const words = useWords();
  const { bench } = useShop();
  const { things, held, hold } = useLayout();
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const controls = useCamera(svg, table);
  const { camera } = controls;

  const pointAt = (x: number, y: number): Point => {
    const { left, top } = svg!.getBoundingClientRect();
    return { x: (x - left - camera.x) / camera.scale, y: (y - top - camera.y) / camera.scale };
  };
  useImperativeHandle(
    ref,
    () => (x, y) =>
      svg?.contains(document.elementFromPoint(x, y)) ? keptOn(table, pointAt(x, y)) : undefined,
  );
  const { moving, grab, listeners } = useDragging(pointAt, (thing, position) =>
    bench.edit(thing.put(position)),
  );
  const shown = things.map((thing) => (thing.id === moving?.id ? { ...thing, ...moving.position } : thing));
  const inHand = shown.find(({ id }) => id === held);

  return (
    <div className="table board">
      <Scenery table={table} camera={camera} />
      <svg
        className="surface"
        ref={setSvg}
        role="application"
        aria-label={words.say('table')}
        onClick={({ target, currentTarget }) => target === currentTarget && hold(undefined)}
        {...listeners}
      >
        <ScaleContext value={camera.scale}>
          <g transform={`translate(${camera.x} ${camera.y}) scale(${camera.scale})`}>
            {shown.map((thing) => (
              <ThingArt key={thing.id} thing={thing} table={table} grab={grab} />
            ))}
            {inHand && <Handles thing={inHand} table={table} grab={grab} />}
          </g>
        </ScaleContext>
      </svg>
      <div className="table-tools">
        <IconButton
          icon="plus"
          label={words.say('table.zoomIn')}
          onClick={() => controls.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          label={words.say('table.zoomOut')}
          onClick={() => controls.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton icon="fit" label={words.say('table.fit')} onClick={controls.fit} />
      </div>
    </div>
  );
}
