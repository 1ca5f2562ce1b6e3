import type { ReactNode } from 'react';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { WATCHED } from '../playtest/address.ts';

/** Back to where the replay was opened from. */
export function LeaveReplay({ id }: { id: string }): ReactNode {
  const words = useWords();
  const watched = id === WATCHED;
  return (
    <a className="button" href={watched ? address('playtest') : address('battle', id)}>
      {words.say(watched ? 'replay.toPlaytest' : 'replay.leave')}
    </a>
  );
}
