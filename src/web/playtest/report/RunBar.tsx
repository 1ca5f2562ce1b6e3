import type { ReactNode } from 'react';
import { download } from '../../frame/download.ts';
import { Icon } from '../../frame/Icon.tsx';
import type { Task } from '../../frame/work.ts';
import { useLabWords, type LabWords } from '../messages.ts';
import { inLab, stopRun } from '../session.ts';
import type { Form } from '../worker/files.ts';
import type { Glance } from '../worker/run.ts';

const TYPES: Record<Form, string> = {
  html: 'text/html',
  csv: 'text/csv',
  json: 'application/json',
  yaml: 'application/yaml',
};
/** The first battles are the slowest, so until then the pace says little. */
const SETTLING_SECONDS = 3;
const MINUTE = 60;

function timeLeft({ done, goal, seconds }: Glance, words: LabWords): string | undefined {
  if (seconds < SETTLING_SECONDS) return undefined;
  const left = ((goal - done) * seconds) / done;
  return left < 1.5 * MINUTE
    ? words.say('left.seconds', { count: Math.ceil(left) })
    : words.say('left.minutes', { count: Math.round(left / MINUTE) });
}

function Headway({ glance }: { glance: Glance | undefined }): ReactNode {
  const words = useLabWords();
  return (
    <>
      <progress aria-label={words.say('progress')} value={glance?.done} max={glance?.goal} />
      <p className="lab-count">
        {glance
          ? words.say('state.running', { done: glance.done, goal: glance.goal })
          : words.say('state.starting')}{' '}
        <span className="quiet">{glance && timeLeft(glance, words)}</span>
      </p>
      <button type="button" onClick={stopRun}>
        {words.say('stop')}
      </button>
    </>
  );
}

/** How far a run has got, and then its files. */
export function RunBar({ glance, task }: { glance: Glance | undefined; task: Task }): ReactNode {
  const words = useLabWords();
  const ended = glance && glance.state !== 'running' ? glance : undefined;
  const forms: Form[] = ['html', 'csv', 'json', ...(ended?.newCosts ? (['yaml'] as const) : [])];
  const save = async (form: Form): Promise<void> => {
    const { name, text } = await inLab((lab) => lab.download(form, words.language));
    download(name, new Blob([text], { type: TYPES[form] }));
  };
  return (
    <div className="lab-bar" data-running={!ended || undefined}>
      <p role="status">
        {ended &&
          words.say(`state.${ended.state}`, { done: ended.done, goal: ended.goal, seconds: ended.seconds })}
        {ended?.report && <small>{words.say('watchable')}</small>}
        <span className="unseen"> {ended?.report?.answer}</span>
      </p>
      {!ended && <Headway glance={glance} />}
      {ended?.report && (
        <div className="row">
          {forms.map((form) => (
            <button
              key={form}
              type="button"
              aria-label={words.say('download', { form: words.say(`form.${form}`) })}
              aria-disabled={task.busy}
              onClick={() => task.run(() => save(form))}
            >
              <Icon name="download" />
              {words.say(`form.${form}`)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
