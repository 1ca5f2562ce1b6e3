import { useState, type ReactNode } from 'react';
import type { Assign } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Options } from './Options.tsx';

/** The next thing is always in hand, so giving them out in order takes one tap each. */
export function AskAssign({ question, scene, refusal, answer }: Asked<Assign>): ReactNode {
  const words = useWords();
  const { presenter } = useKit().voice;
  const { things, targets } = question;
  const [holders, setHolders] = useState(() => things.map((): string | null => null));
  const [inHand, setInHand] = useState(0);
  const given = (piece: string): number => holders.filter((holder) => holder === piece).length;
  const thing = things[inHand];
  const open =
    thing === undefined
      ? []
      : targets.filter(({ piece, room }) => given(piece) < room).map(({ piece }) => piece);

  const give = (piece: string): void => {
    if (!open.includes(piece)) return;
    const next = holders.with(inHand, piece);
    setHolders(next);
    setInHand(next.includes(null, inHand) ? next.indexOf(null, inHand) : next.indexOf(null));
  };
  const takeUp = (index: number): void => {
    setHolders(holders.with(index, null));
    setInHand(index);
  };
  useTable({
    glowing: open,
    badges: Object.fromEntries(
      holders.flatMap((piece) => (piece === null ? [] : [[piece, `+${given(piece)}`]])),
    ),
    onPiece: give,
  });

  const assignments = holders.flatMap((piece, index) =>
    piece === null ? [] : [{ thing: things[index]!, piece }],
  );
  const captions = holders.map((holder) => scene.pieces.find(({ id }) => id === holder)?.name);
  const help =
    thing === undefined || open.length === 0
      ? words.say('help.assigned')
      : words.say('help.assign', { name: presenter.label(question, thing) });
  return (
    <Ask
      question={question}
      refusal={refusal}
      help={help}
      tray={
        <Options question={question} options={things} picked={[inHand]} captions={captions} onPick={takeUp} />
      }
    >
      <button className="primary" onClick={() => answer(assignments)}>
        {words.say('ask.give', { count: assignments.length })}
      </button>
    </Ask>
  );
}
