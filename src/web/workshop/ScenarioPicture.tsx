import { type ReactNode } from 'react';
import { DrawingView } from '../art/DrawingView.tsx';
import { TablePicture } from '../art/TablePicture.tsx';
import type { Preview } from '../worker/lobby.ts';
import { useWorkshopWords } from './shop.ts';

/** A shipped scenario's table, or what its system shows in place of one. */
export function ScenarioPicture({ scenario }: { scenario: Preview }): ReactNode {
  const label = useWorkshopWords().read(scenario.name);
  return (
    <div className="picture">
      {scenario.scene && <TablePicture scene={scenario.scene} label={label} />}
      {scenario.picture && <DrawingView drawing={scenario.picture} role="img" aria-label={label} />}
    </div>
  );
}
