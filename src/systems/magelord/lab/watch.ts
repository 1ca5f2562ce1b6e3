import { rowOfFigure } from '../../../contract/lab/rows.ts';
import type { Tally, Watcher } from '../../../contract/measures.ts';
import type { Content } from '../pack/content.ts';
import { findFigure, type Magelord } from '../state.ts';

/** Damage is Life lost. Summoned figures have no row. */
export function watch(content: Content, tally: Tally): Watcher<Magelord> {
  const { sides, names } = content;
  const rowOf = (id: string | null): string | null => rowOfFigure(names, id);
  let opener: string | undefined;
  let firstBlood: string | undefined;
  for (const name of ['powers', 'stumbles']) tally.add(name, 0);

  return {
    hear(event, board) {
      const playing = sides[board.playing]!;
      switch (event.type) {
        case 'goesFirst':
          opener = event.side;
          tally.goesFirst(event.side);
          break;
        case 'commands':
          tally.share('astray', 0, event.figures, playing);
          tally.share('relayed', event.relayed, event.figures, playing);
          break;
        case 'astray':
          tally.share('astray', 1, 0, playing);
          break;
        case 'stumbles':
          tally.add('stumbles', Number(event.hurt));
          break;
        case 'casts':
          tally.add('powers', Number(event.works));
          break;
        case 'attacks':
          tally.share('hits', Number(event.hit), 1);
          tally.fights(sides[findFigure(board, event.figure)!.seat]!, findFigure(board, event.target)!);
          break;
        case 'loses':
          tally.harms(rowOf(event.by), rowOf(event.figure), event.life);
          break;
        case 'removed': {
          const row = rowOf(event.figure);
          if (row !== null) tally.falls(row, board.lost.at(-1));
          if (row !== null) firstBlood ??= sides[1 - board.lost.at(-1)!.seat];
          break;
        }
        default:
      }
    },
    end(_, { winner, reason }) {
      tally.share('mageSlain', Number(reason === 'mageSlain'), 1);
      if (winner === null) return;
      tally.share('openerWins', Number(winner === opener), 1);
      if (firstBlood) tally.share('firstBloodWins', Number(winner === firstBlood), 1);
    },
  };
}
