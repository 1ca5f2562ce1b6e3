import type { ReactNode } from 'react';
import type { Sum } from './calculations.ts';
import { Key } from './looks.tsx';
import { decimal, percent } from './numbers.ts';
import { RollButton } from './RollButton.tsx';
import type { Series } from './series.ts';
import { useOddsWords } from './words.ts';
import type { Answer } from './workings.ts';

/** Each figure under its name. A roll that passes or fails has two chances, and no use for a spread. */
function figuresOf(series: Series, words: ReturnType<typeof useOddsWords>): [string, string][] {
  const { mean, outcomes } = series.table;
  if (!mean) return [];
  if (outcomes.length === 2 && outcomes.every(({ value }, index) => value === index)) {
    return [1, 0].map((value) => [
      words.say('cursor.exactly', { value }),
      percent(series.chanceOf(value, 'exactly'), words.language, series.digits),
    ]);
  }
  const figure = (value: unknown): string => decimal(Number(value), words.language);
  const span = { least: figure(outcomes[0]!.value), most: figure(outcomes.at(-1)!.value) };
  return [
    [words.say('mean'), figure(mean.value)],
    [words.say('deviation'), figure(series.deviation(mean.value))],
    [words.say('median'), figure(series.valueAt(0.5))],
    [words.say('span'), words.say('between', span)],
  ];
}

function Summary({ series }: { series: Series }): ReactNode {
  const words = useOddsWords();
  const { meaning, warnings, cutShort } = series.table;
  const sentence = words.read(meaning);
  const figures = figuresOf(series, words);
  return (
    <>
      <p className="odds-meaning">{sentence.charAt(0).toUpperCase() + sentence.slice(1)}</p>
      {figures.length > 0 && (
        <dl className="odds-figures">
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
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
