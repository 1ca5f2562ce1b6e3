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

/** What a die is worth is written beside it, where it hides no pip. */
function RolledDice({ roll, faces }: Pick<LoggedRoll, 'roll' | 'faces'>): ReactNode {
  const words = useWords();
  const counts = facesThatCount(roll, faces);
  const { negative, highest = Infinity } = roll.pools[0];
  return diceOf(roll).map(({ sides, colour }, index) => {
    const [face, counted] = [faces[index]!, counts[index]!];
    const lowered = counted && face > highest;
    const key = negative ? 'dice.subtracted' : lowered ? 'dice.lowered' : 'dice.die';
    const label = words.say(key, {
      face,
      value: highest,
      colour: colour ?? 'plain',
      counts: String(counted),
    });
    const die = <Die key={index} {...{ face, sides, colour, label }} counts={counted} />;
    if (!negative && !lowered) return die;
    return (
      <span className="die-worth" key={index}>
        {negative && <b aria-hidden>−</b>}
        {die}
        {lowered && <b aria-hidden>={highest}</b>}
      </span>
    );
  });
}

/** A negative die shares the row of the roll that it is taken from, and dice rolled one by one share theirs. */
function rowsOf(rolls: readonly LoggedRoll[]): LoggedRoll[][] {
  const rows: LoggedRoll[][] = [];
  for (const logged of rolls) {
    const row = rows.at(-1);
    const joins =
      logged.roll.pools[0].negative ||
      (logged.faces.length === 1 && row?.every(({ faces }) => faces.length === 1));
    if (joins && row?.[0]?.side === logged.side) row.push(logged);
    else rows.push([logged]);
  }
  return rows;
}

export function Rolls({ rolls = [] }: { rolls: readonly LoggedRoll[] | undefined }): ReactNode {
  const { voice } = useKit();
  const rows = rowsOf(rolls);
  const opposed = rolls.some(({ side }) => side !== rolls[0]!.side);
  return rows.map((row, order) => (
    <span className="dice" key={order}>
      {opposed && <span className="roller">{voice.side(row[0]!.side)}</span>}
      {row.map(({ roll, faces }, index) => (
        <RolledDice key={index} roll={roll} faces={faces} />
      ))}
    </span>
  ));
}
