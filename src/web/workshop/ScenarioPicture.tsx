import { Suspense, type ReactNode } from 'react';
import { TablePicture } from '../art/TablePicture.tsx';
import { ownScreens } from '../own-screen/screens.ts';
import type { Preview } from '../worker/lobby.ts';
import { useWorkshopWords } from './shop.ts';

/** A shipped scenario's table, or what its system shows in place of one. */
export function ScenarioPicture({ system, scenario }: { system: string; scenario: Preview }): ReactNode {
  const label = useWorkshopWords().read(scenario.name);
  const own = ownScreens(system);
  return (
    <div className="picture">
      {scenario.scene && <TablePicture scene={scenario.scene} label={label} />}
      <Suspense>{own && <own.Picture scenario={scenario.id} label={label} />}</Suspense>
    </div>
  );
}
