import { useId, type ReactNode } from 'react';
import { z } from 'zod';
import { ExportButton, ReplayLink, useVenue } from '../../../../web/battle/venue.tsx';
import { LanguageChoice, ThemeChoice } from '../../../../web/frame/Choices.tsx';
import { address } from '../../../../web/frame/route.ts';
import { useWords } from '../../../../web/frame/words.ts';
import { useLookup } from '../../../../web/rules/lookup.ts';
import { LONGEST_NOTE, type Entry } from '../../entries.ts';
import type { Phase } from '../../events.ts';
import { useStage } from '../board/Stage.tsx';
import { useKept } from '../kept.ts';
import { useHeroesWords } from '../words.ts';
import { useEnter } from './running.ts';

export function DisplayButton(): ReactNode {
  const words = useHeroesWords();
  const { id } = useStage();
  // Online, the players have the spectators' link.
  if (useVenue()) return null;
  const show = (): void => void open(address('display', id), `display-${id}`, 'popup,width=1280,height=720');
  return (
    <button className="h-wide" onClick={show}>
      {words.say('run.display')}
    </button>
  );
}

function Note({ onDone }: { onDone: () => void }): ReactNode {
  const words = useHeroesWords();
  const enter = useEnter();
  const box = useId();
  const [text = '', keep] = useKept(`${useStage().id}/note`, z.string());
  const add = async (): Promise<void> => {
    if (!(await enter({ type: 'note', text }))) return;
    keep();
    onDone();
  };
  return (
    <div className="h-fields">
      <div className="h-text">
        <label htmlFor={box}>{words.say('note.label')}</label>
        <textarea
          id={box}
          rows={2}
          maxLength={LONGEST_NOTE}
          value={text}
          onChange={({ target }) => keep(target.value)}
        />
      </div>
      <button disabled={text.trim() === ''} onClick={() => void add()}>
        {words.say('note.add')}
      </button>
    </div>
  );
}

interface Props {
  phase: Phase | undefined;
  /** With no name, it closes. */
  onOpen: (name?: 'chronicle' | 'battle') => void;
}

export function Menu({ phase, onOpen }: Props): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const { id } = useStage();
  const enter = useEnter();
  const lookUp = useLookup();
  const rule = (entry: Entry): void => void enter(entry).then((taken) => taken && onOpen());
  return (
    <>
      {phase && (
        <>
          <Note onDone={() => onOpen()} />
          <p className="quiet">{words.say('ruling.how')}</p>
        </>
      )}
      <div className="h-menu">
        {phase && (
          <>
            <button onClick={() => onOpen('battle')}>{words.say('ruling.battle')}</button>
            <button onClick={() => rule({ type: 'skip' })}>{words.say('ruling.skip')}</button>
          </>
        )}
        <DisplayButton />
        <button onClick={() => onOpen('chronicle')}>{words.say('run.chronicle')}</button>
        <button onClick={() => lookUp({ kind: 'book' })}>{app.say('gallery.rules')}</button>
        <ReplayLink id={id} />
        <ExportButton id={id} />
      </div>
      <LanguageChoice />
      <ThemeChoice />
    </>
  );
}
