import type { ReactNode } from 'react';
import { CRIB, EXAMPLES } from './lessons.ts';
import { addressOf } from './query.ts';
import { useOddsWords } from './words.ts';

export function Examples(): ReactNode {
  const words = useOddsWords();
  return (
    <nav className="odds-examples" aria-label={words.say('examples')}>
      <span>{words.say('examples.try')}</span>
      {EXAMPLES.map(({ name, text, ...rest }) => (
        <a key={name.en} href={addressOf({ text: words.read(text), ...rest })}>
          {words.read(name)}
        </a>
      ))}
    </nav>
  );
}

export function Crib(): ReactNode {
  const words = useOddsWords();
  return (
    <details className="odds-crib">
      <summary>{words.say('crib')}</summary>
      <dl>
        {CRIB.map(({ written, means }) => (
          <div key={means.en}>
            <dt>
              {written.map((text) => (
                <a key={text} href={addressOf({ text })}>
                  <code>{text}</code>
                </a>
              ))}
            </dt>
            <dd>{words.read(means)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
