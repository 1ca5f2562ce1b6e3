import { useMemo, useState, type ReactNode } from 'react';
import type { PickSeveral } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Forecast } from './Forecast.tsx';
import { Options } from './Options.tsx';

export function AskSeveral({ question, view, refusal, answer }: Asked<PickSeveral>): ReactNode {
  const words = useWords();
  const { table } = useKit();
  const { of, options, least, most } = question;
  const [picked, setPicked] = useState<number[]>([]);
  const picks = useMemo(() => picked.map((index) => options[index]!), [picked, options]);
  const weighed = useMemo(() => table.weigh?.(view, question, picks), [table, view, question, picks]);
  const odds = useMemo(() => weighed?.odds?.(), [weighed]);
  // One pick too many lets go of the oldest, which saves a tap.
  const toggle = (index: number): void =>
    setPicked(
      picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index].slice(-most),
    );
  useTable(
    of === 'piece'
      ? {
          glowing: options.map(String),
          chosen: picks.map(String),
          onPiece(piece) {
            if (options.includes(piece)) toggle(options.indexOf(piece));
          },
        }
      : {},
  );
  const buttons = <Options question={question} options={options} picked={picked} onPick={toggle} />;
  return (
    <Ask
      question={question}
      refusal={refusal}
      help={
        <Forecast odds={odds} notes={weighed?.notes ?? []}>
          {words.say(least === most ? 'help.exactly' : 'help.several', { least, most })}
        </Forecast>
      }
      tray={of === 'card' && options.length > 0 && buttons}
    >
      {of !== 'card' && buttons}
      <button className="primary" disabled={picks.length < least} onClick={() => answer(picks)}>
        {words.say('ask.confirmPicks', { count: picks.length, of: least > 0 ? 'needed' : of })}
      </button>
    </Ask>
  );
}
