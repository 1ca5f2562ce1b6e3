import './hint.css';
import { use, useEffect, useRef, type ReactNode } from 'react';
import type { Scene } from '../../../contract/scene.ts';
import type { Answer } from '../../../engine/questions.ts';
import { wordsFor, type Words } from '../../../text/words.ts';
import { IconButton } from '../../frame/Icon.tsx';
import { useWords } from '../../frame/words.ts';
import { hintMessages } from '../../messages/hint.ts';
import { PlanMarks } from '../../questions/MoveMarks.tsx';
import { ScaleContext } from '../../table/handling.ts';
import { Outline, Pinned, posed } from '../../table/marks.tsx';
import type { Adviser } from './adviser.ts';
import type { Suggestion } from './suggestion.ts';

const RING_PIXELS = 9;
const WORDS = { en: wordsFor(hintMessages, 'en'), fr: wordsFor(hintMessages, 'fr') };

function useHintWords(): Words<keyof typeof hintMessages> {
  return WORDS[useWords().language];
}

export function HintButton({ adviser: { hint, ask, dismiss } }: { adviser: Adviser }): ReactNode {
  const words = useHintWords();
  return (
    <button className="worded" disabled={!ask} aria-expanded={!!hint} onClick={hint ? dismiss : ask}>
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9.5 21h5M9 17.5h6c0-3.5 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 4.5 3.5 8z" />
      </svg>
      <span>{words.say('hint')}</span>
    </button>
  );
}

/** In table coordinates. */
export function HintMarks({ suggestion, scene }: { suggestion: Suggestion; scene: Scene }): ReactNode {
  const scale = use(ScaleContext);
  const { move, pieces, points } = suggestion;
  const mover = scene.pieces.find(({ id }) => id === move?.piece);
  const end = move?.answer.legs.at(-1);
  const ringed = scene.pieces.filter(({ id }) => pieces.includes(id));
  return (
    <g className="hint-marks">
      {move && mover && (
        <PlanMarks plan={{ answer: move.answer, label: '', notes: [] }} mover={mover} scene={scene} />
      )}
      {ringed.map(({ id, body }) => (
        <g key={id} transform={posed(id === mover?.id ? (end ?? body) : body)}>
          <Outline of={body} margin={RING_PIXELS / scale} className="hint-ring-edge" />
          <Outline of={body} margin={RING_PIXELS / scale} className="hint-ring" />
        </g>
      ))}
      {points.map((point, index) => (
        <Pinned key={index} at={point}>
          <circle className="hint-ring-edge" r={RING_PIXELS} />
          <circle className="hint-ring" r={RING_PIXELS} />
        </Pinned>
      ))}
    </g>
  );
}

interface CardProps {
  adviser: Adviser;
  suggestion: Suggestion | undefined;
  onTake: (answer: Answer) => void;
}

export function HintCard({ adviser: { hint, dismiss }, suggestion, onTake }: CardProps): ReactNode {
  const words = useHintWords();
  const take = useRef<HTMLButtonElement>(null);
  const given = hint?.state === 'given';
  useEffect(() => {
    // The keyboard goes on to the advice only if it is still where the advice was asked for.
    if (given && document.activeElement?.closest('.top-bar')) take.current?.focus();
  }, [given]);
  return (
    <div className="hint" role="status">
      {hint && (
        <div className="hint-card">
          {hint.state === 'given' ? (
            <>
              <p>
                <small>{words.say('hint.title')}</small>
                {suggestion?.text}
              </p>
              <button ref={take} className="primary" onClick={() => onTake(hint.answer)}>
                {words.say('hint.take')}
              </button>
            </>
          ) : (
            <p>{words.say(`hint.${hint.state}`)}</p>
          )}
          <IconButton icon="close" label={words.say('hint.close')} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
