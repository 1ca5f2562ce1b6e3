import type { ReactNode } from 'react';
import { signed } from '../../../../content/abilities.ts';

import type { LoggedRoll } from '../../../../engine/record.ts';
import { Die } from '../../../../web/art/Die.tsx';
import { added } from '../../dice.ts';
import type { Sum, Thrown } from '../../events.ts';
import { figure, keptFaces } from '../../presentation/arithmetic.ts';
import { useHeroesWords } from '../words.ts';
import { useStage } from './Stage.tsx';

type Rolls = readonly LoggedRoll[] | undefined;

export function Dice({ rolls = [] }: { rolls: Rolls }): ReactNode {
  const { settings } = useStage().content;
  const [first] = rolls;
  if (!first) return null;
  const { sides } = first.roll.pools[0];
  const faces = rolls.flatMap((roll) => roll.faces);
  const kept = first.key === 'sense' || first.key === 'artOfWar' ? keptFaces(settings, faces) : [];
  return (
    <span className="h-dice">
      {faces.map((face, die) => (
        <Die key={die} face={face} sides={sides} counts={kept[die] ?? true} label={`d${sides}: ${face}`} />
      ))}
    </span>
  );
}

/** The dice as they fell, or the total that was called out. */
export function Throw({ thrown, rolls }: { thrown: Thrown; rolls: Rolls }): ReactNode {
  const words = useHeroesWords();
  if (thrown.called || !rolls) {
    return (
      <span
        className="h-called"
        title={words.say('thrown', { rolled: thrown.rolled, called: String(thrown.called) })}
      >
        {thrown.rolled}
      </span>
    );
  }
  return <Dice rolls={rolls} />;
}

/** "14 +4 = 18". The log names each term. */
export function Working({ sum, rolls }: { sum: Sum; rolls: Rolls }): ReactNode {
  const bonus = added(sum.terms);
  if (bonus === 0 && sum.called) return <Throw thrown={sum} rolls={rolls} />;
  return (
    <>
      <Throw thrown={sum} rolls={rolls} /> {bonus !== 0 && `${signed(bonus)} `}= <b>{figure(sum.total)}</b>
    </>
  );
}
