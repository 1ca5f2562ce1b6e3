import { wrap, type Remote } from 'comlink';
import { useState } from 'react';
import type { SystemGame } from '../../../contract/system.ts';
import type { Answer, RuleQuestion } from '../../../engine/questions.ts';
import type { Update } from '../../../match/protocol.ts';
import { useKit } from '../kit.ts';
import type { Advise, Consultation } from './worker.ts';

export type Hint = { question: RuleQuestion } & (
  | { state: 'thinking' | 'failed' }
  | { state: 'given'; answer: Answer }
);

export interface Adviser {
  /** For the question in hand, once it has been asked for. */
  hint: Hint | undefined;
  /** Missing while there is nothing to advise on. */
  ask: (() => void) | undefined;
  dismiss: () => void;
}

/** Apart from the battle's worker, so that a player who answers without waiting is not held up. */
let thread: { advise: Remote<Advise>; broken: Promise<never> } | undefined;

function start(): NonNullable<typeof thread> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      thread = undefined;
      reject(new Error('The adviser did not load.'));
    });
  });
  return { advise: wrap<Advise>(worker), broken };
}

function consult(consultation: Consultation): Promise<Answer> {
  const { advise, broken } = (thread ??= start());
  return Promise.race([advise(consultation), broken]);
}

/** `update` is missing while the player may not answer. */
export function useAdviser(update: Update<SystemGame> | undefined): Adviser {
  const { system, setup } = useKit();
  const [last, setLast] = useState<Hint>();
  const dismiss = (): void => setLast(undefined);
  const question = update?.question;
  if (!question || question.kind === 'dice') return { hint: undefined, ask: undefined, dismiss };

  const ask = (): void => {
    const thinking: Hint = { question, state: 'thinking' };
    const settle = (hint: Hint): void => setLast((shown) => (shown === thinking ? hint : shown));
    setLast(thinking);
    consult({ system: system.id, setup, question, view: update.view, agenda: update.agenda }).then(
      (answer) => settle({ question, state: 'given', answer }),
      () => settle({ question, state: 'failed' }),
    );
  };
  return { hint: last?.question === question ? last : undefined, ask, dismiss };
}
