import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../../../../web/frame/Icon.tsx';
import { useKept } from '../kept.ts';
import { useHeroesWords } from '../words.ts';
import { offersIn } from './latest.ts';
import { useStage } from './Stage.tsx';
import { clockText, millisecondsOn, startedOrPaused, timerSchema, UNSTARTED, type Timer } from './timer.ts';

const TICK_MILLISECONDS = 250;

/** That of the opportunity that is being played, or is about to be. */
export function useTimer(): [Timer, (timer: Timer) => void] {
  const { id, log, view } = useStage();
  const [timer = UNSTARTED, keep] = useKept(`${id}/${view.turn}/${offersIn(log)}/timer`, timerSchema);
  return [timer, keep];
}

/** H7 */
export function Clock({ controls }: { controls: boolean }): ReactNode {
  const words = useHeroesWords();
  const { minutes } = useStage().content.settings;
  const [timer, keep] = useTimer();
  const [now, setNow] = useState(Date.now);
  const running = timer.since !== null;
  useEffect(() => {
    if (!running) return;
    const ticking = setInterval(() => setNow(Date.now()), TICK_MILLISECONDS);
    return () => clearInterval(ticking);
  }, [running]);
  const left = minutes * 60 - Math.floor(millisecondsOn(timer, now) / 1000);
  return (
    <div className={left > 0 ? 'h-counter' : 'h-counter over'}>
      <span aria-live="polite">
        {words.say(left > 0 ? (running ? 'timer.left' : 'timer.paused') : 'timer.over')}
      </span>
      {controls && (
        <IconButton
          icon={running ? 'pause' : 'play'}
          label={words.say(running ? 'timer.pause' : 'timer.start')}
          onClick={() => keep(startedOrPaused(timer, Date.now()))}
        />
      )}
      <b role="timer">{clockText(left)}</b>
      {controls && !running && (
        <IconButton icon="undo" label={words.say('timer.reset')} onClick={() => keep(UNSTARTED)} />
      )}
    </div>
  );
}
