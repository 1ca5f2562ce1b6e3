import type { ReactNode } from 'react';
import type { SceneDice } from '../../contract/scene.ts';
import { Die } from '../art/Die.tsx';
import { useWords } from '../frame/words.ts';

/** More of one colour than this are shown as one die and a number. */
const MOST_LAID_OUT = 8;

/** Dice in a bag or a pool, or just drawn: only their colours matter. */
export function Unrolled({ dice, laidOut }: { dice: readonly SceneDice[]; laidOut?: boolean }): ReactNode {
  const words = useWords();
  return dice.map(({ colour, count }) => {
    const each = laidOut && count <= MOST_LAID_OUT;
    return (
      !(each && count === 0) && (
        <span
          key={colour}
          className="unrolled"
          role="img"
          aria-label={words.say('dice.some', { count, colour })}
        >
          {Array.from({ length: each ? count : 1 }, (_, index) => (
            <Die key={index} sides={6} colour={colour} />
          ))}
          {!each && <strong>{count}</strong>}
        </span>
      )
    );
  });
}
