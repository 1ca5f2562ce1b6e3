import type { ReactNode } from 'react';
import type { Scene, ScenePiece } from '../../contract/scene.ts';
import { Outline, posed } from './marks.tsx';

/** Pieces stand on a mat that reaches this far round them, as a share of their front. */
const MAT = 0.09;

/** Under each group a mat, which joins its pieces where they stand close. A favoured group's is solid. */
export function Groups({ scene, pieces }: { scene: Scene; pieces: readonly ScenePiece[] }): ReactNode {
  return scene.groups?.map(({ side, pieces: members, favoured }, index) => (
    <g
      key={index}
      className="group"
      data-favoured={favoured}
      color={scene.sides.find(({ id }) => id === side)?.colour}
    >
      {pieces
        .filter(({ id }) => members.includes(id))
        .map(({ id, body }) => (
          <g key={id} transform={posed(body)}>
            <Outline of={body} margin={body.width * MAT} className="mat" />
          </g>
        ))}
    </g>
  ));
}
