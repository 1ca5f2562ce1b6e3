import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LONGEST_CHAT, type ChatLine } from '../../match/online.ts';
import { LOCALES } from '../../text/formatters.ts';
import type { Language } from '../../text/language.ts';
import { Problems } from '../frame/Problems.tsx';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';
import { useTask } from '../frame/work.ts';
import { useVisit } from './visit.ts';
import { nameOf, useOnlineWords } from './words.ts';

function timeOf(at: number, language: Language): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(LOCALES[language], {
    timeStyle: 'short',
    dateStyle: today ? undefined : 'medium',
  });
}

export function Said({ line }: { line: ChatLine }): ReactNode {
  const words = useOnlineWords();
  const { roster } = useVisit();
  const side = roster.sides.find(({ id }) => id === line.side)!;
  return (
    <>
      <span className="speaker">
        <Swatch colour={side.colour} /> <bdi>{nameOf(roster, side.id) ?? words.read(side.name)}</bdi>{' '}
        <time>{timeOf(line.at, words.language)}</time>
      </span>
      <bdi className="said">{line.text}</bdi>
    </>
  );
}

function Composer(): ReactNode {
  const words = useOnlineWords();
  const failed = useWords().say('failed.action');
  const task = useTask();
  const { connection } = useVisit();
  const [draft, setDraft] = useState('');
  const say = async (): Promise<void> => {
    setDraft('');
    await connection.send({ type: 'chat', text: draft }).catch((error: unknown) => {
      setDraft((typed) => draft + typed);
      throw error;
    });
  };
  return (
    <>
      <Problems title={failed} problems={task.problems} />
      <form
        className="composer"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim() !== '') task.run(say);
        }}
      >
        <input
          type="text"
          autoFocus
          autoComplete="off"
          enterKeyHint="send"
          aria-label={words.say('chat.message')}
          placeholder={words.say('chat.message')}
          maxLength={LONGEST_CHAT}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <button className="primary" aria-disabled={task.busy}>
          {words.say('chat.send')}
        </button>
      </form>
    </>
  );
}

export function Chat(): ReactNode {
  const words = useOnlineWords();
  const { chat, roster } = useVisit();
  const lines = useRef<HTMLDivElement>(null);
  useEffect(() => {
    lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [chat]);
  return (
    <>
      <div className="chat" role="log" aria-label={words.say('chat')} tabIndex={0} ref={lines}>
        {chat.length === 0 && <p className="quiet">{words.say('chat.empty')}</p>}
        {chat.map((line, index) => (
          <p key={index} className={line.side === roster.side ? 'chat-line own' : 'chat-line'}>
            <Said line={line} />
          </p>
        ))}
      </div>
      {roster.side !== null && <Composer />}
    </>
  );
}
