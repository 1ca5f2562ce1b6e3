import './board.css';
import '../fields/fields.css';
import { createContext, use, useMemo, type ReactNode } from 'react';
import type { SystemGame } from '../../../../contract/system.ts';
import { Voice } from '../../../../contract/voice.ts';
import type { Happening } from '../../../../engine/record.ts';
import type { Result } from '../../../../engine/rules.ts';
import { useWords } from '../../../../web/frame/words.ts';
import type { Kept } from '../../../../web/own-screen/screens.ts';
import { Lookups } from '../../../../web/rules/Lookups.tsx';
import type { Content } from '../../pack/content.ts';
import type { View } from '../../state.ts';
import type { Log } from './latest.ts';

/** One moment of a battle, as one window may see it. */
export interface Staged {
  id: string;
  content: Content;
  voice: Voice;
  view: View;
  log: Log;
  result: Result | null;
}

const StageContext = createContext<Staged | null>(null);

export function useStage(): Staged {
  return use(StageContext)!;
}

interface Props extends Kept {
  moment: { view: unknown; log: readonly Happening<SystemGame>[]; result: Result | null };
  children: ReactNode;
}

export function Stage({ id, fixtures, moment: { view, log, result }, children }: Props): ReactNode {
  const { language } = useWords();
  const { system, setup, content } = fixtures;
  const voice = useMemo(
    () => new Voice(system, setup, content, language),
    [system, setup, content, language],
  );
  const staged = useMemo(
    () => ({ id, content, voice, view, log, result }) as Staged,
    [id, content, voice, view, log, result],
  );
  return (
    <StageContext value={staged}>
      <Lookups system={system} pack={setup.pack} presenter={voice.presenter}>
        {children}
      </Lookups>
    </StageContext>
  );
}
