import type { ReactNode } from 'react';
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
  if (roster.side === null) return null;
  const known = nameOf(roster, roster.side) ?? '';
  const rename = (typed: string): void => {
    const name = typed.trim();
    if (name === known) return;
    remember('localStorage', 'name', name);
    task.run(() => connection.send({ type: 'name', name }));
  };
  return (
    <>
      <label className="field name-field">
        <span>{words.say('name')}</span>
        <input
          key={known}
          type="text"
          autoComplete="nickname"
          maxLength={LONGEST_NAME}
          defaultValue={known}
          onBlur={({ target }) => rename(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && rename(currentTarget.value)}
        />
      </label>
      <Problems title={failed} problems={task.problems} />
    </>
  );
}
