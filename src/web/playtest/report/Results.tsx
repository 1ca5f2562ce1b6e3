import './results.css';
import { memo, useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { REPORT_STYLE } from '../../../lab/report/style.ts';
import { Problems } from '../../frame/Problems.tsx';
import { useWords } from '../../frame/words.ts';
import { useTask } from '../../frame/work.ts';
import { useLabWords } from '../messages.ts';
import type { Sitting } from '../session.ts';
import { NewCosts } from './NewCosts.tsx';
import { RunBar } from './RunBar.tsx';
import { Sightings } from './Sightings.tsx';
import { bookmarkIn, dropBookmark, figureAt, watchBattle } from './watch.ts';

/** The lab's own markup, which escapes every text and value. A part that has not changed is left alone. */
const Part = memo(function Part({ html }: { html: string }): ReactNode {
  return <div className="contents" dangerouslySetInnerHTML={{ __html: html }} />;
});

export function Results({
  sitting: { glance, stamp },
  stale,
}: {
  sitting: Sitting;
  stale: boolean;
}): ReactNode {
  const words = useLabWords();
  const app = useWords();
  const task = useTask();
  const [bookmark] = useState(() => bookmarkIn(stamp));
  const [figure, setFigure] = useState(bookmark?.figure);
  useEffect(() => {
    if (bookmark) scrollTo(0, bookmark.scroll);
    dropBookmark();
  }, [bookmark]);
  const ended = glance?.report && glance.state !== 'running';
  const watch = (variant: number, battle: number): void =>
    task.run(() => watchBattle(variant, battle, words.language));
  const press = ({ target }: MouseEvent): void => {
    const button = (target as Element).closest<HTMLElement>('button[data-variant]');
    if (button?.dataset.battle) watch(Number(button.dataset.variant), Number(button.dataset.battle));
    else if (button) setFigure(figureAt(button));
  };
  return (
    <section className="lab-results" aria-label={words.say('results')} data-busy={task.busy || undefined}>
      <style>{REPORT_STYLE}</style>
      <RunBar glance={glance} task={task} />
      {stale && <p className="lab-stale">{words.say('stale')}</p>}
      <Problems title={app.say('failed.action')} problems={task.problems} />
      {ended && glance.newCosts && <NewCosts task={task} />}
      {ended && glance.faults.length > 0 && (
        <p className="row">
          {glance.faults.map(({ variant, battle }) => (
            <button key={`${variant} ${battle}`} type="button" onClick={() => watch(variant, battle)}>
              {words.say('fault.watch', { battle })}
            </button>
          ))}
        </p>
      )}
      <div className="report" onClick={press}>
        {glance?.report?.parts.map((html, place) => (
          <Part key={place} html={html} />
        ))}
      </div>
      {figure && <Sightings figure={figure} onClose={() => setFigure(undefined)} />}
    </section>
  );
}
