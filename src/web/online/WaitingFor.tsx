import type { ReactNode } from 'react';
import type { Session } from '../battle/session.ts';
import { address } from '../frame/route.ts';
import { useStore } from '../frame/store.ts';
import { Download, Rematch } from './Afterwards.tsx';
import { useOfferStands } from './rematch-offer.ts';
import { ticketFor } from './tickets.ts';
import { useVisit } from './visit.ts';
import { someoneOf, useOnlineWords } from './words.ts';

/** The prompt while nothing is asked of this seat. */
export function WaitingFor({ session }: { session: Session }): ReactNode {
  const words = useOnlineWords();
  const { pass, roster, company, status } = useVisit();
  const { waitingFor, fault } = useStore(session.showing).update;
  const offerStands = useOfferStands();
  if (fault !== null) {
    return (
      <>
        <p className="sentence" role="alert">
          {words.say('stopped')}
        </p>
        <div className="answers">
          <Rematch />
          <Download />
        </div>
      </>
    );
  }
  const people = roster.sides.filter(({ id, bot }) => !bot && id !== roster.side && waitingFor.includes(id));
  const players = words.list(people.map(({ id }) => someoneOf(words, roster, id)));
  const absent =
    status === 'live' && !offerStands ? people.find(({ id }) => company?.screens[id] === 0) : undefined;
  const invited = ticketFor(pass.id, pass.token)?.invitations.some(({ side }) => side === absent?.id);
  return (
    <>
      <div className="asking" data-waiting>
        <p className="sentence" role="status">
          {people.length > 0 ? words.say('waiting', { players }) : words.say('waiting.bot')}
        </p>
        <p className="help">
          {roster.side === null ? words.say('chat.watching') : absent && words.say('waiting.away')}
        </p>
      </div>
      {invited && (
        <div className="answers">
          <a className="button" href={address('invite', pass.id, pass.token)}>
            {words.say('links')}
          </a>
        </div>
      )}
    </>
  );
}
