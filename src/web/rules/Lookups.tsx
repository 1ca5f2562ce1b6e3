import { useState, type ReactNode } from 'react';
import type { Settings } from '../../content/settings.ts';
import type { Presenter } from '../../contract/presenter.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { useWords } from '../frame/words.ts';
import { LargeCard } from '../panel/Cards.tsx';
import { Book, Paragraphs } from './Book.tsx';
import { LookupContext, PresenterContext, type Lookup } from './lookup.ts';

interface Props {
  system: System;
  settings: Settings;
  presenter: Presenter<SystemGame>;
  children: ReactNode;
}

/** Opens rules and cards over the page, so that reading one never loses the battle. */
export function Lookups({ system, settings, presenter, children }: Props): ReactNode {
  const words = useWords();
  const [lookup, setLookup] = useState<Lookup | null>(null);
  const close = (): void => setLookup(null);

  const dialogFor = (shown: Lookup): ReactNode => {
    if (shown.kind === 'cards') {
      return (
        <Dialog title={shown.title} onClose={close} wide={shown.cards.length > 1}>
          <div className="large-cards">
            {shown.cards.map((card, index) => (
              <LargeCard key={index} card={card} />
            ))}
          </div>
        </Dialog>
      );
    }
    const rules = system.rulebook.chapters.flatMap((chapter) => chapter.rules);
    const rule = shown.kind === 'rule' && rules.find(({ id }) => id === shown.rule);
    return rule ? (
      <Dialog key="rule" title={`${rule.id} · ${words.read(rule.title)}`} onClose={close}>
        <Paragraphs rule={rule} settings={settings} />
        <button onClick={() => setLookup({ kind: 'book' })}>{words.say('rules.whole')}</button>
      </Dialog>
    ) : (
      <Dialog title={words.read(system.name)} onClose={close} wide>
        <Book system={system} settings={settings} linked={false} />
      </Dialog>
    );
  };

  return (
    <PresenterContext value={presenter}>
      <LookupContext value={setLookup}>
        {children}
        {lookup && dialogFor(lookup)}
      </LookupContext>
    </PresenterContext>
  );
}
