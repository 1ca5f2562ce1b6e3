import { memo, type ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { ObjectiveArt } from '../art/ObjectiveArt.tsx';
import { useWords } from '../frame/words.ts';

export const Objectives = memo(function Objectives({ scene }: { scene: Scene }): ReactNode {
  const words = useWords();
  return scene.objectives.map((objective, index) => {
    const holder = scene.sides.find(({ id }) => id === objective.heldBy);
    const label = words.say('table.objective', { name: objective.name, side: holder?.name ?? 'nobody' });
    return (
      <g key={index} role="img" aria-label={label} transform={`translate(${objective.x} ${objective.y})`}>
        <ObjectiveArt objective={objective} colour={holder?.colour ?? null} />
      </g>
    );
  });
});
