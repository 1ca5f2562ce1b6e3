import { useRef, type DOMAttributes, type KeyboardEvent, type MouseEvent } from 'react';
import type { ScenePiece } from '../../contract/scene.ts';
import { gapToPoint } from '../../field/body.ts';
import type { Length } from '../../field/length.ts';
import { bearing, travel, whole, type Point } from '../../field/point.ts';
import { TAP_PIXELS, type CameraControls } from './camera.ts';
import type { Handling } from './handling.ts';

const ARROWS: Readonly<Record<string, number>> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};
const TWIST_DEGREES = 15;
const PAN_PIXELS = 60;
export const ZOOM_STEP = 1.4;

interface Grip {
  /** `piece`, `ghost` or `handle`. */
  what: string;
  piece: string | undefined;
  from: Point;
  /** From the pointer to the centre of what it holds. */
  offset: Point;
  moved: boolean;
}

interface Surface {
  handling: Handling;
  controls: CameraControls;
  pieces: readonly ScenePiece[];
  /** How far an arrow key goes. */
  step: Length;
  onInspect: (piece: string) => void;
}

function marked(target: EventTarget, name: 'piece' | 'grab'): string | undefined {
  return (target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

/** Reads taps, drags and keys on the table, and reports them to the open question. */
export function useGestures({
  handling,
  controls,
  pieces,
  step,
  onInspect,
}: Surface): DOMAttributes<HTMLDivElement> {
  const grip = useRef<Grip | null>(null);
  const dragged = useRef(false);
  const { camera } = controls;

  const pointOf = ({ clientX, clientY, currentTarget }: MouseEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return {
      x: whole((clientX - left - camera.x) / camera.scale),
      y: whole((clientY - top - camera.y) / camera.scale),
    };
  };

  /** The margin that makes a small piece easy to hit must not take what lands on a neighbour's own base. */
  const aimedAt = (event: MouseEvent): EventTarget => {
    const { target, currentTarget } = event;
    if (!(target as Element).matches('.piece > .touch')) return target;
    const point = pointOf(event);
    const under = pieces.filter(({ body }) => gapToPoint(body, point) <= 0).map(({ id }) => id);
    if (under.length === 0 || under.includes(marked(target, 'piece')!)) return target;
    return currentTarget.querySelector(`.piece[data-piece="${CSS.escape(under.at(-1)!)}"]`) ?? target;
  };

  const tap = (piece: string): void => {
    onInspect(piece);
    handling.onPiece?.(piece);
  };

  const arrow = (heading: number, shifted: boolean, piece: string | undefined): void => {
    const origin = { x: 0, y: 0 };
    const sideways = heading % 180 !== 0;
    if (shifted && sideways && handling.onTwist)
      handling.onTwist(heading === 90 ? TWIST_DEGREES : -TWIST_DEGREES, piece);
    else if (handling.onNudge) handling.onNudge(travel(origin, heading, shifted ? step / 4 : step), piece);
    else controls.panBy(travel(origin, heading, -PAN_PIXELS));
  };

  /** Whether the key meant anything. */
  const press = ({ key, shiftKey, target }: KeyboardEvent): boolean => {
    const piece = marked(target, 'piece');
    const heading = ARROWS[key];
    if (heading !== undefined) arrow(heading, shiftKey, piece);
    else if (key === '+' || key === '=') controls.zoomBy(ZOOM_STEP);
    else if (key === '-') controls.zoomBy(1 / ZOOM_STEP);
    else if (key === 'Escape') handling.onCancel?.();
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (handling.onEnter) handling.onEnter(piece);
    else if (piece !== undefined) tap(piece);
    return true;
  };

  return {
    onPointerDown(event) {
      dragged.current = false;
      grip.current = null;
      const target = aimedAt(event);
      const what = marked(target, 'grab');
      if (what === undefined || !event.isPrimary || event.button !== 0) return;
      const piece = marked(target, 'piece');
      const from = pointOf(event);
      const ghost = handling.ghosts?.[piece ?? ''] ?? handling.handle?.pose;
      const centre = (what === 'piece' ? pieces.find(({ id }) => id === piece)?.body : ghost) ?? from;
      grip.current = {
        what,
        piece,
        from,
        offset: { x: centre.x - from.x, y: centre.y - from.y },
        moved: false,
      };
    },
    onPointerMove(event) {
      const held = grip.current;
      if (!held || !event.isPrimary || event.buttons === 0) return;
      const pointer = pointOf(event);
      if (!held.moved) {
        if (Math.hypot(pointer.x - held.from.x, pointer.y - held.from.y) * camera.scale < TAP_PIXELS) return;
        held.moved = dragged.current = true;
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      const to = { x: pointer.x + held.offset.x, y: pointer.y + held.offset.y };
      if (held.what === 'handle' && handling.handle)
        handling.onTurn?.(bearing(handling.handle.pose, pointer));
      else if (held.piece !== undefined) {
        const onDrag = (held.what === 'ghost' && handling.onDragGhost) || handling.onDrag;
        onDrag?.(held.piece, to, pointer);
      }
    },
    onClick(event) {
      const target = aimedAt(event);
      const what = marked(target, 'grab');
      const piece = marked(target, 'piece');
      if (dragged.current) return;
      if (what === 'handle') handling.onHandle?.(pointOf(event));
      else if (what === 'ghost') handling.onGhost?.();
      else if (piece !== undefined) tap(piece);
      else handling.onGround?.(pointOf(event));
    },
    onKeyDown(event) {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event)) event.preventDefault();
    },
    onFocus({ target }) {
      const piece = marked(target, 'piece');
      if (piece !== undefined && target.matches(':focus-visible')) onInspect(piece);
    },
  };
}
