import { useRef, useState, type DOMAttributes, type KeyboardEvent, type PointerEvent } from 'react';
import type { SceneTable } from '../../../contract/scene.ts';
import type { Point } from '../../../field/point.ts';
import { TAP_PIXELS } from '../../table/camera.ts';
import type { Position, Thing } from './things.ts';

/** Where a thing would be, were the pointer let go. */
type Follow = (from: Point, to: Point) => Position;

export type Grab = (event: PointerEvent, thing: Thing, follow: Follow) => void;

interface Dragging {
  moving: { id: string; position: Position } | undefined;
  grab: Grab;
  listeners: DOMAttributes<SVGSVGElement>;
}

/** A drag is only drawn while it lasts, and becomes one change when it ends. */
export function useDragging(
  pointAt: (x: number, y: number) => Point,
  drop: (thing: Thing, position: Position) => void,
): Dragging {
  const drag = useRef<{
    thing: Thing;
    follow: Follow;
    pointer: number;
    x: number;
    y: number;
    position?: Position;
  }>(null);
  const [moving, setMoving] = useState<Dragging['moving']>();
  const end = (): void => {
    drag.current = null;
    setMoving(undefined);
  };
  return {
    moving,
    grab(event, thing, follow) {
      if (event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { thing, follow, pointer: event.pointerId, x: event.clientX, y: event.clientY };
    },
    listeners: {
      onPointerMove({ pointerId, clientX, clientY }) {
        const held = drag.current;
        if (held?.pointer !== pointerId) return;
        if (!held.position && Math.hypot(clientX - held.x, clientY - held.y) < TAP_PIXELS) return;
        held.position = held.follow(pointAt(held.x, held.y), pointAt(clientX, clientY));
        setMoving({ id: held.thing.id, position: held.position });
      },
      onPointerUp() {
        if (drag.current?.position) drop(drag.current.thing, drag.current.position);
        end();
      },
      onPointerCancel: end,
    },
  };
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** An arrow key moves half a unit, or five with Shift. */
export function nudgeOf({ key, shiftKey }: KeyboardEvent, { unit }: SceneTable): Point | undefined {
  const way = ARROWS[key];
  const step = unit.length * (shiftKey ? 5 : 0.5);
  return way && { x: way.x * step, y: way.y * step };
}
