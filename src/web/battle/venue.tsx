import { createContext, use, type ReactNode } from 'react';
import { exportBattle } from '../frame/download.ts';
import { Problems } from '../frame/Problems.tsx';
import { address, go } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { useTask } from '../frame/work.ts';
import { desk } from '../worker/connect.ts';

/** What differs on a battle's screen when the battle is kept on a server and not in this browser. */
export interface Venue {
  /** Heads the tab's title, for a player who is looking at another tab. */
  flag?: string | undefined;
  /** For the top bar. */
  tools?: ReactNode;
  /** For the strip below it. */
  alerts?: ReactNode;
  /** The prompt while nothing is asked of this seat and there is no result. */
  waiting?: ReactNode;
  /** In place of the usual buttons. */
  replay?: ReactNode;
  report?: ReactNode;
  export?: ReactNode;
  rematch?: ReactNode;
}

export const VenueContext = createContext<Venue | null>(null);

/** `null` for a battle that this browser keeps. */
export function useVenue(): Venue | null {
  return use(VenueContext);
}

interface TaskButtonProps {
  label: string;
  work: () => Promise<unknown>;
  className?: string;
}

export function TaskButton({ label, work, className }: TaskButtonProps): ReactNode {
  const words = useWords();
  const task = useTask();
  return (
    <>
      <button type="button" className={className} aria-disabled={task.busy} onClick={() => task.run(work)}>
        {label}
      </button>
      <Problems title={words.say('failed.action')} problems={task.problems} />
    </>
  );
}

export function ReplayLink({ id }: { id: string }): ReactNode {
  const words = useWords();
  const venue = useVenue();
  if (venue) return venue.replay;
  return (
    <a className="button" href={address('replay', id)}>
      {words.say('replay.watch')}
    </a>
  );
}

export function ExportButton({ id }: { id: string }): ReactNode {
  const words = useWords();
  const venue = useVenue();
  return venue ? venue.export : <TaskButton label={words.say('export')} work={() => exportBattle(id)} />;
}

export function RematchButton({ id }: { id: string }): ReactNode {
  const words = useWords();
  const venue = useVenue();
  const rematch = async (): Promise<void> => go(address('battle', await desk.rematch(id)));
  return venue ? (
    venue.rematch
  ) : (
    <TaskButton className="primary" label={words.say('end.rematch')} work={rematch} />
  );
}
