import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useLayoutEffect, useMemo, useState } from 'react';
import type { SceneTable } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { RAIL } from '../../paint/terrain/table.ts';

/** A point of the table is at `x + scale * point.x`, `y + scale * point.y` in a window of `width` by `height`. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
  width: number;
  height: number;
}

export interface CameraControls {
  camera: Camera;
  zoomBy: (factor: number) => void;
  panBy: (pixels: Point) => void;
  fit: () => void;
}

const MARGIN_PIXELS = 4;
const CLOSEST = 8;
export const TAP_PIXELS = 6;

function mayPan(event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel') return true;
  return !('button' in event && event.button) && !(event.target as Element).closest('[data-grab]');
}

/** Fits the table to its window, and lets the player pan and zoom from there. */
export function useCamera(svg: SVGSVGElement | null, table: SceneTable): CameraControls {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [view, setView] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([1, CLOSEST])
        .clickDistance(TAP_PIXELS)
        .filter(mayPan)
        .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => setView(transform)),
    [],
  );

  useLayoutEffect(() => {
    if (!svg) return;
    const selection = select(svg).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      const { width, height } = svg.getBoundingClientRect();
      const bounds: [[number, number], [number, number]] = [
        [0, 0],
        [width, height],
      ];
      behaviour.extent(bounds).translateExtent(bounds).translateBy(selection, 0, 0);
      setSize({ width, height });
    });
    observer.observe(svg);
    return () => {
      observer.disconnect();
      selection.on('.zoom', null);
    };
  }, [svg, behaviour]);

  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
  const fitted = Math.min(room(width) / (table.width + 2 * RAIL), room(height) / (table.depth + 2 * RAIL));
  const x = view.applyX((width - table.width * fitted) / 2);
  const y = view.applyY((height - table.depth * fitted) / 2);
  return {
    camera: { x, y, scale: fitted * view.k, width, height },
    zoomBy: (factor) => behaviour.scaleBy(select(svg!), factor),
    panBy: (pixels) => behaviour.translateBy(select(svg!), pixels.x / view.k, pixels.y / view.k),
    fit: () => behaviour.transform(select(svg!), zoomIdentity),
  };
}
