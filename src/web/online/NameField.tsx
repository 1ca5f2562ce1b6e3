import { useState, type ReactNode } from 'react';
import { LONGEST_NAME } from '../../match/online.ts';
import { remember } from '../frame/memory.ts';
import { Problems } from '../frame/Problems.tsx';
import { useWords } from '../frame/words.ts';
import { useTask } from '../frame/work.ts';
import { useVisit } from './visit.ts';
import { nameOf, useOnlineWords } from './words.ts';

export function NameField(): ReactNode {
  const words = useOnlineWords();
  const failed = useWords().say('failed.action');
  const task = useTask();
  const { connection, roster } = useVisit();
  const [draft, setDraft] = useState<string>();
  if (roster.side === null) return null;
  const known = nameOf(roster, roster.side) ?? '';
  const rename = (): void => {
    const name = draft?.trim() ?? known;
    if (name === known) return;
    remember('localStorage', 'name', name);
    task.run(async () => {
      await connection.send({ type: 'name', name });
      setDraft((typed) => (typed === draft ? undefined : typed));
    });
  };
  return (
    <>
      <label className="field name-field">
        <span>{words.say('name')}</span>
        <input
          type="text"
          autoComplete="nickname"
          maxLength={LONGEST_NAME}
          value={draft ?? known}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={rename}
          onKeyDown={({ key }) => key === 'Enter' && rename()}
        />
      </label>
      <Problems title={failed} problems={task.problems} />
    </>
  );
}
