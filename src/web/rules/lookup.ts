import { createContext, use } from 'react';
import type { Presenter } from '../../contract/presenter.ts';
import type { SceneCard } from '../../contract/scene.ts';
import type { SystemGame } from '../../contract/system.ts';

/** Something to read without leaving the page. */
export type Lookup =
  | { kind: 'rule'; rule: string }
  | { kind: 'book' }
  | { kind: 'cards'; title: string; cards: readonly SceneCard[] };

export const LookupContext = createContext<((lookup: Lookup) => void) | null>(null);
export const PresenterContext = createContext<Presenter<SystemGame> | null>(null);

export function useLookup(): (lookup: Lookup) => void {
  return use(LookupContext)!;
}

export function usePresenter(): Presenter<SystemGame> {
  return use(PresenterContext)!;
}
