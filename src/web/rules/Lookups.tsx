import { useState, type ReactNode } from 'react';
import type { Pack } from '../../content/pack.ts';
import type { Presenter } from '../../contract/presenter.ts';
import { rulebookUnder } from '../../contract/rulebook.ts';
import type { System, SystemGame } from '../../contract/system.ts';
import { Dialog } from '../frame/Dialog.tsx';
import { useWords } from '../frame/words.ts';
import { LargeCard } from '../panel/Cards.tsx';
import { Book, Paragraphs } from './Book.tsx';
import { LookupContext, PresenterContext, type Lookup } from './lookup.ts';

interface Props {
  system: System;
  /** With every setting decided. */
  pack: Pack;
  presenter: Presenter<SystemGame>;
  children: ReactNode;
}

/** Opens rules and cards over the page, so that reading one never loses the battle. */
export function Lookups({ system, pack, presenter, children }: Props): ReactNode {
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
    const rulebook = rulebookUnder(system.rulebook, pack);
    const rules = rulebook.chapters.flatMap((chapter) => chapter.rules);
    const rule = shown.kind === 'rule' && rules.find(({ id }) => id === shown.rule);
    return rule ? (
      <Dialog key="rule" title={`${rule.id} · ${words.read(rule.title)}`} onClose={close}>
        <Paragraphs rule={rule} settings={pack.settings} />
        <button onClick={() => setLookup({ kind: 'book' })}>{words.say('rules.whole')}</button>
      </Dialog>
    ) : (
      <Dialog title={words.read(system.name)} onClose={close} wide>
        <Book system={system.id} rulebook={rulebook} settings={pack.settings} linked={false} />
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
