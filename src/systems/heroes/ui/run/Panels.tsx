import type { ReactNode } from 'react';
import type { Refusal } from '../../../../engine/refusal.ts';
import { Dialog } from '../../../../web/frame/Dialog.tsx';
import { useWords } from '../../../../web/frame/words.ts';
import { NoteText } from '../../../../web/rules/NoteText.tsx';
import type { Phase } from '../../events.ts';
import type { Camp } from '../../state.ts';
import { ChronicleButtons, Story, Verdict } from '../board/ChronicleView.tsx';
import { Journal } from '../board/Journal.tsx';
import { useStage } from '../board/Stage.tsx';
import { useHeroesWords } from '../words.ts';
import { Menu } from './Menu.tsx';
import { ArmyRuling, BattleRuling, HeroRuling } from './Rulings.tsx';

/** What can be opened over the battle. */
export type Panel =
  | { name: 'hero'; hero: number }
  | { name: 'army'; camp: Camp }
  | { name: 'menu' | 'log' | 'chronicle' | 'battle' };

export function Refused({ refusal }: { refusal: Refusal | null }): ReactNode {
  const { voice } = useStage();
  return (
    refusal && (
      <p className="problems" role="alert">
        <NoteText note={voice.refusal(refusal)} />
      </p>
    )
  );
}

interface Props {
  panel: Panel;
  /** There is none once the battle is over. */
  phase: Phase | undefined;
  refusal: Refusal | null;
  onOpen: (panel?: Panel) => void;
}

export function Panels({ panel, phase, refusal, onOpen }: Props): ReactNode {
  const app = useWords();
  const words = useHeroesWords();
  const { content } = useStage();
  const close = (): void => onOpen();
  const dialog = (title: string, children: ReactNode): ReactNode => (
    <Dialog key={panel.name} title={title} onClose={close}>
      <div className="h-stack">
        <Refused refusal={refusal} />
        {children}
      </div>
    </Dialog>
  );
  switch (panel.name) {
    case 'hero':
      return dialog(
        words.read(content.party[panel.hero]!.name),
        <HeroRuling hero={panel.hero} phase={phase} onDone={close} />,
      );
    case 'army':
      return dialog(
        words.read(content.armies[panel.camp].name),
        <ArmyRuling camp={panel.camp} onDone={close} />,
      );
    case 'battle':
      return dialog(words.say('ruling.battle'), <BattleRuling onDone={close} />);
    case 'log':
      return dialog(words.say('run.log'), <Journal />);
    case 'menu':
      return dialog(app.say('menu'), <Menu phase={phase} onOpen={(name) => onOpen(name && { name })} />);
    case 'chronicle':
      return dialog(
        words.say('run.chronicle'),
        <>
          <p className="row">
            <ChronicleButtons />
          </p>
          <Verdict />
          <Story />
        </>,
      );
  }
}
