import '../../../web/replay/replay.css';
import { useCallback, type ComponentProps, type ReactNode } from 'react';
import { TaskButton } from '../../../web/battle/venue.tsx';
import { Waiting } from '../../../web/frame/Page.tsx';
import { address, go } from '../../../web/frame/route.ts';
import { useWords } from '../../../web/frame/words.ts';
import { useLoaded } from '../../../web/frame/work.ts';
import type { OwnScreens } from '../../../web/own-screen/screens.ts';
import { LeaveReplay } from '../../../web/replay/LeaveReplay.tsx';
import { Scrubber } from '../../../web/replay/Scrubber.tsx';
import { useStop } from '../../../web/replay/stop.ts';
import { desk } from '../../../web/worker/connect.ts';
import type { Content } from '../content.ts';
import { ALLIES, type View } from '../state.ts';
import { Armies } from './board/Armies.tsx';
import { Card } from './board/Card.tsx';
import { ChronicleButtons, Verdict } from './board/ChronicleView.tsx';
import { News } from './board/Journal.tsx';
import { Layout } from './board/Layout.tsx';
import { Party } from './board/Party.tsx';
import { Stage } from './board/Stage.tsx';

export function ReplayScreen({
  id,
  fixtures,
  reel,
  firstStop,
}: ComponentProps<OwnScreens['Replay']>): ReactNode {
  const words = useWords();
  const last = reel.length - 1;
  const side = (fixtures.content as Content).sides[ALLIES];
  const [stop, setStop] = useStop(id, firstStop, last);
  const { value: frame, problems } = useLoaded(
    useCallback(async () => ({ ...(await desk.frame(id, stop, side)), stop }), [id, stop, side]),
  );
  if (!frame || problems) return <Waiting problems={problems} />;
  const { exploit } = frame.view as View;
  const playOn = async (): Promise<void> => go(address('battle', await desk.playOn(id, stop, side)));

  return (
    <Stage id={id} fixtures={fixtures} moment={frame}>
      <Layout subtitle={words.say('replay')} tools={<LeaveReplay id={id} />}>
        <div className="h-desk">
          <div className="h-scroll">
            {reel.fault !== null && (
              <p className="problems">{words.say('battle.fault', { fault: reel.fault })}</p>
            )}
            <Armies />
            <News />
            {exploit && <Card opportunity={exploit.opportunity} />}
            {frame.result ? <Verdict /> : <Party />}
          </div>
          <div className="h-actions">
            <Scrubber stop={stop} last={last} arrived={frame.stop === stop} onStop={setStop} />
            {frame.result ? (
              <ChronicleButtons />
            ) : (
              <TaskButton label={words.say('replay.playOn')} work={playOn} />
            )}
          </div>
        </div>
      </Layout>
    </Stage>
  );
}
