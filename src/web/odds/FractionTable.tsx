import { useCallback, useState, type ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { useLoaded } from '../frame/work.ts';
import { clerk } from './calculator.ts';
import { Key } from './looks.tsx';
import { percent } from './numbers.ts';
import type { Plotted } from './plot.ts';
import type { Mode, Series } from './series.ts';
import { nameOf, useOddsWords } from './words.ts';

const PAGE = 25;
const LONGEST_FRACTION = 27;

function Fraction({ text = '' }: { text: string | undefined }): ReactNode {
  const words = useOddsWords();
  if (text.length <= LONGEST_FRACTION) return text;
  return (
    <details>
      <summary>{words.say('fractions.long', { digits: text.length - 1 })}</summary>
      {text}
    </details>
  );
}

/** The fractions of one page. Those of “at least” and “at most” are added up when they are wanted. */
function useFractions(series: Series, mode: Mode, first: number): readonly string[] {
  const load = useCallback(async () => {
    const all = series.table.outcomes.map(({ p }) => p);
    const sums =
      mode === 'exactly'
        ? []
        : await clerk.ask((remote) => remote.runningFractions(all, mode, first, first + PAGE));
    return { series, mode, first, sums };
  }, [series, mode, first]);
  const { value } = useLoaded(load);
  if (mode === 'exactly') return series.table.outcomes.slice(first, first + PAGE).map(({ p }) => p);
  return value?.series === series && value.mode === mode && value.first === first ? value.sums : [];
}

/** One line's results with their exact fractions. A long table opens at its middle. */
export function FractionTable({
  one: { series, title, index },
  mode,
}: {
  one: Plotted;
  mode: Mode;
}): ReactNode {
  const words = useOddsWords();
  const { outcomes, mean, exact } = series.table;
  const [turned, setTurned] = useState<{ series: Series; first: number }>();
  const first = turned?.series === series ? turned.first : PAGE * Math.floor(series.indexAt(0.5) / PAGE);
  const fractions = useFractions(series, mode, first);
  const rows = outcomes.slice(first, first + PAGE);
  const turn = (by: number): void => setTurned({ series, first: first + by });
  const fraction = words.say(exact ? 'fractions.exact' : 'estimate');
  return (
    <div className="odds-table">
      <table>
        <caption>
          <Key index={index} /> {title}
        </caption>
        <thead>
          <tr>
            <th scope="col">{words.say('result')}</th>
            <th scope="col">{words.say(mode)}</th>
            <th scope="col">{fraction}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ value }, row) => (
            <tr key={value}>
              <th scope="row">{nameOf(words, value, [series])}</th>
              <td>{percent(series.chanceOf(value, mode), words.language, series.digits)}</td>
              <td className="odds-fraction">
                <Fraction text={fractions[row]} />
              </td>
            </tr>
          ))}
        </tbody>
        {mean && (
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {words.say('mean')}
              </th>
              <td className="odds-fraction">
                <Fraction text={mean.fraction} />
              </td>
            </tr>
          </tfoot>
        )}
      </table>
      {outcomes.length > PAGE && (
        <p className="row odds-pages">
          <IconButton
            icon="back"
            label={words.say('fractions.lower')}
            disabled={first === 0}
            onClick={() => turn(-PAGE)}
          />
          <input
            type="range"
            aria-label={words.say('fractions.place')}
            max={outcomes.length - 1}
            step={PAGE}
            value={first}
            onChange={({ target }) => turn(target.valueAsNumber - first)}
          />
          <IconButton
            icon="forward"
            label={words.say('fractions.higher')}
            disabled={first + PAGE >= outcomes.length}
            onClick={() => turn(PAGE)}
          />
          <small>
            {words.say('fractions.page', {
              first: first + 1,
              last: first + rows.length,
              count: outcomes.length,
            })}
          </small>
        </p>
      )}
    </div>
  );
}
