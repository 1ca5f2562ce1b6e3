import './odds-bar.css';
import type { ReactNode } from 'react';
import type { Odds } from '../../contract/presenter.ts';
import { useWords } from '../frame/words.ts';
import { roughPercent } from '../odds/numbers.ts';

const SIGNS = { good: '▲', even: '=', bad: '▼' };

/** Results of one tone are shaded by how far they lie from the middle, so that neighbours differ. */
function strengthOf(results: Odds['results'], index: number): number {
  const { tone } = results[index]!;
  const further = tone === 'bad' ? results.slice(index + 1) : results.slice(0, index);
  return 1 / (1 + 0.8 * further.filter((other) => other.tone === tone).length);
}

/** The chance of each result, as one bar and in words. */
export function OddsBar({ odds }: { odds: Odds }): ReactNode {
  const words = useWords();
  const results = odds.results.map((result, index) => ({
    ...result,
    opacity: strengthOf(odds.results, index),
  }));
  return (
    <div className="odds-bar" role="group" aria-label={words.say('section.odds')}>
      <div className="odds-shares" aria-hidden="true">
        {results.map(
          ({ chance, tone, opacity }, index) =>
            chance > 0 && <span key={index} data-tone={tone} style={{ flexGrow: chance, opacity }} />,
        )}
      </div>
      <ul>
        {results.map(({ label, chance, tone, opacity }, index) => (
          <li key={index} data-tone={tone}>
            <span className="odds-sign" aria-hidden="true" style={{ opacity }}>
              {SIGNS[tone]}
            </span>
            {label} <strong>{roughPercent(chance, words.language)}</strong>
          </li>
        ))}
        {odds.estimate && <li className="odds-estimate">{odds.estimate}</li>}
      </ul>
    </div>
  );
}
