import type { ReactNode } from 'react';
import type { Note } from '../../contract/presenter.ts';
import { useWords } from '../frame/words.ts';
import { useLookup } from './lookup.ts';

export function RuleLink({ rule }: { rule: string | undefined }): ReactNode {
  const words = useWords();
  const lookUp = useLookup();
  if (rule === undefined) return null;
  return (
    <button
      className="rule-link"
      aria-label={words.say('rules.read', { rule })}
      onClick={() => lookUp({ kind: 'rule', rule })}
    >
      {rule}
    </button>
  );
}

export function NoteText({ note }: { note: Note }): ReactNode {
  return (
    <>
      {note.text} <RuleLink rule={note.rule} />
    </>
  );
}
