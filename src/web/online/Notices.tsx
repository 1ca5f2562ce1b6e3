import type { ReactNode } from 'react';
import type { Session } from '../battle/session.ts';
import { useStore } from '../frame/store.ts';
import { Greeting } from './Greeting.tsx';
import { LineNotice } from './LineNotice.tsx';
import { useOfferStands } from './rematch-offer.ts';
import { useVisit } from './visit.ts';
import { someoneOf, useOnlineWords } from './words.ts';

function UndoNotice({ session }: { session: Session }): ReactNode {
  const words = useOnlineWords();
  const { roster } = useVisit();
  const { update, busy } = useStore(session.showing);
  const asked = update.undoAsked;
  if (!asked || roster.side === null) return null;
  const own = asked.side === roster.side;
  if (asked.declined && !own) return null;
  const button = (label: 'allow' | 'decline' | 'withdraw'): ReactNode => (
    <button
      className={label === 'allow' ? 'primary' : undefined}
      disabled={busy}
      onClick={() =>
        void session.request({ type: 'consent', number: asked.number, agree: label === 'allow' })
      }
    >
      {words.say(`undo.${label}`)}
    </button>
  );
  return own ? (
    <div className="online-notice calm" role="status">
      <p>{words.say(asked.declined ? 'undo.declined' : 'undo.pending')}</p>
      {!asked.declined && button('withdraw')}
    </div>
  ) : (
    <div className="online-notice" role="alert">
      <p>{words.say('undo.asked', { player: someoneOf(words, roster, asked.side) })}</p>
      {button('decline')}
      {button('allow')}
    </div>
  );
}

/** The strip under the top bar. */
export function Notices({ session }: { session: Session }): ReactNode {
  const words = useOnlineWords();
  const { connection, company, roster } = useVisit();
  const underWay = useStore(session.showing).update.waitingFor.length > 0;
  const offerStands = useOfferStands();
  const by = company?.rematch?.by;
  return (
    <>
      <LineNotice connection={connection} />
      {underWay && <Greeting />}
      <UndoNotice session={session} />
      {offerStands && underWay && (
        <div className="online-notice calm" role="status">
          <p>{words.say('rematch.awaited')}</p>
        </div>
      )}
      {by !== undefined && by !== roster.side && (
        <div className="online-notice" role="status">
          <p>{words.say('rematch.offered', { player: someoneOf(words, roster, by) })}</p>
        </div>
      )}
    </>
  );
}
