import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { seededRandom } from '../../dice/random.ts';
import { copy } from '../../engine/json.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { compass } from '../../field/angle.ts';
import { touching, type Body } from '../../field/body.ts';
import type { Point, Pose } from '../../field/point.ts';
import { useKit } from '../battle/kit.ts';
import type { Showing } from '../battle/session.ts';
import { useTable } from '../table/handling.ts';
import { Outline, posed, RefusalMarks, Tape } from '../table/marks.tsx';
import { focusSheet, focusTable } from './focus.ts';
import { keptOnTable, snapped } from './snap.ts';
import type { Umpire } from './umpire.ts';

/** A handle turns a piece by so many degrees at a time, so that a line is easy to dress. */
const TURN_STEP = 5;
const MARGIN = 12;

interface Lifted {
  piece: string;
  to: Pose;
  /** The question that it was lifted at. */
  number: number;
}

export interface Carrying {
  held: ScenePiece | undefined;
  /** The held piece has a facing that matters. */
  turns: boolean;
  /** While it is away from where it stands. */
  carried: { refusal: Refusal | null; touches: ScenePiece | undefined } | undefined;
  putDown: () => void;
  putBack: () => void;
}

/** Asks the system's own hook whether a piece could stand there, on a state that fits what the player sees. */
function useStandingRefusal({ view, agenda }: Showing['update'], lifted: Lifted | undefined): Refusal | null {
  const { system, content } = useKit();
  const state = useMemo(() => system.imagine(content, view, seededRandom(0, 0, 0)), [system, content, view]);
  if (!lifted) return null;
  return system.umpiring!.move(content, copy({ state, agenda, result: null }), lifted.piece, {
    ...lifted.to,
  });
}

/** Lends the table to the umpire. A drag is made when it is let go; a tap or a key is shown first, and then confirmed. */
export function useCarrying(umpire: Umpire, { update }: Showing, scene: Scene): Carrying {
  const [last, setLifted] = useState<Lifted>();
  const dragging = useRef<Lifted>(undefined);
  const held = scene.pieces.find(({ id }) => id === umpire.held);
  const lifted = last?.number === update.number && last.piece === held?.id ? last : undefined;
  const refusal = useStandingRefusal(update, lifted);
  const others = scene.pieces.filter((piece) => piece !== held);
  const shown = held && { ...held.body, ...lifted?.to };
  const turns = held !== undefined && !('single' in held.figures);

  const lift = (id: string | undefined, change: (body: Body) => Partial<Pose>): Lifted | undefined => {
    const piece = scene.pieces.find((candidate) => candidate.id === id);
    if (!piece) return undefined;
    const from = piece === held ? shown! : piece.body;
    const moved = { ...from, ...change(from) };
    const pose = { ...moved, facing: compass(moved.facing) };
    const next = {
      piece: piece.id,
      to: { ...keptOnTable(pose, scene.table), facing: pose.facing },
      number: update.number,
    };
    umpire.hold(piece.id);
    setLifted(next);
    return next;
  };
  const near = (piece: string | undefined, to: Point, pull?: number) => (body: Body) =>
    snapped(
      { ...body, ...to },
      scene.pieces.flatMap((other) => (other.id === piece ? [] : [other.body])),
      pull,
    );
  const put = ({ piece, to }: Lifted): void => void umpire.make({ type: 'move', piece, to });
  const putDown = (): void => lifted && put(lifted);
  const putBack = (): void => {
    setLifted(undefined);
    umpire.hold(held?.id);
  };

  const letGo = useEffectEvent(() => {
    if (dragging.current) put(dragging.current);
    dragging.current = undefined;
  });
  const press = useEffectEvent(({ key, target }: KeyboardEvent) => {
    const onTheTable = target instanceof Element && target.closest('.surface');
    if ((key !== 'Delete' && key !== 'Backspace') || !onTheTable || !held || !update.betweenActions) return;
    focusTable();
    void umpire.make({ type: 'remove', piece: held.id });
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pointerup', () => letGo(), { signal: listening.signal });
    addEventListener('pointercancel', () => (dragging.current = undefined), { signal: listening.signal });
    addEventListener('keydown', (event) => press(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const marks = held && lifted && (
    <>
      <Tape from={held.body} to={lifted.to} table={scene.table} tone={refusal ? 'refused' : 'move'} />
      {refusal && (
        <g className="ghost refused" transform={posed(lifted.to)}>
          <Outline of={held.body} margin={MARGIN} className="ghost-edge" />
        </g>
      )}
      <RefusalMarks refusal={refusal} table={scene.table} pieces={others} />
    </>
  );
  useTable(
    update.betweenActions
      ? {
          poses: lifted ? { [lifted.piece]: lifted.to } : {},
          draggable: scene.pieces.map(({ id }) => id),
          chosen: held ? [held.id] : [],
          handle: shown && turns ? { pose: shown, depth: shown.depth } : undefined,
          under: held && lifted && (
            <g transform={posed(held.body)}>
              <Outline of={held.body} margin={0} className="ghost-edge" />
            </g>
          ),
          over: marks,
          onPiece: (piece) => (piece === lifted?.piece ? putDown() : umpire.hold(piece)),
          onGround: (point) => lift(held?.id, near(held?.id, point)),
          onDrag: (piece, to) => (dragging.current = lift(piece, near(piece, to))),
          onTurn: (facing) =>
            (dragging.current = lift(held?.id, () => ({
              facing: Math.round(facing / TURN_STEP) * TURN_STEP,
            }))),
          onNudge: (by, piece) =>
            lift(piece ?? held?.id, (body) =>
              near(piece ?? held?.id, { x: body.x + by.x, y: body.y + by.y }, 0)(body),
            ),
          onTwist: (by, piece) => lift(piece ?? held?.id, ({ facing }) => ({ facing: facing + by })),
          onEnter: (piece) => (lifted ? putDown() : piece === held?.id ? focusSheet() : umpire.hold(piece)),
          onCancel: () => (lifted ? putBack() : umpire.hold(undefined)),
        }
      : {},
  );

  const touches = shown && others.find(({ body }) => touching(shown, body));
  return { held, turns, carried: lifted && { refusal, touches }, putDown, putBack };
}
