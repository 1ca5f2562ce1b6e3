import './luck.css';
import { useMemo, type ReactNode } from 'react';
import { sum } from '../../dice/chance.ts';
import { tellLuck } from '../../dice/luck-words.ts';
import type { LoggedRoll } from '../../engine/record.ts';
import { useWords } from '../frame/words.ts';
import type { Entry } from './kit.ts';

/** Totals that are under this share of a battle's dice are only its roll-offs, and say nothing of anyone's luck. */
const TELLING_SHARE = 0.2;

function rollsThatTell(log: readonly Entry[]): LoggedRoll[] {
  const all = log.flatMap(({ rolls = [] }) => rolls);
  const diceIn = (kind: string): number =>
    sum(all.map(({ roll, faces }) => (roll.kind === kind ? faces.length : 0)));
  const few = diceIn('total') < TELLING_SHARE * (diceIn('total') + diceIn('successes'));
  return few ? all.filter(({ roll }) => roll.kind !== 'total') : all;
}

export function SideLuck({ side, log }: { side: string; log: readonly Entry[] }): ReactNode {
  const { language } = useWords();
  const { title, none, lines } = useMemo(
    () =>
      tellLuck(
        rollsThatTell(log).filter((roll) => roll.side === side),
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
