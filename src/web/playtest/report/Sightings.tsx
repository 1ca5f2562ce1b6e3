import { useEffect, useState, type ReactNode } from 'react';
import type { Problem } from '../../../text/problem.ts';
import { Dialog } from '../../frame/Dialog.tsx';
import { Problems } from '../../frame/Problems.tsx';
import { Swatch } from '../../frame/Swatch.tsx';
import { useWords } from '../../frame/words.ts';
import { useTask } from '../../frame/work.ts';
import { problemsIn } from '../../worker/errors.ts';
import { useLabWords } from '../messages.ts';
import { inLab } from '../session.ts';
import type { Findings } from '../worker/conductor.ts';
import { watchBattle, type Figure } from './watch.ts';

const AT_ONCE = 8;

/** Goes on looking until it has as many as are wanted. */
function useFindings(figure: Figure, wanted: number): [Findings, readonly Problem[] | undefined] {
  const { language } = useWords();
  const [findings, setFindings] = useState<Findings>({ found: [], searched: 0, battles: Infinity });
  const [problems, setProblems] = useState<readonly Problem[]>();
  useEffect(() => {
    const { found, searched, battles } = findings;
    let looking = found.length < wanted && searched < battles;
    if (!looking) return undefined;
    inLab((lab) => lab.find(figure, searched, language)).then(
      (more) => looking && setFindings({ ...more, found: [...found, ...more.found] }),
      (error: unknown) => looking && setProblems(problemsIn(error)),
    );
    return () => {
      looking = false;
    };
  }, [figure, findings, wanted, language]);
  useEffect(() => () => void inLab((lab) => lab.endSearch()).catch(() => undefined), []);
  return [findings, problems];
}

/** The battles behind one number. */
export function Sightings({ figure, onClose }: { figure: Figure; onClose: () => void }): ReactNode {
  const words = useLabWords();
  const app = useWords();
  const task = useTask();
  const [wanted, setWanted] = useState(AT_ONCE);
  const [{ found, searched, battles }, problems] = useFindings(figure, wanted);
  const whole = searched >= battles;
  return (
    <Dialog title={words.say('found.title')} onClose={onClose}>
      <div className="lab-found">
        <p className="lead">{figure.name}</p>
        <ul>
          {found.slice(0, wanted).map(({ battle, winner, ending, turns }) => (
            <li key={battle}>
              <p>
                <strong>
                  {winner && <Swatch colour={winner.colour} />}{' '}
                  {winner ? words.say('found.won', { side: winner.name }) : words.say('found.drawn')}
                </strong>
                <small>
                  {[words.say('found.battle', { battle }), words.say('found.turns', { turns }), ending].join(
                    ' · ',
                  )}
                </small>
              </p>
              <button
                type="button"
                aria-label={words.say('found.watchOne', { battle })}
                aria-disabled={task.busy}
                onClick={() => task.run(() => watchBattle(figure.variant, battle, words.language, figure))}
              >
                {words.say('found.watch')}
              </button>
            </li>
          ))}
        </ul>
        <Problems title={app.say('failed.action')} problems={problems ?? task.problems} />
        <div className="row">
          <small>
            {searched === 0
              ? app.say('loading')
              : words.say(whole ? 'found.all' : 'found.searched', { count: found.length, searched, battles })}
          </small>
          {(whole ? found.length > wanted : found.length >= wanted) && (
            <button type="button" onClick={() => setWanted(wanted + AT_ONCE)}>
              {words.say('found.more')}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
