import type { ReactNode } from 'react';
import type { Plan, Planner } from '../../contract/presenter.ts';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { endsOf } from '../../engine/questions.ts';
import { gap } from '../../field/body.ts';
import type { Pose } from '../../field/point.ts';
import { turnOf } from '../../paint/scene.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { AstrayMark, StruckMark } from '../table/Areas.tsx';
import { Outline, posed, RefusalMarks, Tape } from '../table/marks.tsx';
import { pointsText, tapeBetween } from '../table/measure.ts';
import { RangeMark } from '../table/RangeMark.tsx';

const GHOST_MARGIN = 12;

interface ReachProps {
  reach: ReturnType<Planner['reach']>;
  mover: ScenePiece;
  /** Where it would shoot from. */
  pose: Pose;
}

export function ReachMarks({ reach, mover, pose }: ReachProps): ReactNode {
  return (
    <>
      {reach.map(({ outline }, index) => (
        <polygon key={index} className="reach" points={pointsText(outline)} />
      ))}
      {mover.range !== undefined && (
        <g transform={posed(pose)}>
          <RangeMark piece={mover} />
        </g>
      )}
    </>
  );
}

interface PlanProps {
  plan: Plan;
  mover: ScenePiece;
  scene: Scene;
  /** The piece of a group that is being adjusted. */
  held?: string | undefined;
}

export function PlanMarks({ plan, mover, scene, held }: PlanProps): ReactNode {
  const { table, sides } = scene;
  const { answer, refusal, aim, sticks } = plan;
  const end = answer.legs.at(-1);
  const shooter = { ...mover.body, ...end };
  const target = scene.pieces.find(({ id }) => id === answer.target);
  const ends = new Map(endsOf(mover.id, answer).map((place) => [place.piece, place]));
  const marked = (ids: readonly string[] = []): ScenePiece[] =>
    scene.pieces
      .filter(({ id }) => ids.includes(id))
      .map((piece) => ({ ...piece, body: { ...piece.body, ...ends.get(piece.id) } }));
  return (
    <>
      {answer.group?.map(({ piece, x, y }) => (
        <polyline
          key={piece}
          className="trail"
          points={pointsText([scene.pieces.find(({ id }) => id === piece)!.body, { x, y }])}
        />
      ))}
      {marked([...ends.keys()]).map((piece) => (
        <g
          key={piece.id}
          className={refusal ? 'ghost refused' : 'ghost'}
          data-grab="ghost"
          data-piece={piece.id}
          data-held={piece.id === held || undefined}
          transform={posed({ ...piece.body, facing: turnOf(piece, piece.body.facing) })}
        >
          <g className="figures">
            <PieceArt piece={piece} colour={sides.find(({ id }) => id === piece.side)!.colour} />
          </g>
          <Outline of={piece.body} margin={GHOST_MARGIN} className="ghost-edge" />
        </g>
      ))}
      {end && !sticks && (
        <Tape from={mover.body} via={answer.legs.slice(0, -1)} to={end} table={table} tone="move" />
      )}
      {aim && target && !sticks && !refusal?.measured && (
        <Tape
          {...tapeBetween(shooter, target.body)}
          length={gap(shooter, target.body)}
          table={table}
          tone="aim"
        />
      )}
      {marked(plan.struck).map(({ id, body }) => (
        <StruckMark key={id} body={body} />
      ))}
      {marked(plan.astray).map(({ id, body }) => (
        <AstrayMark key={id} body={body} />
      ))}
      <RefusalMarks refusal={refusal} {...scene} />
    </>
  );
}
