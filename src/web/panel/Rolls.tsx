import type { ReactNode } from 'react';
import { DIE_COLOURS, type DieColour } from '../../contract/scene.ts';
import { facesThatCount, type Dice, type Roll } from '../../dice/chance.ts';
import type { LoggedRoll } from '../../engine/record.ts';
import { Die } from '../art/Die.tsx';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';

interface DieLook {
  sides: number;
  colour: DieColour | undefined;
}

/** Each die of a roll, in the order of its faces. One of a colour that cannot be drawn is plain. */
export function diceOf(roll: Roll): DieLook[] {
  return roll.pools.flatMap(({ dice, sides, colour }: Dice) =>
    Array<DieLook>(dice).fill({ sides, colour: DIE_COLOURS.find((known) => known === colour) }),
  );
}

export function Rolls({ rolls = [] }: { rolls: readonly LoggedRoll[] | undefined }): ReactNode {
  const words = useWords();
  const { voice } = useKit();
  return rolls.map(({ side, roll, faces }, order) => {
    const counts = facesThatCount(roll, faces);
    const { negative, highest = Infinity } = roll.pools[0];
    return (
      <span className="dice" key={order}>
        {rolls.length > 1 && !(negative && rolls[order - 1]?.side === side) && (
          <span className="roller">{voice.side(side)}</span>
        )}
        {diceOf(roll).map(({ sides, colour }, index) => {
          const [face, counted] = [faces[index]!, counts[index]!];
          const lowered = counted && face > highest;
          const worth = negative ? '−' : lowered ? String(highest) : undefined;
          const key = negative ? 'dice.subtracted' : lowered ? 'dice.lowered' : 'dice.die';
          const label = words.say(key, {
            face,
            value: highest,
            colour: colour ?? 'plain',
            counts: String(counted),
          });
          return <Die key={index} {...{ face, sides, colour, worth, label }} counts={counted} />;
        })}
      </span>
    );
  });
}
