import './list.css';
import { useEffect, useState, type ReactNode } from 'react';
import { isUnknownLink, summaryOf } from './api.ts';
import { BattleListing, callsFor, type Listed } from './BattleListing.tsx';
import { forget, ticketFor, tickets, type Ticket } from './tickets.ts';
import { useOnlineWords } from './words.ts';

const REFRESH_MILLISECONDS = 20_000;

async function lookUp(ticket: Ticket): Promise<Listed> {
  try {
    return { ticket, summary: await summaryOf(ticket) };
  } catch (error) {
    return {
      ticket,
      trouble: isUnknownLink(error) ? 'gone' : 'unreachable',
    };
  }
}

/** Those that await the reader, then those under way, then the rest. */
function rank(listed: Listed, all: readonly Listed[]): number {
  if (callsFor(listed, all)) return 0;
  return listed.summary && listed.summary.waitingFor.length > 0 ? 1 : 2;
}

export function OnlineBattles(): ReactNode {
  const words = useOnlineWords();
  const [battles, setBattles] = useState<Listed[]>(() => tickets().map((ticket) => ({ ticket })));
  useEffect(() => {
    const leaving = new AbortController();
    const refresh = async (): Promise<void> => {
      if (document.hidden) return;
      const found = await Promise.all(tickets().map(lookUp));
      if (!leaving.signal.aborted)
        setBattles(found.filter(({ ticket }) => ticketFor(ticket.id, ticket.token)));
    };
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MILLISECONDS);
    document.addEventListener('visibilitychange', () => void refresh(), { signal: leaving.signal });
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, []);
  if (battles.length === 0) return null;
  const remove = (listed: Listed): void => {
    forget(listed.ticket);
    setBattles(battles.filter((other) => other !== listed));
  };
  return (
    <section className="saved online-battles">
      <div className="section-head">
        <h2>{words.say('list.title')}</h2>
      </div>
      <ul>
        {battles
          .toSorted((a, b) => rank(a, battles) - rank(b, battles))
          .map((listed) => (
            <BattleListing
              key={listed.ticket.id + listed.ticket.token}
              {...listed}
              call={callsFor(listed, battles)}
              onRemove={() => remove(listed)}
            />
          ))}
      </ul>
    </section>
  );
}
