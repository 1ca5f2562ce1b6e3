import type { ReactNode } from 'react';
import type { Sum } from './calculations.ts';
import { Key } from './looks.tsx';
import { decimal, percent } from './numbers.ts';
import { RollButton } from './RollButton.tsx';
import type { Series } from './series.ts';
import { useOddsWords } from './words.ts';
import type { Answer } from './workings.ts';

function Summary({ series }: { series: Series }): ReactNode {
  const words = useOddsWords();
  const { meaning, mean, outcomes, warnings, cutShort } = series.table;
  const sentence = words.read(meaning);
  const figure = (value: unknown): string => decimal(Number(value), words.language);
  const figures = mean && {
    mean: figure(mean.value),
    deviation: figure(series.deviation(mean.value)),
    median: figure(series.valueAt(0.5)),
    span: words.say('between', { least: figure(outcomes[0]!.value), most: figure(outcomes.at(-1)!.value) }),
  };
  return (
    <>
      <p className="odds-meaning">{sentence.charAt(0).toUpperCase() + sentence.slice(1)}</p>
      {figures && (
        <dl className="odds-figures">
          {(['mean', 'deviation', 'median', 'span'] as const).map((name) => (
            <div key={name}>
              <dt>{words.say(name)}</dt>
              <dd>{figures[name]}</dd>
            </div>
          ))}
        </dl>
      )}
      {warnings.map((warning, index) => (
        <p className="odds-warning" key={index}>
          {words.read(warning)}
        </p>
      ))}
      {cutShort && (
        <small>{words.say('cutShort', { chance: percent(cutShort.value, words.language, 4) })}</small>
      )}
    </>
  );
}

interface Props {
  answer: Answer;
  index: number;
  sum: Sum;
  /** The form, for a procedure. */
  children: ReactNode;
}

/** One line, restated in words, with its figures. */
export function LineCard({ answer, index, sum, children }: Props): ReactNode {
  const { title, series, stale } = answer;
  return (
    <li className="odds-line" data-stale={stale}>
      <h2>
        <Key index={index} />
        <span>{title}</span>
      </h2>
      {series && <Summary series={series} />}
      {series && !answer.problems && <RollButton sum={sum} title={title} />}
      {children}
    </li>
  );
}
