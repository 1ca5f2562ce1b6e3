import type { ReactNode } from 'react';
import { Alerts } from '../battle/Alerts.tsx';
import type { Session } from '../battle/session.ts';
import { useStore } from '../frame/store.ts';
import type { Kept, OwnScreens } from './screens.ts';

interface Props extends Kept {
  own: OwnScreens;
  session: Session;
}

/** Whoever has no seat, such as a spectator online, gets the display. */
export function OwnBattle({ own, id, fixtures, session }: Props): ReactNode {
  const showing = useStore(session.showing);
  if (showing.viewer !== null) return <own.Battle id={id} fixtures={fixtures} session={session} />;
  return (
    <>
      <Alerts id={id} showing={showing} />
      <own.Display id={id} fixtures={fixtures} frame={{ ...showing.update, log: showing.log }} />
    </>
  );
}
