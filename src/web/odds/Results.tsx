import { useMemo, type ReactNode } from 'react';
import { Chart } from './Chart.tsx';
import { Busy, ModeChoice, RangeChoice } from './Controls.tsx';
import { Exports } from './Exports.tsx';
import { FractionTable } from './FractionTable.tsx';
import { plottedOf } from './plot.ts';
import type { Change, Query } from './query.ts';
import { RangeTable } from './RangeTable.tsx';
import { useOddsWords } from './words.ts';
import type { Working } from './workings.ts';

interface Props {
  query: Query;
  change: Change;
  working: Working;
}

/** The chart, then the tables. */
export function Results({ query, change, working }: Props): ReactNode {
  const words = useOddsWords();
  const { answers, done, total } = working;
  const plotted = useMemo(() => plottedOf(answers), [answers]);
  const ordered = plotted.every(({ series }) => series.ordered);
  const mode = ordered ? query.show : 'exactly';
  const varies = answers.some(({ line }) => line.varies);
  return (
    <div className="odds-results">
      <section className="odds-sheet" aria-label={words.say('chart')} aria-busy={done < total}>
        <div className="row odds-tools">
          <ModeChoice mode={mode} ordered={ordered} change={change} />
          <Exports answers={answers} mode={mode} at={query.at} complete={done === total} />
        </div>
        {plotted.length > 0 ? (
          <Chart plotted={plotted} mode={mode} />
        ) : (
          <p className="odds-empty">{done === total && words.say('chart.empty')}</p>
        )}
        {varies && <RangeChoice query={query} change={change} />}
        <Busy working={working} />
      </section>
      <div className="odds-tables">
        {varies && <h2>{words.say('range')}</h2>}
        {answers.map((answer, index) => (
          <RangeTable key={index} answer={answer} index={index} mode={mode} at={query.at} />
        ))}
        {plotted.length > 0 && <h2>{words.say('fractions')}</h2>}
        <div className="odds-fractions">
          {plotted.map((one) => (
            <FractionTable key={one.index} one={one} mode={mode} />
          ))}
        </div>
      </div>
    </div>
  );
}
