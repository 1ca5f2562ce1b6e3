import { useMemo, type ReactNode } from 'react';
import { titleOf, VARIABLE } from './lines.ts';
import { Key } from './looks.tsx';
import { decimal, fixed, percent } from './numbers.ts';
import { roundStep } from './plot.ts';
import { spanOf, thinned, type Mode, type Value } from './series.ts';
import { nameOf, useOddsWords } from './words.ts';
import type { Answer } from './workings.ts';

const MOST_COLUMNS = 21;

/** Of many results, the round ones, if enough of them are. */
function columnsOf(values: readonly Value[]): Value[] {
  const even = thinned(values, MOST_COLUMNS);
  if (even.length === values.length) return even;
  const step = roundStep((Number(values.at(-1)) - Number(values[0])) / (MOST_COLUMNS - 1));
  const round = values.filter((value) => Number(value) % step === 0);
  return round.length >= MOST_COLUMNS / 3 ? round : even;
}

interface Props {
  answer: Answer;
  index: number;
  mode: Mode;
  at: number;
}

/** A row for each value of N, and a column for each result. */
export function RangeTable({ answer: { line, steps }, index, mode, at }: Props): ReactNode {
  const words = useOddsWords();
  const { language } = words;
  const all = useMemo(() => steps.flatMap(({ result }) => result?.series ?? []), [steps]);
  const { values } = useMemo(() => spanOf(all), [all]);
  if (all.length === 0) return null;
  const columns = columnsOf(values);
  const ordered = all.every((series) => series.ordered);
  const title = titleOf({ ...line, varies: false }, at);
  return (
    <div
      className="odds-table odds-range"
      role="region"
      aria-label={words.say('range.of', { title })}
      tabIndex={0}
    >
      <table>
        <caption>
          <Key index={index} /> {title}
          <small>
            {words.say(`heading.${ordered ? mode : 'exactly'}`)}
            {columns.length < values.length && ` · ${words.say('range.thinned')}`}
          </small>
        </caption>
        <thead>
          <tr>
            <th scope="col">{VARIABLE}</th>
            {ordered && <th scope="col">{words.say('mean')}</th>}
            {columns.map((value) => (
              <th scope="col" key={value}>
                {nameOf(words, value, all)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {steps.map(({ value: step, result: { series, problems } = {} }) => (
            <tr key={step} aria-current={step === at}>
              <th scope="row">{decimal(step, language)}</th>
              {series && ordered && (
                <td className="odds-mean">{series.table.mean && fixed(series.table.mean.value, language)}</td>
              )}
              {series ? (
                columns.map((value) => {
                  const chance = series.chanceOf(value, mode);
                  const background = `color-mix(in srgb, var(--accent) ${Math.round(36 * chance ** 0.7)}%, transparent)`;
                  return (
                    <td key={value} style={{ background }}>
                      {chance === 0 ? '–' : percent(chance, language, 1)}
                    </td>
                  );
                })
              ) : (
                <td className="odds-gap" colSpan={columns.length + Number(ordered)}>
                  {problems ? words.read(problems[0]!.message) : '…'}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
