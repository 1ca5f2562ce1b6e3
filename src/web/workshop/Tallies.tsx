import './tallies.css';
import type { ReactNode } from 'react';
import type { Tally } from '../../contract/editing.ts';
import { useWorkshopWords } from './shop.ts';

function Count({ tally: { name, count, most } }: { tally: Tally }): ReactNode {
  const words = useWorkshopWords();
  const over = most !== undefined && count > most;
  return (
    <div className="tally" data-over={over || undefined}>
      <dt>{words.read(name)}</dt>
      <dd>
        {most === undefined ? count : words.say('army.outOf', { count, most })}
        {most !== undefined && <progress aria-hidden="true" max={most} value={count} />}
        {over && <small className="flaw">{words.say('army.over', { count: count - most })}</small>}
      </dd>
    </div>
  );
}

export function Tallies({ tallies }: { tallies: readonly Tally[] }): ReactNode {
  if (tallies.length === 0) return null;
  return (
    <dl className="tallies">
      {tallies.map((tally, index) => (
        <Count key={index} tally={tally} />
      ))}
    </dl>
  );
}
