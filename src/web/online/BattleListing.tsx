import { useState, type ReactNode } from 'react';
import type { BattleSummary } from '../../match/online.ts';
import { LOCALES } from '../../text/formatters.ts';
import { IconButton } from '../frame/Icon.tsx';
import { address } from '../frame/route.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { standingOf, Sure } from '../gallery/listing.tsx';
import type { Ticket } from './tickets.ts';
import { playerOf, someoneOf, useOnlineWords } from './words.ts';

export interface Listed {
  ticket: Ticket;
  summary?: BattleSummary;
  trouble?: 'gone' | 'unreachable';
}

type Call = 'yourMove' | 'undoAsked' | 'rematch';

/** What a battle wants of the reader, if anything. */
export function callsFor({ summary }: Listed, all: readonly Listed[]): Call | undefined {
  if (!summary || summary.side === null) return undefined;
  const { side, waitingFor, undoAskedBy, rematch } = summary;
  if (undoAskedBy !== null && undoAskedBy !== side) return 'undoAsked';
  if (waitingFor.includes(side)) return 'yourMove';
  return rematch && !all.some(({ ticket }) => ticket.id === rematch.id) ? 'rematch' : undefined;
}

function Details({ summary }: { summary: BattleSummary }): ReactNode {
  const appWords = useWords();
  const words = useOnlineWords();
  const { system, sides, side, waitingFor, stopped, movedAt } = summary;
  const players = words.list(waitingFor.map((id) => someoneOf(words, summary, id)));
  const waiting = waitingFor.length > 0 && !waitingFor.some((id) => id === side);
  const parts = [
    words.read(system),
    stopped ? words.say('list.stopped') : standingOf(summary, appWords),
    waiting && words.say('list.waiting', { players }),
    new Date(movedAt).toLocaleString(LOCALES[words.language], { dateStyle: 'medium', timeStyle: 'short' }),
  ];
  return (
    <>
      <p className="row">
        {sides.map(({ id, colour }) => (
          <span key={id}>
            <Swatch colour={colour} /> {playerOf(words, summary, id)}
          </span>
        ))}
      </p>
      <p className="quiet">{parts.filter(Boolean).join(' · ')}</p>
    </>
  );
}

interface Props extends Listed {
  call: Call | undefined;
  onRemove: () => void;
}

export function BattleListing({ ticket, summary, trouble, call, onRemove }: Props): ReactNode {
  const words = useOnlineWords();
  const [removing, setRemoving] = useState(false);
  const verb = call ? 'play' : summary?.side === null ? 'watch' : 'open';
  return (
    <li>
      <div>
        <h3>
          {words.read(ticket.scenario)} {call && <span className="call">{words.say(`list.${call}`)}</span>}
        </h3>
        {summary ? (
          <Details summary={summary} />
        ) : (
          <p className="quiet">{trouble && words.say(`list.${trouble}`)}</p>
        )}
      </div>
      {removing ? (
        <Sure
          question={words.say('list.forgetSure')}
          yes={words.say('list.remove')}
          onYes={onRemove}
          onNo={() => setRemoving(false)}
        />
      ) : (
        <div className="row">
          <a className={call ? 'button primary' : 'button'} href={address('online', ticket.id, ticket.token)}>
            {words.say(`list.${verb}`)}
          </a>
          <IconButton icon="bin" label={words.say('list.forget')} onClick={() => setRemoving(true)} />
        </div>
      )}
    </li>
  );
}
