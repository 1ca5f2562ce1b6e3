import { useEffect } from 'react';
import { Store } from './store.ts';

export interface InHand {
  /** A shipped pack's id. */
  game?: string;
  /** The id of the project of that game that was left open. */
  project?: string | undefined;
}

/** What the reader last looked at, so that the other sections open on the same game. */
export const inHand = new Store<InHand>({});

/** For a page about one game. Looking up its rules leaves a project open; turning to another game does not. */
export function useGameInHand(game: string | undefined): void {
  useEffect(() => {
    if (game !== undefined && game !== inHand.get().game) inHand.set({ game });
  }, [game]);
}

/** For the Workshop, which shows one project of a game, or none. */
export function useProjectInHand(game: string | undefined, project?: string): void {
  useEffect(() => {
    if (game !== undefined) inHand.set({ game, project });
  }, [game, project]);
}
