import './steps.css';
import type { ReactNode } from 'react';
import type { Line } from '../../contract/presenter.ts';

/** Where a phase of several steps has got to. Only the step in hand is named, so that it fits a phone. */
export function Steps({ step: { names, current } }: { step: NonNullable<Line['step']> }): ReactNode {
  return (
    <ol className="steps-strip">
      {names.map((name, index) => (
        <li key={index} aria-current={index === current ? 'step' : undefined} data-past={index < current}>
          {index + 1} <span className={index === current ? undefined : 'unseen'}>{name}</span>
        </li>
      ))}
    </ol>
  );
}
