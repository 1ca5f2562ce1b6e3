import './battle.css';
import type { ReactNode } from 'react';
import { scenarioOf } from '../../content/pack.ts';
import { Icon } from '../frame/Icon.tsx';
import { HOME } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { Umpired } from '../umpire/Badge.tsx';
import { useKit } from './kit.ts';
import { useVenue } from './venue.tsx';

interface Props {
  /** The turn, who is to act, the score. */
  standing: readonly string[];
  umpired?: boolean | undefined;
  children: ReactNode;
}

export function TopBar({ standing, umpired, children }: Props): ReactNode {
  const words = useWords();
  const venue = useVenue();
  const name = words.read(scenarioOf(useKit().setup).name);
  return (
    <header className="top-bar">
      <title>{[venue?.flag, name, 'Sandtable'].filter(Boolean).join(' · ')}</title>
      <a className="button icon-button" href={HOME} aria-label={words.say('home')} title={words.say('home')}>
        <Icon name="back" />
      </a>
      <div className="top-title">
        <h1>{name}</h1>
        {umpired && <Umpired />}
        <p className="standing">
          {standing.filter(Boolean).map((part, index) => (
            <span key={index}>{part}</span>
          ))}
        </p>
      </div>
      {venue?.tools}
      {children}
    </header>
  );
}
