import '../../../web/replay/replay.css';
import { useCallback, type ComponentProps, type ReactNode } from 'react';
import type { SystemGame } from '../../../contract/system.ts';
import type { Frame } from '../../../match/replay.ts';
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
import type { Content } from '../pack/content.ts';
import { ALLIES, type View } from '../state.ts';
import { Armies } from './board/Armies.tsx';
import { Card } from './board/Card.tsx';
import { ChronicleButtons, Verdict } from './board/ChronicleView.tsx';
import { News } from './board/Journal.tsx';
import type { Log } from './board/latest.ts';
import { Layout } from './board/Layout.tsx';
import { Party } from './board/Party.tsx';
import { Stage } from './board/Stage.tsx';

type Props = ComponentProps<OwnScreens['Replay']>;
type Still = Frame<SystemGame> & { stop: number };

/** There is nothing to see while the generals choose their orders. */
function isStill({ log }: Still): boolean {
  const last = log.at(-1)?.event as Log[number]['event'] | undefined;
  return last?.type !== 'entered' || last.entry !== 'orders';
}

function Stills({
  id,
  fixtures,
  reel,
  firstStop,
  side,
  stills,
}: Props & { side: string; stills: Still[] }): ReactNode {
  const words = useWords();
  const last = stills.length - 1;
  const [shown, show] = useStop(id, firstStop, last);
  const still = stills[shown]!;
  const { exploit } = still.view as View;
  const playOn = async (): Promise<void> => go(address('battle', await desk.playOn(id, still.stop, side)));
  return (
    <Stage id={id} fixtures={fixtures} moment={still}>
      <Layout subtitle={words.say('replay')} tools={<LeaveReplay id={id} />}>
        <div className="h-desk">
          <div className="h-scroll" tabIndex={0}>
            {reel.fault !== null && (
              <p className="problems">{words.say('battle.fault', { fault: reel.fault })}</p>
            )}
            <Armies />
            <News />
            {exploit && <Card opportunity={exploit.opportunity} />}
            {still.result ? <Verdict /> : <Party />}
          </div>
          <div className="h-actions">
            <Scrubber stop={shown} last={last} arrived onStop={show} />
            {still.result ? (
              <ChronicleButtons />
            ) : (
              <TaskButton className="large" label={words.say('replay.playOn')} work={playOn} />
            )}
          </div>
        </div>
      </Layout>
    </Stage>
  );
}

export function ReplayScreen(props: Props): ReactNode {
  const { id, fixtures, reel } = props;
  const side = (fixtures.content as Content).sides[ALLIES];
  const { value: stills, problems } = useLoaded(
    useCallback(async () => {
      const frames = Array.from({ length: reel.length }, async (_, stop) => ({
        ...(await desk.frame(id, stop, side)),
        stop,
      }));
      return (await Promise.all(frames)).filter(isStill);
    }, [id, reel, side]),
  );
  return stills ? <Stills {...props} side={side} stills={stills} /> : <Waiting problems={problems} />;
}
