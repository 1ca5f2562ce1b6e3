import { useState, type ReactNode } from 'react';
import { LONGEST_EXPRESSION } from '../../dice/notation/syntax.ts';
import { LONGEST_NOTE } from '../../engine/override.ts';
import { Store, useStore } from '../frame/store.ts';
import type { Umpire } from './umpire.ts';
import { useUmpireWords } from './words.ts';

/** A rule on trial is rolled for again and again, so the box keeps its dice while the page is open. */
const lastDice = new Store('2d6');

/** What the umpire can do at any question. */
export function Asides({ make }: Pick<Umpire, 'make'>): ReactNode {
  const words = useUmpireWords();
  const notation = useStore(lastDice);
  const [text, setText] = useState('');
  const write = async (): Promise<void> => {
    if (await make({ type: 'note', text })) setText('');
  };
  return (
    <>
      <form
        className="umpire-dice"
        onSubmit={(event) => {
          event.preventDefault();
          void make({ type: 'roll', notation });
        }}
      >
        <input
          aria-label={words.say('dice')}
          title={words.say('dice.help')}
          placeholder="2d6+1"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          maxLength={LONGEST_EXPRESSION}
          value={notation}
          onChange={({ target }) => lastDice.set(target.value)}
        />
        <button disabled={notation.trim() === ''}>{words.say('roll')}</button>
      </form>
      <form
        className="umpire-note"
        onSubmit={(event) => {
          event.preventDefault();
          void write();
        }}
      >
        <input
          aria-label={words.say('note')}
          placeholder={words.say('note')}
          autoComplete="off"
          maxLength={LONGEST_NOTE}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button disabled={text.trim() === ''}>{words.say('write')}</button>
      </form>
    </>
  );
}
