import './umpire.css';
import { useState, type ReactNode } from 'react';
import type { Scene } from '../../contract/scene.ts';
import { isOverrideEvent } from '../../contract/umpire-words.ts';
import { useKit, type Entry } from '../battle/kit.ts';
import type { Showing } from '../battle/session.ts';
import { NoteText } from '../rules/NoteText.tsx';
import { Asides } from './Asides.tsx';
import { Whistle } from './Badge.tsx';
import { useCarrying, type Carrying } from './carrying.tsx';
import { Thrown } from './Thrown.tsx';
import type { Umpire } from './umpire.ts';
import { useUmpireWords } from './words.ts';

export function UmpireButton({ umpire: { on, toggle } }: { umpire: Umpire }): ReactNode {
  const words = useUmpireWords();
  return (
    <button
      className="worded umpire-button"
      title={words.say('purpose')}
      aria-pressed={on}
      disabled={!toggle}
      onClick={toggle}
    >
      <Whistle />
      <span>{words.say('umpire')}</span>
    </button>
  );
}

/** The sentence, and the help under it. */
function useInstructions({ held, turns, carried }: Carrying, betweenActions: boolean): [string, ReactNode] {
  const words = useUmpireWords();
  if (!betweenActions) return [words.say('midAction'), words.say('midAction.help')];
  if (!held) return [words.say('invite'), words.say('invite.help')];
  const key = carried ? 'carried' : 'held';
  const help = (
    <>
      {carried?.touches && words.say('touches', { name: carried.touches.name })}{' '}
      <span className="umpire-keys">{words.say(`${key}.keys`, { turns: String(turns) })}</span>
    </>
  );
  return [words.say(key, { name: held.name }), help];
}

/** The last thing that the umpire has done since taking the table. */
function useLastMade(log: readonly Entry[]): Entry | undefined {
  const made = log.filter(({ event }) => isOverrideEvent(event));
  const [before] = useState(made.length);
  return made.length > before ? made.at(-1) : undefined;
}

interface Props {
  umpire: Umpire;
  showing: Showing;
  scene: Scene;
}

/** Stands in place of the prompt while the umpire has the table. */
export function UmpireBar({ umpire, showing, scene }: Props): ReactNode {
  const words = useUmpireWords();
  const { voice, lineOf } = useKit();
  const carrying = useCarrying(umpire, showing, scene);
  const [sentence, help] = useInstructions(carrying, showing.update.betweenActions === true);
  const { carried } = carrying;
  const last = useLastMade(showing.log);
  const refusal = carried?.refusal ?? showing.refusal;
  return (
    <section className="prompt umpire-bar" aria-label={words.say('umpire')} aria-busy={showing.busy}>
      <div className="asking">
        <p className="sentence">{sentence}</p>
        <div className="help" role="status">
          {refusal ? (
            <span className="refusal">
              <NoteText note={voice.refusal(refusal)} />
            </span>
          ) : last && !carried ? (
            <span className="umpire-made">
              {lineOf(last)?.text} <Thrown entry={last} />
            </span>
          ) : (
            help
          )}
        </div>
      </div>
      <div className="answers" hidden={!!carried}>
        <Asides make={umpire.make} />
        <button className="primary" onClick={umpire.toggle}>
          {words.say('resume')}
        </button>
      </div>
      {carried && (
        <div className="answers">
          <button onClick={carrying.putBack}>{words.say('putBack')}</button>
          <button className="primary" disabled={!!carried.refusal} onClick={carrying.putDown}>
            {words.say('putDown')}
          </button>
        </div>
      )}
    </section>
  );
}
