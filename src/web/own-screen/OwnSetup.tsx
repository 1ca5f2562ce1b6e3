import { useCallback, type ReactNode } from 'react';
import { Waiting } from '../frame/Page.tsx';
import { useLoaded } from '../frame/work.ts';
import { systemOf } from '../workshop/own-content.ts';
import { ownScreens } from './screens.ts';

interface Props {
  /** A system's id, or a project's. */
  pack: string;
  scenario: string | undefined;
  /** The shared page, for a system that has none of its own. */
  children: ReactNode;
}

export function OwnSetup({ pack, scenario, children }: Props): ReactNode {
  const { value: system, problems } = useLoaded(useCallback(() => systemOf(pack), [pack]));
  if (system === undefined) return <Waiting problems={problems} />;
  const own = ownScreens(system);
  return own ? <own.Setup pack={pack} scenario={scenario} /> : children;
}
