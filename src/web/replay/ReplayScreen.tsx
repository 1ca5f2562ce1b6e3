import '../battle/prompt.css';
import './replay.css';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { useKit } from '../battle/kit.ts';
import { ReportButton } from '../battle/ReportButton.tsx';
import { timeOf } from '../battle/standing.ts';
import { TopBar } from '../battle/TopBar.tsx';
import { Waiting } from '../frame/Page.tsx';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { Armies } from '../panel/Armies.tsx';
import { Panel } from '../panel/Panel.tsx';
import { WholeLog } from '../panel/WholeLog.tsx';
import { NoteText } from '../rules/NoteText.tsx';
import { Table } from '../table/Table.tsx';
import { desk } from '../worker/connect.ts';
import type { Reel } from '../worker/replays.ts';
import { useActing } from './acting.ts';
import { LeaveReplay } from './LeaveReplay.tsx';
import { Scrubber } from './Scrubber.tsx';
import { useStop } from './stop.ts';

interface Props {
  id: string;
  reel: Reel;
  firstStop: number;
}

export function ReplayScreen({
  id,
  reel: { length, viewpoints, fault, umpired },
  firstStop,
}: Props): ReactNode {
  const words = useWords();
  const kit = useKit();
  const { table, voice } = kit;
  const task = useTask();
  const last = length - 1;
  const [stop, setStop] = useStop(id, firstStop, last);
  const [side, setSide] = useState(viewpoints[0] ?? null);
  const [inspected, setInspected] = useState<string>();
  const { value: wanted, problems } = useLoaded(
    useCallback(async () => ({ ...(await desk.frame(id, stop, side)), stop, side }), [id, stop, side]),
  );
  const { shown: frame, telling } = useActing(wanted);
  const scene = useMemo(() => frame && table.scene(frame.view), [table, frame]);
  if (!wanted || !frame || !scene) return <Waiting problems={problems} />;

  const { result } = frame;
  const log = telling ? wanted.log.slice(0, telling.told) : frame.log;
  const acting = scene.pieces.find(({ status }) => status === 'active')?.id;
  const verdict = result?.winner
    ? words.say('end.won', { side: voice.side(result.winner) })
    : words.say('end.draw');
  const playOn = async (): Promise<void> => go(address('battle', await desk.playOn(id, stop, side)));
  return (
    <div className="battle replay">
      <TopBar
        standing={[words.say('replay'), ...timeOf(kit, scene, telling, !!result), scene.score]}
        umpired={umpired}
      >
        <LeaveReplay id={id} />
      </TopBar>
      <div className="alerts">
        {fault !== null && <p className="problems">{words.say('battle.fault', { fault })}</p>}
        <Problems title={words.say('failed.action')} problems={problems ?? task.problems} />
      </div>
      <main className="battle-body">
        <Armies sides={scene.sides} yours={null} />
        <Table scene={scene} telling={telling} inspected={inspected} onInspect={setInspected} />
        <section className="prompt" aria-label={words.say('replay')}>
          <Scrubber stop={stop} last={last} arrived={frame.stop === stop} onStop={setStop} />
          <div className="answers">
            {viewpoints.length > 1 && (
              <label className="field">
                <span>{words.say('replay.viewpoint')}</span>
                <select value={side ?? ''} onChange={({ target }) => setSide(target.value || null)}>
                  {viewpoints.map((viewpoint) => (
                    <option key={viewpoint} value={viewpoint ?? ''}>
                      {viewpoint === null ? words.say('replay.onlooker') : voice.side(viewpoint)}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <ReportButton id={id} />
            <button className="primary" disabled={!!result} onClick={() => task.run(playOn)}>
              {words.say('replay.playOn')}
            </button>
          </div>
        </section>
        <WholeLog log={log} />
        <Panel scene={scene} inspected={inspected ?? acting} log={log} moment={stop}>
          {result && (
            <p className="tips">
              <strong>{verdict}</strong> <NoteText note={voice.result(result)} />
            </p>
          )}
        </Panel>
      </main>
    </div>
  );
}
