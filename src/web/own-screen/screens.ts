import type { ComponentType } from 'react';
import type { SystemGame } from '../../contract/system.ts';
import type { Frame } from '../../match/replay.ts';
import type { Text } from '../../text/language.ts';
import type { Fixtures } from '../battle/kit.ts';
import type { Session } from '../battle/session.ts';
import type { Reel } from '../worker/replays.ts';

/** A battle, kept in this browser or on a server. */
export interface Kept {
  id: string;
  fixtures: Fixtures;
}

/**
 * What a system that has no table shows in place of the shared pages. It exports this as `screens` from
 * `ui/index.ts`, which is loaded with the app, so each screen there should be `lazy`.
 */
export interface OwnScreens {
  /** For the gallery: the button that starts its first battle, and a line that may hold `{scenario}`. */
  invitation: { start: Text; caption: Text };
  /** `pack` is the system's id, or a project's. */
  Setup: ComponentType<{ pack: string; scenario: string | undefined }>;
  Battle: ComponentType<Kept & { session: Session }>;
  Replay: ComponentType<Kept & { reel: Reel; firstStop: number }>;
  /** The battle as an onlooker sees it: in a second window, or through a spectators' link. */
  Display: ComponentType<Kept & { frame: Frame<SystemGame> }>;
}

const found = import.meta.glob<OwnScreens>('../../systems/*/ui/index.ts', { eager: true, import: 'screens' });

export function ownScreens(system: string): OwnScreens | undefined {
  return found[`../../systems/${system}/ui/index.ts`];
}
