import './forecast.css';
import type { ReactNode } from 'react';
import type { Note, Odds } from '../../contract/presenter.ts';
import { sum } from '../../dice/chance.ts';
import { NoteText } from '../rules/NoteText.tsx';
import { OddsBar } from './OddsBar.tsx';

/** About how many letters of notes the bar holds, on a tablet and on a desktop. */
const ROOM = { narrow: 100, wide: 230 };
/** The room that a rule's number takes. */
const RULE_LETTERS = 8;

interface Props {
  odds: Odds | undefined;
  notes: readonly Note[];
  /** How to go on. */
  children: ReactNode;
}

/** What the answer in hand would do. */
export function Forecast({ odds, notes, children }: Props): ReactNode {
  const letters = sum(notes.map(({ text }) => text.length + RULE_LETTERS));
  const length = letters > ROOM.wide ? 'long' : letters > ROOM.narrow ? 'middling' : 'short';
  return (
    <>
      {odds && <OddsBar odds={odds} />}
      {notes.length > 0 && (
        <ul className="notes" data-length={length}>
          {notes.map((note, index) => (
            <li key={index}>
              <NoteText note={note} />
            </li>
          ))}
        </ul>
      )}
      <span className="next-step">{children}</span>
    </>
  );
}
