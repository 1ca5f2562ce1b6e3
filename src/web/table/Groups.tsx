import './groups.css';
import { memo, type ReactNode } from 'react';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { sum } from '../../dice/chance.ts';
import type { Body } from '../../field/body.ts';
import { bearing } from '../../field/point.ts';
import { Outline, posed } from './marks.tsx';
import { pointsText } from './measure.ts';

/** Pieces stand on a mat that reaches this far round them, as a share of their front. */
const MAT = 0.09;

/** A tray reaches this far round its pieces' centres, as a share of their front; its rim a little further. */
const TRAY = { rim: 1.34, floor: 1.2 };

function Tray({ bodies }: { bodies: readonly Body[] }): ReactNode {
  const mean = (axis: 'x' | 'y'): number => sum(bodies.map((body) => body[axis])) / bodies.length;
  const middle = { x: mean('x'), y: mean('y') };
  const points = pointsText(bodies.toSorted((a, b) => bearing(middle, a) - bearing(middle, b)));
  return (['rim', 'floor'] as const).map((part) => (
    <polygon
      key={part}
      className={`tray-${part}`}
      points={points}
      strokeWidth={bodies[0]!.width * TRAY[part]}
    />
  ));
}

/** Under each group a tray, or a mat that joins its pieces where they stand close. A favoured group's is solid. */
export const Groups = memo(function Groups({
  scene,
  pieces,
}: {
  scene: Scene;
  pieces: readonly ScenePiece[];
}): ReactNode {
  return scene.groups?.map(({ side, pieces: members, favoured, tray }, index) => {
    const bodies = pieces.filter(({ id }) => members.includes(id)).map(({ body }) => body);
    return (
      <g
        key={index}
        className="group"
        data-favoured={favoured}
        color={scene.sides.find(({ id }) => id === side)?.colour}
      >
        {tray && bodies.length > 0 ? (
          <Tray bodies={bodies} />
        ) : (
          bodies.map((body, place) => (
            <g key={place} transform={posed(body)}>
              <Outline of={body} margin={body.width * MAT} className="mat" />
            </g>
          ))
        )}
      </g>
    );
  });
});
