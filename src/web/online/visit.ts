import { createContext, use, useEffect, useState } from 'react';
import type { BattleSummary } from '../../match/online.ts';
import type { Problem } from '../../text/problem.ts';
import { useStore, type Store } from '../frame/store.ts';
import { problemsIn } from '../worker/errors.ts';
import { summaryOf, type Pass } from './api.ts';
import { Connection, type ConnectionState } from './connection.ts';
import { keep, usualName } from './tickets.ts';
import { nameOf, type Roster } from './words.ts';

/** One page's stay at an online battle. */
export interface Visit {
  pass: Pass;
  connection: Connection;
  summary: BattleSummary;
}

interface Arrival {
  connection?: Connection;
  visit?: Visit;
  problems?: readonly Problem[];
}

function whenAdmitted(state: Store<ConnectionState>): Promise<boolean> {
  return new Promise((resolve) => {
    const stop = state.subscribe(() => {
      const { status, company } = state.get();
      if (!company && status !== 'turnedAway') return;
      stop();
      resolve(status !== 'turnedAway');
    });
  });
}

async function arrive(pass: Pass, connection: Connection): Promise<Arrival> {
  if (!(await whenAdmitted(connection.state))) return { problems: connection.state.get().problems ?? [] };
  const summary = await summaryOf(pass);
  const { side, scenario } = summary;
  keep({ ...pass, scenario, invitations: [] });
  const name = usualName();
  if (side !== null && name !== '' && nameOf(summary, side) === undefined)
    connection.send({ type: 'name', name }).catch(() => undefined);
  return { connection, visit: { pass, connection, summary } };
}

/** Stays connected while the page is shown. The page must be keyed by its pass. */
export function useArrival({ id, token }: Pass): Arrival {
  const [arrival, setArrival] = useState<Arrival>({});
  useEffect(() => {
    let wanted = true;
    const connection = new Connection({ id, token });
    const show = (next: Arrival): void => {
      if (wanted) setArrival(next);
    };
    queueMicrotask(() => show({ connection }));
    arrive({ id, token }, connection).then(show, (error: unknown) => show({ problems: problemsIn(error) }));
    return () => {
      wanted = false;
      connection.close();
    };
  }, [id, token]);
  return arrival;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit & ConnectionState & { roster: Roster } {
  const visit = use(VisitContext)!;
  const state = useStore(visit.connection.state);
  const { side, sides, names } = visit.summary;
  return { ...visit, ...state, roster: { side, sides, names: state.company?.names ?? names } };
}
