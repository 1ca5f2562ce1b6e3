import { useMemo, type ReactElement } from 'react';
import type { SceneObjective } from '../../contract/scene.ts';
import { DrawingView } from './DrawingView.tsx';
import { paintObjective } from '../../paint/objectives.ts';

interface Props {
  objective: SceneObjective;
  /** The holder's. */
  colour: string | null;
}

export function ObjectiveArt({ objective: { look, radius }, colour }: Props): ReactElement {
  return useMemo(
    () => <DrawingView drawing={paintObjective(look, radius, colour)} />,
    [look, radius, colour],
  );
}
