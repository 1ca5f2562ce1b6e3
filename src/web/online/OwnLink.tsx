import { useState, type ReactNode } from 'react';
import { TaskButton } from '../battle/venue.tsx';
import { address, amend } from '../frame/route.ts';
import { callAbout, Refused, type Pass } from './api.ts';
import { randomKey } from './connection.ts';
import { Link } from './LinkCard.tsx';
import { forget, keep, ticketFor } from './tickets.ts';
import { useVisit } from './visit.ts';
import { useOnlineWords } from './words.ts';

/** Both tickets are kept until the server has answered, since one of them opens the battle whatever happens. */
async function changeLink(pass: Pass): Promise<void> {
  const token = randomKey();
  const ticket = ticketFor(pass.id, pass.token);
  if (ticket) keep({ ...ticket, token });
  await callAbout(pass, 'token', { method: 'PUT', body: JSON.stringify({ token }) }).catch(
    (error: unknown) => {
      if (error instanceof Refused) forget({ ...pass, token });
      throw error;
    },
  );
  forget(pass);
  amend(`${address('invite', pass.id, token)}?changed`);
}

/** Hidden at first, since this page is shown to others for them to scan. */
export function OwnLink({ url, who }: { url: string; who: string }): ReactNode {
  const words = useOnlineWords();
  const { pass } = useVisit();
  const changed = location.hash.endsWith('?changed');
  const [shown, setShown] = useState(changed);
  if (!shown) {
    return (
      <div className="qr covered">
        <button onClick={() => setShown(true)}>{words.say('invite.showOwn')}</button>
      </div>
    );
  }
  return (
    <>
      <Link url={url} who={who} />
      <p className="quiet" role="status">
        {words.say(changed ? 'invite.changed' : 'invite.changeMeaning')}
      </p>
      <TaskButton label={words.say('invite.change')} work={() => changeLink(pass)} />
    </>
  );
}
