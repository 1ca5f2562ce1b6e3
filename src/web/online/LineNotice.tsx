import { useEffect, useState, type ReactNode } from 'react';
import { describeProblem } from '../../text/problem.ts';
import { Problems } from '../frame/Problems.tsx';
import { useStore } from '../frame/store.ts';
import type { Connection } from './connection.ts';
import { useOnlineWords } from './words.ts';

/** Most breaks mend sooner, and are not worth a word. */
const PATIENCE_MILLISECONDS = 1500;

function Reconnecting({ connection }: { connection: Connection }): ReactNode {
  const words = useOnlineWords();
  const { sending, company, problems = [] } = useStore(connection.state);
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  if (!lasting) return null;
  return (
    <div className="online-notice calm" role="status">
      <p>
        {company ? words.say('lost', { sending: String(sending) }) : words.say('unreached')}{' '}
        {problems.map((problem) => describeProblem(problem, words.language)).join(' ')}
      </p>
      <button onClick={() => connection.connect()}>{words.say('lost.retry')}</button>
    </div>
  );
}

export function LineNotice({ connection }: { connection: Connection }): ReactNode {
  const words = useOnlineWords();
  const { status, problems } = useStore(connection.state);
  if (status === 'turnedAway')
    return <Problems title={words.say('lost.turnedAway')} problems={problems ?? []} />;
  return status === 'live' ? null : <Reconnecting connection={connection} />;
}
