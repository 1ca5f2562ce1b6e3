import { rowOfFigure } from '../../../contract/lab/rows.ts';
import type { Tally, Watcher } from '../../../contract/measures.ts';
import { profileOf, type Content } from '../pack/content.ts';
import { findFigure, type Board, type Warband } from '../state.ts';

/** Damage is a figure knocked down, drained or killed. Summoned figures have no row. */
export function watch(content: Content, tally: Tally): Watcher<Warband> {
  const rowOf = (id: string): string | null => rowOfFigure(content.names, id);
  const isCaster = (board: Board, id: string): boolean => {
    const figure = findFigure(board, id);
    return figure !== undefined && profileOf(content, figure).level > 0;
  };
  /** The caster that is acting, until it moves. */
  let standingStill: string | undefined;
  tally.add('spells', 0);

  return {
    hear(event, { board }) {
      switch (event.type) {
        case 'goesFirst':
          tally.goesFirst(event.side);
          return;
        case 'turn':
          tally.share('turnovers', 0, 1, event.side);
          return;
        case 'turnover':
          tally.share('turnovers', 1, 0, event.side);
          return;
        case 'activates':
          standingStill =
            event.group.length === 0 && isCaster(board, event.figure) ? event.figure : undefined;
          if (standingStill) tally.share('castersMoving', 0, 1);
          return;
        case 'moves':
          if (event.figure !== standingStill) return;
          standingStill = undefined;
          tally.share('castersMoving', 1, 0);
          return;
        case 'casts':
          tally.add('spells', 1);
          tally.mean('power', event.power);
          return;
        case 'clash': {
          const [attacker, defender] = [event.attacker.figure, event.defender.figure];
          const [from, at] = [findFigure(board, attacker), findFigure(board, defender)];
          if (from && at) tally.fights(from.side, at);
          if (event.loser === null || event.fate === 'recoils') return;
          tally.harms(rowOf(event.loser === attacker ? defender : attacker), rowOf(event.loser), 1);
          return;
        }
        case 'removed': {
          const row = rowOf(event.figure);
          if (row !== null) tally.falls(row, board.lost.at(-1));
          return;
        }
        default:
      }
    },
  };
}
