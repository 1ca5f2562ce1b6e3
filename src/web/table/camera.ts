import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { SceneTable } from '../../contract/scene.ts';
import type { Point } from '../../field/point.ts';
import { RAIL } from '../../paint/terrain/table.ts';

/** A point of the table is at `x + scale * point.x`, `y + scale * point.y` in a window of `width` by `height`. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
  /** The scale that the table is drawn at, which catches up when a zoom is over. */
  drawn: number;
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
const REST_MILLISECONDS = 150;
export const TAP_PIXELS = 6;

/**
 * Lays what was drawn over the table, wherever the camera has it. The browser slides and stretches it without
 * painting, so a pan costs the same however much is on the table.
 */
export function staged({ x, y, scale, drawn }: Camera): { transform: string } {
  return { transform: `translate3d(${Math.round(x)}px, ${Math.round(y)}px, 0) scale(${scale / drawn})` };
}

function mayPan(event: MouseEvent | TouchEvent): boolean {
  if (event.type === 'wheel') return true;
  return !('button' in event && event.button) && !(event.target as Element).closest('[data-grab]');
}

function useRested(scale: number, measured: boolean): number {
  const [rested, setRested] = useState<number>();
  if (rested === undefined && measured) setRested(scale);
  useEffect(() => {
    if (!measured) return;
    const timer = setTimeout(() => setRested(scale), REST_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [scale, measured]);
  return rested ?? scale;
}

/** Fits the table to its window, and lets the player pan and zoom from there. */
export function useCamera(surface: Element | null, table: SceneTable): CameraControls {
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const [view, setView] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<Element, unknown>()
        .scaleExtent([1, CLOSEST])
        .clickDistance(TAP_PIXELS)
        .filter(mayPan)
        .on('zoom', ({ transform }: D3ZoomEvent<Element, unknown>) => setView(transform)),
    [],
  );

  useLayoutEffect(() => {
    if (!surface) return;
    const selection = select(surface).call(behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => {
      const { width, height } = surface.getBoundingClientRect();
      const bounds: [[number, number], [number, number]] = [
        [0, 0],
        [width, height],
      ];
      behaviour.extent(bounds).translateExtent(bounds).translateBy(selection, 0, 0);
      setSize({ width, height });
    });
    observer.observe(surface);
    return () => {
      observer.disconnect();
      selection.on('.zoom', null);
    };
  }, [surface, behaviour]);

  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
  const fitted = Math.min(room(width) / (table.width + 2 * RAIL), room(height) / (table.depth + 2 * RAIL));
  const x = view.applyX((width - table.width * fitted) / 2);
  const y = view.applyY((height - table.depth * fitted) / 2);
  const scale = fitted * view.k;
  const drawn = useRested(scale, width > 0);
  return {
    camera: { x, y, scale, drawn, width, height },
    zoomBy: (factor) => behaviour.scaleBy(select(surface!), factor),
    panBy: (pixels) => behaviour.translateBy(select(surface!), pixels.x / view.k, pixels.y / view.k),
    fit: () => behaviour.transform(select(surface!), zoomIdentity),
  };
}
