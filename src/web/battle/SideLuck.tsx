import './luck.css';
import { useMemo, type ReactNode } from 'react';
import { tellLuck } from '../../dice/luck-words.ts';
import { useWords } from '../frame/words.ts';
import type { Entry } from './kit.ts';

export function SideLuck({ side, log }: { side: string; log: readonly Entry[] }): ReactNode {
  const { language } = useWords();
  const { title, none, lines } = useMemo(
    () =>
      tellLuck(
        log.flatMap(({ rolls = [] }) => rolls.filter((roll) => roll.side === side)),
        language,
      ),
    [log, side, language],
  );
  return (
    <div className="luck">
      <h4>{title}</h4>
      {lines.length === 0 && <p className="quiet">{none}</p>}
      {lines.map(({ rank, tally, remark }, index) => (
        <div key={index}>
          <div className="luck-gauge" aria-hidden="true">
            <span style={{ left: `${100 * rank}%` }} />
          </div>
          <p>{tally}</p>
          <p className="quiet">{remark}</p>
        </div>
      ))}
    </div>
  );
}
