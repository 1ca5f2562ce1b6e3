import type { ReactNode } from 'react';
import type { Plan, Planner } from '../../contract/presenter.ts';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { gap } from '../../field/body.ts';
import type { Pose } from '../../field/point.ts';
import { turnOf } from '../../paint/scene.ts';
import { PieceArt } from '../art/PieceArt.tsx';
import { AstrayMark } from '../table/Areas.tsx';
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

export function PlanMarks({
  plan,
  mover,
  scene,
}: {
  plan: Plan;
  mover: ScenePiece;
  scene: Scene;
}): ReactNode {
  const { table, sides } = scene;
  const { answer, refusal, aim, sticks } = plan;
  const end = answer.legs.at(-1);
  const shooter = { ...mover.body, ...end };
  const target = scene.pieces.find(({ id }) => id === answer.target);
  return (
    <>
      {end && (
        <g
          className={refusal ? 'ghost refused' : 'ghost'}
          data-grab="ghost"
          data-piece={mover.id}
          transform={posed({ ...end, facing: turnOf(mover, end.facing) })}
        >
          <g className="figures">
            <PieceArt piece={mover} colour={sides.find(({ id }) => id === mover.side)!.colour} />
          </g>
          <Outline of={mover.body} margin={GHOST_MARGIN} className="ghost-edge" />
        </g>
      )}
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
      {scene.pieces
        .filter(({ id }) => plan.astray?.includes(id))
        .map(({ id, body }) => (
          <AstrayMark key={id} body={id === mover.id ? shooter : body} />
        ))}
      <RefusalMarks refusal={refusal} {...scene} />
    </>
  );
}
