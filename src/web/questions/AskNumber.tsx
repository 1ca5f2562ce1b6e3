import { useState, type ReactNode } from 'react';
import type { PickNumber } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';

const MOST_BUTTONS = 10;

export function AskNumber({ question, view, refusal, answer }: Asked<PickNumber>): ReactNode {
  const words = useWords();
  const { table } = useKit();
  const { least, most } = question;
  const [typed, setTyped] = useState(String(least));
  return (
    <Ask question={question} refusal={refusal}>
      {most - least < MOST_BUTTONS ? (
        Array.from({ length: most - least + 1 }, (_, index) => {
          const advice = table.advise?.(view, question, least + index);
          return (
            <button key={index} className="option" onClick={() => answer(least + index)}>
              {advice?.label ?? least + index}
              {advice && <span className="option-caption">{advice.caption}</span>}
            </button>
          );
        })
      ) : (
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            answer(Number(typed));
          }}
        >
          <input
            type="number"
            required
            min={least}
            max={most}
            value={typed}
            aria-label={words.say('ask.number', { least, most })}
            onChange={({ target }) => setTyped(target.value)}
          />
          <button className="primary">{words.say('ask.confirm')}</button>
        </form>
      )}
    </Ask>
  );
}
