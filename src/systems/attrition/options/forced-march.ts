import type { Deed } from '../deeds.ts';
import { giveUp } from '../discards.ts';
import { colouredCards } from '../state.ts';

export const FORCE_MARCH = 'forceMarch';

/** A25: a card for one more move. A unit may not give up its last coloured card, which would rout it (A22). */
export const forcedMarch: Deed = {
  verb: FORCE_MARCH,
  open: ({ settings }, { active }, unit) =>
    settings.forcedMarch && (active!.forced ?? 0) < settings.forcedMoves && colouredCards(unit) > 1,
  actions: () => [FORCE_MARCH],
  refusal: (_content, _view, _unit, { target }) =>
    target === null ? null : { reason: 'notOffered', rule: 'A25' },
  perform(umpire, unit) {
    const active = umpire.state.board.active!;
    giveUp(umpire, unit, 1, 'marching');
    active.forced = (active.forced ?? 0) + 1;
    active.movesLeft++;
  },
};
