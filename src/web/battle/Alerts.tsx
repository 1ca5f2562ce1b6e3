import type { ReactNode } from 'react';
import { exportBattle } from '../frame/download.ts';
import { Problems } from '../frame/Problems.tsx';
import { useWords } from '../frame/words.ts';
import { useTask } from '../frame/work.ts';
import type { Showing } from './session.ts';

export function Alerts({ id, showing }: { id: string; showing: Showing }): ReactNode {
  const words = useWords();
  const task = useTask();
  const { saving, problems } = showing;
  return (
    <div className="alerts">
      {saving !== 'saved' && (
        <p className="problems row" role="alert">
          {words.say(`saving.${saving}`)}
          {saving === 'failed' && (
            <button onClick={() => task.run(() => exportBattle(id))}>{words.say('export')}</button>
          )}
        </p>
      )}
      <Problems title={words.say('failed.action')} problems={problems ?? task.problems} />
    </div>
  );
}
