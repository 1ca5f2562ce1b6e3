import { createContext, use, type ReactNode } from 'react';
import type { Question } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { useKit } from '../battle/kit.ts';
import { NoteText } from '../rules/NoteText.tsx';

/** Buttons that every kind of question may end with. */
export const CommonAnswers = createContext<ReactNode>(null);

interface Props {
  question: Question;
  refusal: Refusal | null | undefined;
  /** Under the sentence: how to answer, or what the answer in hand would do. */
  help?: ReactNode;
  /** Cards or dice to work with. */
  tray?: ReactNode;
  children?: ReactNode;
}

/** The layout that all questions share. */
export function Ask({ question, refusal, help, tray, children }: Props): ReactNode {
  const { voice } = useKit();
  return (
    <>
      <div className="asking">
        <p className="sentence">
          <NoteText note={voice.prompt(question)} />
        </p>
        <div className="help" aria-live="polite">
          {refusal ? (
            <span className="refusal">
              <NoteText note={voice.refusal(refusal)} />
            </span>
          ) : (
            help
          )}
        </div>
      </div>
      {tray && <div className="tray">{tray}</div>}
      <div className="answers">
        {children}
        {use(CommonAnswers)}
      </div>
    </>
  );
}
