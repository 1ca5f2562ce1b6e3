import type { ReactNode } from 'react';
import { useTimer } from '../board/Clock.tsx';
import { startedOrPaused, UNSTARTED } from '../board/timer.ts';
import { CheckedButton } from '../fields/Checked.tsx';
import { useHeroesWords, type ScreenWords } from '../words.ts';
import { useEnter, type Form } from './running.ts';

function labelOf(words: ScreenWords, { entry, due }: Form): string {
  if (entry.type === 'offer') return words.say('act.offer');
  if (entry.type === 'opportunity') return words.say('act.success');
  if (entry.type === 'orders' && entry.commands?.every((command) => command === 'rest'))
    return words.say('act.rest');
  const called = Object.keys(('called' in entry && entry.called) || {}).length;
  if (called === due.length) return words.say(entry.type === 'placement' ? 'act.nextTurn' : 'act.goOn');
  if (called > 0) return words.say('act.rollRest');
  if (entry.type === 'placement') return words.say('act.rollAndNext');
  return words.say(entry.type === 'orders' ? 'act.rollGenerals' : 'act.rollAll');
}

/** The main button is the same one through every phase, so that it stays under the thumb and keeps the focus. */
export function Actions({ form }: { form: Form }): ReactNode {
  const words = useHeroesWords();
  const enter = useEnter();
  const [, keepTimer] = useTimer();
  const { entry } = form;
  const play = (): void => {
    if (entry.type === 'offer') keepTimer(startedOrPaused(UNSTARTED, Date.now()));
    void enter(entry.type === 'opportunity' ? { ...entry, success: true } : entry);
  };
  return (
    <div className="h-actions">
      {entry.type === 'offer' && (
        <button onClick={() => void enter({ type: 'skip' })}>{words.say('act.offerNone')}</button>
      )}
      {entry.type === 'opportunity' && (
        <>
          <CheckedButton onValid={() => void enter(entry)}>{words.say('act.byDice')}</CheckedButton>
          <CheckedButton className="large" onValid={() => void enter({ ...entry, success: false })}>
            {words.say('act.failure')}
          </CheckedButton>
        </>
      )}
      <CheckedButton className="primary large" onValid={play}>
        {labelOf(words, form)}
      </CheckedButton>
    </div>
  );
}
