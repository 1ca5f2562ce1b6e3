import { useEffect, type ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import type { Question } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import type { Session, Showing } from '../battle/session.ts';
import { useWords } from '../frame/words.ts';
import { CommonAnswers } from './Ask.tsx';
import type { Asked } from './asked.ts';
import { AskAssign } from './AskAssign.tsx';
import { AskDice } from './AskDice.tsx';
import { AskMove } from './AskMove.tsx';
import { AskNumber } from './AskNumber.tsx';
import { AskOne } from './AskOne.tsx';
import { AskPiles } from './AskPiles.tsx';
import { AskPlace } from './AskPlace.tsx';
import { AskPoint } from './AskPoint.tsx';
import { AskSeveral } from './AskSeveral.tsx';

function ByKind({ question, ...rest }: Asked<Question>): ReactNode {
  switch (question.kind) {
    case 'one':
      return <AskOne question={question} {...rest} />;
    case 'several':
      return <AskSeveral question={question} {...rest} />;
    case 'number':
      return <AskNumber question={question} {...rest} />;
    case 'assign':
      if (question.piles) return <AskPiles question={question} {...rest} />;
      return <AskAssign question={question} {...rest} />;
    case 'point':
      return <AskPoint question={question} {...rest} />;
    case 'place':
      return <AskPlace question={question} {...rest} />;
    case 'move':
      return <AskMove question={question} {...rest} />;
    case 'dice':
      return <AskDice question={question} {...rest} />;
    case 'form':
      // Only a system's own screen can show it.
      return null;
  }
}

/** Where the keyboard is wanted when a question opens. */
function startingPoint(question: Question): string {
  const onPiece = (id: unknown): string => `.piece[data-piece="${CSS.escape(String(id))}"]`;
  if (question.kind === 'move') return onPiece(question.piece);
  // Passing is the usual answer to a routine offer, but not where picking a unit is how the game goes on.
  if (
    question.kind === 'one' &&
    question.pass &&
    !question.tempting &&
    (question.routine || question.of !== 'piece' || question.options.length === 0)
  )
    return '.prompt .pass';
  if (question.kind === 'point') return '.surface';
  if ((question.kind === 'one' || question.kind === 'several') && question.of === 'piece')
    return onPiece(question.options[0]);
  return '.prompt :is(.tray, .answers) :is(button:enabled, input)';
}

interface Props {
  question: Question;
  session: Session;
  showing: Showing;
  scene: Scene;
}

export function Asking({ question, session, showing, scene }: Props): ReactNode {
  const words = useWords();
  const { voice } = useKit();
  const { view, number } = showing.update;
  const start = startingPoint(question);
  useEffect(() => {
    if (document.querySelector('[role="dialog"]')) return;
    document.querySelector<HTMLElement>(start)?.focus({ preventScroll: true });
  }, [start]);

  const common = (
    <>
      {'pass' in question && question.pass && (
        <button
          className={
            question.kind === 'one' && question.routine && !question.tempting ? 'pass primary' : 'pass'
          }
          onClick={() => session.answer(null)}
        >
          {voice.pass(question)}
        </button>
      )}
      {question.routine && (
        <span className="routine">
          <button className="plain" onClick={() => void session.request({ type: 'decide', number })}>
            {words.say('ask.decide')}
          </button>
          <button
            className="plain"
            onClick={() => void session.request({ type: 'delegate', key: question.key, on: true })}
          >
            {words.say('ask.always')}
          </button>
        </span>
      )}
    </>
  );
  return (
    <CommonAnswers value={common}>
      <ByKind
        question={question}
        view={view}
        scene={scene}
        session={session}
        refusal={showing.refusal}
        answer={(value) => session.answer(value)}
      />
    </CommonAnswers>
  );
}
