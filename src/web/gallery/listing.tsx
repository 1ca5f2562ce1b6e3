import type { ReactNode } from 'react';
import { useWords, type AppWords } from '../frame/words.ts';
import type { Summary } from '../worker/shelf.ts';

export function standingOf(
  { result, sides, turn }: Pick<Summary, 'result' | 'sides' | 'turn'>,
  words: AppWords,
): string {
  if (!result) return words.say('saved.turn', { turn });
  const winner = sides.find(({ id }) => id === result.winner);
  return winner ? words.say('end.won', { side: winner.name }) : words.say('end.draw');
}

interface Props {
  question: string;
  yes: string;
  onYes: () => void;
  onNo: () => void;
}

/** Asks before a battle leaves a list. */
export function Sure({ question, yes, onYes, onNo }: Props): ReactNode {
  const words = useWords();
  return (
    <div className="row">
      <span role="alert">{question}</span>
      <button autoFocus onClick={onNo}>
        {words.say('saved.keep')}
      </button>
      <button className="primary" onClick={onYes}>
        {yes}
      </button>
    </div>
  );
}
