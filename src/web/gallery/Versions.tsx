import type { ReactNode } from 'react';
import type { Family } from 'virtual:gallery';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';

/** The other games that are played with a system's rules. Each leads to the set-up of its first scenario. */
export function Versions({ family: { name, versions } }: { family: Family }): ReactNode {
  const words = useWords();
  if (versions.length === 0) return null;
  return (
    <ul className="versions" aria-label={words.say('versions', { game: name })}>
      {versions.map(({ id, name, firstBattle }) => (
        <li key={id}>
          <a href={address('new', firstBattle.id)}>
            <span className="picture">
              <img src={firstBattle.picture} alt="" loading="lazy" />
            </span>
            {words.read(name)}
          </a>
        </li>
      ))}
    </ul>
  );
}
