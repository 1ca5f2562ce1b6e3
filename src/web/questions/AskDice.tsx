import './dice-entry.css';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { facesThatCount, type Dice } from '../../dice/chance.ts';
import type { TypeDice } from '../../engine/questions.ts';
import { Die } from '../art/Die.tsx';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { diceOf } from '../panel/Rolls.tsx';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';

export function AskDice({ question, refusal, answer }: Asked<TypeDice>): ReactNode {
  const words = useWords();
  const { roll } = question;
  const [faces, setFaces] = useState<number[]>([]);
  const dice = diceOf(roll);
  const counts = facesThatCount(roll, faces);
  const next = dice[faces.length];
  const { sides, colour } = next ?? dice.at(-1) ?? { sides: 0 };
  const add = (face: number): void => {
    if (next && face <= sides) setFaces([...faces, face]);
  };
  const erase = (): void => setFaces(faces.slice(0, -1));

  const press = (event: KeyboardEvent): void => {
    // By position, as a French keyboard's top row gives digits only with Shift. 0 is a ten.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (digit !== undefined) add(Number(digit) || 10);
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Enter' && !next && (event.target as Element).matches('.face')) answer(faces);
    else return;
    event.preventDefault();
  };

  const pools = roll.pools
    .filter(({ dice }) => dice > 0)
    .map((pool: Dice) =>
      words.say('dice.pool', { count: pool.dice, sides: pool.sides, colour: pool.colour ?? 'plain' }),
    );
  const tray = (
    <div className="dice-entry">
      <div className="dice">
        {dice.map((die, index) => {
          const face = faces[index];
          return face === undefined ? (
            <span
              key={index}
              className="die-slot"
              data-colour={die.colour}
              data-next={index === faces.length}
            />
          ) : (
            <Die
              key={index}
              face={face}
              sides={die.sides}
              colour={die.colour}
              counts={counts[index]}
              label={String(face)}
            />
          );
        })}
      </div>
      <div className="keypad">
        {Array.from({ length: sides }, (_, index) => (
          <button key={index} className="face" aria-disabled={!next} onClick={() => add(index + 1)}>
            <Die
              face={index + 1}
              sides={sides}
              colour={colour}
              counts={facesThatCount(roll, [...faces, index + 1]).at(-1)}
              label={String(index + 1)}
            />
          </button>
        ))}
        <IconButton icon="erase" label={words.say('dice.erase')} onClick={erase} />
      </div>
    </div>
  );
  return (
    <div className="contents" onKeyDown={press}>
      <Ask
        question={question}
        refusal={refusal}
        help={words.say('help.dice', { pools: words.list(pools) })}
        tray={tray}
      >
        <button className="primary" disabled={!!next} onClick={() => answer(faces)}>
          {words.say('ask.confirm')}
        </button>
        <button onClick={() => answer(null)}>{words.say('dice.rollForMe')}</button>
      </Ask>
    </div>
  );
}
