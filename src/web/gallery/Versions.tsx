import type { ReactNode } from 'react';
import { wordsFor } from '../../text/words.ts';
import { TablePicture } from '../art/TablePicture.tsx';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import type { Exhibit } from '../worker/lobby.ts';

const MESSAGES = {
  title: { en: 'Other versions of {game}', fr: 'Les autres versions du jeu {game}' },
};

/** The other games that are played with a system's rules. Each leads to the set-up of its first scenario. */
export function Versions({ exhibit: { name, versions } }: { exhibit: Exhibit }): ReactNode {
  const words = useWords();
  if (versions.length === 0) return null;
  return (
    <ul className="versions" aria-label={wordsFor(MESSAGES, words.language).say('title', { game: name })}>
      {versions.map(({ id, name, firstBattle }) => (
        <li key={id}>
          <a href={address('new', firstBattle.id)}>
            <span className="picture" aria-hidden="true">
              {firstBattle.scene && <TablePicture scene={firstBattle.scene} label={words.read(name)} />}
            </span>
            {words.read(name)}
          </a>
        </li>
      ))}
    </ul>
  );
}
