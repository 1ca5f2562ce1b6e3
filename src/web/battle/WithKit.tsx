import type { ReactNode } from 'react';
import { Lookups } from '../rules/Lookups.tsx';
import { KitContext, useKitFor, type Fixtures } from './kit.ts';

export function WithKit({ fixtures, children }: { fixtures: Fixtures; children: ReactNode }): ReactNode {
  const kit = useKitFor(fixtures);
  return (
    <KitContext value={kit}>
      <Lookups system={kit.system} pack={kit.setup.pack} presenter={kit.voice.presenter}>
        {children}
      </Lookups>
    </KitContext>
  );
}
