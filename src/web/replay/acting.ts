import { useEffect, useMemo, useState } from 'react';
import type { SystemGame } from '../../contract/system.ts';
import type { Frame } from '../../match/replay.ts';
import { useKit } from '../battle/kit.ts';
import { scriptOf, type Telling } from '../battle/pace.ts';
import { preferences } from '../frame/preferences.ts';
import { useStore } from '../frame/store.ts';

export interface Still extends Frame<SystemGame> {
  stop: number;
  side: string | null;
}

interface Acting {
  shown: Still | undefined;
  telling: Telling | null;
}

/** A step forward is acted out on the still before it. Any other change is shown at once. */
export function useActing(wanted: Still | undefined): Acting {
  const { lineOf } = useKit();
  const { speed } = useStore(preferences);
  const [{ shown, beat }, setProgress] = useState({ shown: wanted, beat: 0 });
  const script = useMemo(
    () =>
      shown && wanted?.stop === shown.stop + 1 && wanted.side === shown.side
        ? scriptOf(wanted.log, shown.log.length, { lineOf, author: null, speed })
        : [],
    [shown, wanted, lineOf, speed],
  );
  const telling = script[beat] ?? null;
  if (!telling && shown !== wanted) setProgress({ shown: wanted, beat: 0 });
  useEffect(() => {
    if (!telling) return;
    const timer = setTimeout(() => setProgress({ shown, beat: beat + 1 }), telling.milliseconds);
    return () => clearTimeout(timer);
  }, [telling, shown, beat]);
  return { shown, telling };
}
