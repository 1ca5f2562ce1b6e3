import type { ReactNode } from 'react';
import { VARIABLE } from './lines.ts';
import { NumberField } from './NumberField.tsx';
import { decimal } from './numbers.ts';
import { LARGEST_N, MOST_STEPS, type Change, type Query } from './query.ts';
import { MODES, type Mode } from './series.ts';
import { useOddsWords } from './words.ts';
import type { Working } from './workings.ts';

export function ModeChoice({
  mode,
  ordered,
  change,
}: {
  mode: Mode;
  ordered: boolean;
  change: Change;
}): ReactNode {
  const words = useOddsWords();
  return (
    <div className="odds-modes" role="group" aria-label={words.say('modes')}>
      {MODES.map((show) => (
        <button
          key={show}
          aria-pressed={show === mode}
          disabled={!ordered && show !== 'exactly'}
          onClick={() => change({ show })}
        >
          {words.say(show)}
        </button>
      ))}
    </div>
  );
}

/** The range of N, and the value of it that the chart shows. */
export function RangeChoice({
  query: { from, to, at },
  change,
}: {
  query: Query;
  change: Change;
}): ReactNode {
  const words = useOddsWords();
  const most = Math.min(LARGEST_N, from + MOST_STEPS - 1);
  return (
    <div className="row odds-range-choice">
      <label className="odds-slider">
        <strong>
          {VARIABLE} = {decimal(at, words.language)}
        </strong>
        <input
          type="range"
          min={from}
          max={to}
          value={at}
          onChange={({ target }) => change({ at: target.valueAsNumber })}
        />
      </label>
      <NumberField
        label={words.say('range.from')}
        value={from}
        least={-LARGEST_N}
        most={LARGEST_N}
        onChange={(value) => change({ from: value })}
      />
      <NumberField
        label={words.say('range.to')}
        value={to}
        least={from}
        most={most}
        onChange={(value) => change({ to: value })}
      />
    </div>
  );
}

export function Busy({ working: { done, total, stopped, stop, resume } }: { working: Working }): ReactNode {
  const words = useOddsWords();
  if (done === total) return null;
  return (
    <p className="row odds-busy">
      <progress aria-label={words.say('busy')} max={total} value={total > 1 || stopped ? done : undefined} />
      {words.say(stopped ? 'busy.stopped' : 'busy')}
      <button onClick={stopped ? resume : stop}>{words.say(stopped ? 'busy.resume' : 'busy.stop')}</button>
    </p>
  );
}
