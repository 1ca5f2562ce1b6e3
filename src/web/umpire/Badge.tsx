import './badge.css';
import type { ReactNode } from 'react';
import { useUmpireWords } from './words.ts';

export function Whistle(): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 9h13v4l-7.1 1.2A6 6 0 1 1 9 9zM9 15h.01M14 9v2.5M7 3l1 2.5M13 2.5V5.5M19 3l-1 2.5" />
    </svg>
  );
}

/** Marks a battle in which the rules were overruled. */
export function Umpired(): ReactNode {
  const words = useUmpireWords();
  return (
    <span className="umpired" title={words.say('umpired.meaning')}>
      <Whistle />
      {words.say('umpired')}
    </span>
  );
}
