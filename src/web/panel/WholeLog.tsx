import { useState, type ReactNode } from 'react';
import type { Entry } from '../battle/kit.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { useWords } from '../frame/words.ts';
import { Log } from './Log.tsx';

/** On an upright screen the panel shows a few lines at most, and none beside a tip or a hand of cards. */
export function WholeLog({ log }: { log: readonly Entry[] }): ReactNode {
  const words = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="open-log" disabled={log.length === 0} onClick={() => setOpen(true)}>
        {words.say('panel.log')}
      </button>
      {open && (
        <Dialog title={words.say('panel.log')} onClose={() => setOpen(false)}>
          <Log log={log} />
        </Dialog>
      )}
    </>
  );
}
