import { useEffect, useState, type ReactNode } from 'react';
import { IconButton } from '../frame/Icon.tsx';
import { preferences, type Preferences } from '../frame/preferences.ts';
import { useStore } from '../frame/store.ts';
import { useWords } from '../frame/words.ts';

/** The rest at each stop, once it has been acted out. */
const STOP_MILLISECONDS: Record<Preferences['speed'], number> = {
  slow: 700,
  normal: 400,
  fast: 200,
  instant: 200,
};

interface Props {
  stop: number;
  last: number;
  /** Whether the table has caught up with the stop. */
  arrived: boolean;
  onStop: (stop: number) => void;
}

export function Scrubber({ stop, last, arrived, onStop }: Props): ReactNode {
  const words = useWords();
  const { speed } = useStore(preferences);
  const [wanted, setWanted] = useState(false);
  const playing = wanted && stop < last;
  useEffect(() => {
    if (!playing || !arrived) return;
    const timer = setTimeout(() => onStop(stop + 1), STOP_MILLISECONDS[speed]);
    return () => clearTimeout(timer);
  }, [playing, arrived, stop, speed, onStop]);
  const jump = (to: number): void => {
    setWanted(false);
    onStop(to);
  };
  const toggle = (): void => {
    if (stop === last) onStop(0);
    setWanted(!playing);
  };
  return (
    <div className="scrubber">
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={words.say(playing ? 'replay.pause' : 'replay.play')}
        onClick={toggle}
      />
      <IconButton
        icon="back"
        label={words.say('replay.previous')}
        disabled={stop === 0}
        onClick={() => jump(stop - 1)}
      />
      <input
        type="range"
        min={0}
        max={last}
        value={stop}
        aria-label={words.say('replay.moment')}
        onChange={({ target }) => jump(target.valueAsNumber)}
      />
      <IconButton
        icon="forward"
        label={words.say('replay.next')}
        disabled={stop === last}
        onClick={() => jump(stop + 1)}
      />
      <span className="quiet">
        {stop} / {last}
      </span>
    </div>
  );
}
