import type { ReactNode } from 'react';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import type { Summary } from '../worker/shelf.ts';

/** The battle last left unfinished, since the whole list lies under every game's picture. */
export function LatestBattle({ battles }: { battles: readonly Summary[] }): ReactNode {
  const words = useWords();
  const latest = battles.find(({ result }) => !result);
  if (!latest) return null;
  return (
    <p className="latest-battle row">
      <span>
        <strong>{words.read(latest.scenario)}</strong> · {words.read(latest.system)}
      </span>
      <a className="button primary" href={address('battle', latest.id)}>
        {words.say('saved.latest')}
      </a>
      <button className="plain" onClick={() => document.getElementById('saved')!.scrollIntoView()}>
        {words.say('saved.all', { count: battles.length })}
      </button>
    </p>
  );
}
