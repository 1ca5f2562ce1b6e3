import type { ReactNode } from 'react';
import { placeName } from './model/naming.ts';
import type { Flaw } from './model/reading.ts';
import { useShop, useWorkshopWords } from './shop.ts';

const MOST_LISTED = 50;

/** Problems beside the thing that has them. */
export function FlawNotes({ flaws }: { flaws: readonly Flaw[] }): ReactNode {
  const words = useWorkshopWords();
  return [...new Set(flaws.map(({ message }) => words.read(message)))].map((message) => (
    <small key={message} className="flaw" role="alert">
      {message}
    </small>
  ));
}

interface Props {
  title: string;
  flaws: readonly Flaw[];
  /** How many steps of each place go without saying. */
  within?: number;
  onGo?: (flaw: Flaw) => void;
}

/** Problems from anywhere, each leading to its place. */
export function FlawList({ title, flaws, within = 0, onGo }: Props): ReactNode {
  const words = useWorkshopWords();
  const { system, reading, show } = useShop();
  if (flaws.length === 0) return null;
  return (
    <div className="problems flaw-list">
      <strong>{title}</strong>
      <ul>
        {flaws.slice(0, MOST_LISTED).map((flaw, index) => (
          <li key={index}>
            <button className="plain" onClick={() => (onGo ? onGo(flaw) : show(flaw.path))}>
              {placeName(system, reading, flaw, words, within)}
            </button>{' '}
            {words.read(flaw.message)}
          </li>
        ))}
        {flaws.length > MOST_LISTED && (
          <li>{words.say('difference.more', { count: flaws.length - MOST_LISTED })}</li>
        )}
      </ul>
    </div>
  );
}
