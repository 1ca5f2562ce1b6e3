import './prompt.css';
import type { ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { useWords } from '../frame/words.ts';
import { Rolls } from '../panel/Rolls.tsx';
import { Asking } from '../questions/Asking.tsx';
import { Ending } from './Ending.tsx';
import { useKit } from './kit.ts';
import type { Session, Showing } from './session.ts';
import { Steps } from './Steps.tsx';
import { ReplayLink, useVenue } from './venue.tsx';

interface Props {
  id: string;
  session: Session;
  showing: Showing;
  scene: Scene;
}

function Contents({ id, session, showing, scene }: Props): ReactNode {
  const words = useWords();
  const { lineOf } = useKit();
  const venue = useVenue();
  const { update, telling, viewer } = showing;
  const { question, number, result, fault } = update;
  if (telling) {
    return (
      <>
        <div className="sentence telling">
          {telling.step && <Steps step={telling.step} />}
          {lineOf(telling.entry)?.text}
          <Rolls rolls={telling.entry.rolls} />
        </div>
        <div className="answers">
          <button onClick={() => session.skip()}>{words.say('battle.skip')}</button>
        </div>
      </>
    );
  }
  if (result)
    return (
      <Ending
        id={id}
        result={result}
        scene={scene}
        viewer={viewer}
        log={showing.log}
        umpired={update.umpired === true}
      />
    );
  if (question)
    return (
      <Asking
        key={`${number}/${question.key}`}
        question={question}
        session={session}
        showing={showing}
        scene={scene}
      />
    );
  if (venue) return venue.waiting;
  if (showing.busy) return <p className="sentence">{words.say('battle.thinking')}</p>;
  return (
    <>
      <p className="sentence" role="alert">
        {fault === null ? words.say('battle.waiting') : words.say('battle.fault', { fault })}
      </p>
      <div className="answers">
        <ReplayLink id={id} />
      </div>
    </>
  );
}

/** The bar under the table: the question, or what is happening, or how it ended. */
export function Prompt(props: Props): ReactNode {
  const words = useWords();
  const { voice } = useKit();
  const { busy, update } = props.showing;
  const question = busy ? null : update.question;
  return (
    <section
      className="prompt"
      aria-label={words.say('battle.prompt')}
      aria-busy={busy}
      data-question={question?.kind}
    >
      <Contents {...props} />
      <span className="unseen" role="status">
        {question && voice.prompt(question).text}
      </span>
    </section>
  );
}
