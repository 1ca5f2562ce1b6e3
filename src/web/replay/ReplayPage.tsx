import { useCallback, type ReactNode } from 'react';
import { fixturesOf } from '../battle/kit.ts';
import { WithKit } from '../battle/WithKit.tsx';
import { Waiting } from '../frame/Page.tsx';
import { useLoaded } from '../frame/work.ts';
import { ownScreens } from '../own-screen/screens.ts';
import { desk } from '../worker/connect.ts';
import { ReplayScreen } from './ReplayScreen.tsx';

export function ReplayPage({ id, stop }: { id: string; stop: number }): ReactNode {
  const { value, problems } = useLoaded(
    useCallback(async () => {
      const reel = await desk.openReplay(id);
      return { reel, fixtures: await fixturesOf(reel) };
    }, [id]),
  );
  if (!value) return <Waiting problems={problems} />;
  const own = ownScreens(value.reel.system);
  if (own) return <own.Replay id={id} {...value} firstStop={stop} />;
  return (
    <WithKit fixtures={value.fixtures}>
      <ReplayScreen id={id} reel={value.reel} firstStop={stop} />
    </WithKit>
  );
}
