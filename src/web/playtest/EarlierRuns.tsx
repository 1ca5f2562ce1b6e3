import type { ReactNode } from 'react';
import { playtestAddress } from './address.ts';
import { useLabWords } from './messages.ts';
import type { Sitting } from './session.ts';

/** What other runs found, to set beside this one. Each link fights its battles again. */
export function EarlierRuns({ runs }: { runs: readonly Sitting[] }): ReactNode {
  const words = useLabWords();
  const items = runs.flatMap(({ stamp, errand, glance }) =>
    glance?.report ? (
      <li key={stamp}>
        <a href={playtestAddress({ ...errand, run: true })}>
          {words.say(`tool.${errand.tool}`)} · {glance.report.title}
        </a>
        <p>{glance.report.answer}</p>
        <small>{glance.report.about.join(' · ')}</small>
      </li>
    ) : (
      []
    ),
  );
  if (items.length === 0) return null;
  return (
    <section className="lab-earlier">
      <h2>{words.say('earlier')}</h2>
      <ol>{items}</ol>
    </section>
  );
}
