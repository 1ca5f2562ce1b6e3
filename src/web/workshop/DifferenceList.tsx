import type { ReactNode } from 'react';
import type { System } from '../../contract/system.ts';
import { differences } from './model/differences.ts';
import type { Reading } from './model/reading.ts';
import { useWorkshopWords } from './shop.ts';

const MOST_LISTED = 200;

interface Props {
  system: System;
  before: Reading;
  after: Reading;
}

export function DifferenceList({ system, before, after }: Props): ReactNode {
  const words = useWorkshopWords();
  const found = differences(system, before, after, words);
  if (found.length === 0) return <p className="quiet">{words.say('difference.none')}</p>;
  return (
    <ul className="differences">
      {found.slice(0, MOST_LISTED).map(({ table, key, heading, name, kind, details }) => (
        <li key={`${table}.${key}`}>
          <span className="shop-badge" data-kind={kind}>
            {words.say(`difference.${kind}`)}
          </span>
          <span>
            <span className="quiet">{heading} › </span>
            <strong>{name}</strong>
            {details.map((detail, index) => (
              <small key={index}>{detail}</small>
            ))}
          </span>
        </li>
      ))}
      {found.length > MOST_LISTED && (
        <li>{words.say('difference.more', { count: found.length - MOST_LISTED })}</li>
      )}
    </ul>
  );
}
