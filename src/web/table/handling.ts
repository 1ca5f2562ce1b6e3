import { createContext, use, useLayoutEffect, type ReactNode } from 'react';
import type { SceneArea } from '../../contract/scene.ts';
import type { Degrees } from '../../field/angle.ts';
import type { Point, Pose } from '../../field/point.ts';
import type { Store } from '../frame/store.ts';

/** What the table offers and reports while a question is open. It is told what is legal, and only reports gestures. */
export interface Handling {
  /** Pieces that can be tapped to some purpose. */
  glowing?: readonly string[];
  /** Pieces that can be tapped as targets. */
  targets?: readonly string[];
  chosen?: readonly string[];
  draggable?: readonly string[];
  /** Where pieces are shown, if not where they stand. */
  poses?: Readonly<Record<string, Pose>>;
  /** Where the ghosts of pieces stand. Areas follow them. */
  ghosts?: Readonly<Record<string, Pose>>;
  /** Shown in place of the scene's. */
  areas?: readonly SceneArea[] | undefined;
  /** A few characters on a piece, such as "+1". */
  badges?: Readonly<Record<string, string>>;
  /** Drawn below and above the pieces, in table coordinates. */
  under?: ReactNode;
  over?: ReactNode;
  /** The piece, or its ghost, that has a handle to turn it by. */
  handle?: { pose: Pose; depth: number };
  onPiece?: (piece: string) => void;
  onGround?: (point: Point) => void;
  /** `to` is where the dragged piece's centre would be, and `pointer` is the pointer itself. */
  onDrag?: (piece: string, to: Point, pointer: Point) => void;
  /** A piece's ghost is dragged. Without it, that is a drag of the piece. */
  onDragGhost?: ((piece: string, to: Point, pointer: Point) => void) | undefined;
  onGhost?: () => void;
  /** The handle is tapped, not dragged. */
  onHandle?: ((point: Point) => void) | undefined;
  onTurn?: (facing: Degrees) => void;
  /** The arrow keys, with `piece` in focus. */
  onNudge?: (by: Point, piece: string | undefined) => void;
  onTwist?: ((by: Degrees, piece: string | undefined) => void) | undefined;
  /** Enter, with `piece` in focus. Without it, Enter is a tap. */
  onEnter?: (piece: string | undefined) => void;
  onCancel?: () => void;
}

export const HandlingContext = createContext<Store<Handling> | null>(null);

/** Screen pixels to one unit of table length, for marks that keep their size under zoom. */
export const ScaleContext = createContext(1);

export function focusPiece(id: string): void {
  document
    .querySelector<SVGElement>(`.piece[data-piece="${CSS.escape(id)}"]`)
    ?.focus({ preventScroll: true });
}

/** Lends the table to a question, which keeps its own state while the table keeps its zoom and its focus. */
export function useTable(handling: Handling): void {
  const store = use(HandlingContext)!;
  useLayoutEffect(() => store.set(handling), [store, handling]);
  useLayoutEffect(() => () => store.set({}), [store]);
}
