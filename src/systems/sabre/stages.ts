import type { Umpire } from './state.ts';
import type { Stage } from './terms.ts';

/** B7: opens a step of the combat phase. One in which nothing happens is passed over in silence. */
export function announce(umpire: Umpire, stage: Stage): void {
  umpire.state.board.phase = stage;
  umpire.tell({ type: 'stage', stage });
}
