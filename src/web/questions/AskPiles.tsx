import './piles.css';
import { useState, type ReactNode } from 'react';
import { checkAnswer } from '../../engine/check.ts';
import type { Assign, Assignment } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { useKit } from '../battle/kit.ts';
import { useWords } from '../frame/words.ts';
import { useTable } from '../table/handling.ts';
import { Ask } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { Options } from './Options.tsx';

/** The pile that is picked stays in hand, so each piece takes one tap. A second tap takes the gift back. */
export function AskPiles({ question, view, refusal, answer }: Asked<Assign>): ReactNode {
  const words = useWords();
  const { system, content, table, voice } = useKit();
  const piles = [...new Set(question.things)];
  const [inHand, setInHand] = useState<number>();
  const [gifts, setGifts] = useState<Assignment[]>([]);
  const [refused, setRefused] = useState<Refusal | null>(null);
  const thing = inHand === undefined ? undefined : piles[inHand];

  const afterTap = (piece: string): Assignment[] => {
    if (thing === undefined) return gifts;
    const others = gifts.filter((gift) => gift.piece !== piece);
    const given = gifts.some((gift) => gift.piece === piece && gift.thing === thing);
    return given ? others : [...others, { thing, piece }];
  };
  const refusalOf = (piece: string): Refusal | null =>
    checkAnswer(system.rules, content, () => view, question, afterTap(piece));
  const badgeOf = (piece: string): string => {
    const gift = gifts.find((other) => other.piece === piece);
    return gift
      ? voice.presenter.label(question, gift.thing)
      : (table.advise?.(view, question, piece)?.badge ?? '');
  };
  const pieces = question.targets.map(({ piece }) => piece);

  useTable({
    glowing: pieces.filter((piece) => thing !== undefined && !refusalOf(piece)),
    badges: Object.fromEntries(pieces.map((piece) => [piece, badgeOf(piece)])),
    onPiece(piece) {
      if (!pieces.includes(piece)) return;
      const objection = refusalOf(piece);
      setRefused(objection);
      if (!objection) setGifts(afterTap(piece));
    },
  });

  const options = (
    <Options
      question={question}
      options={piles}
      picked={inHand === undefined ? [] : [inHand]}
      captions={piles.map((pile) => table.advise?.(view, question, pile)?.caption)}
      onPick={(index) => {
        setInHand(index);
        setRefused(null);
      }}
    />
  );
  const reckoning = table.reckon?.(view, question, gifts);
  const how =
    thing === undefined
      ? words.say('help.orders')
      : words.say('help.order', { name: voice.presenter.label(question, thing) });
  return (
    <Ask
      question={question}
      refusal={refused ?? refusal}
      help={`${reckoning?.text ?? ''} ${how}`}
      tray={<div className="piles">{options}</div>}
    >
      <button className="primary" onClick={() => answer(gifts)}>
        {reckoning?.label ?? words.say('ask.give', { count: gifts.length })}
      </button>
    </Ask>
  );
}
