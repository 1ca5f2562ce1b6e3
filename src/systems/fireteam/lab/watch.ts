import type { Tally, Watcher } from '../../../contract/measures.ts';
import type { Content } from '../pack/content.ts';
import { findFigure, type Fireteam } from '../state.ts';

/** Damage is a figure killed or routed. */
export function watch({ sides, profiles, settings }: Content, tally: Tally): Watcher<Fireteam> {
  const sideOf = new Map(profiles.map(({ id, seat }) => [id, sides[seat]!]));
  tally.add('reactions', 0);
  if (settings.edition === 3) tally.add('suppression', 0);
  return {
    hear(event, board) {
      switch (event.type) {
        case 'leads':
          tally.goesFirst(event.side);
          break;
        case 'reacts':
          tally.add('reactions', 1);
          break;
        case 'alertTest':
          tally.share('alertTests', Number(event.passed), 1);
          break;
        case 'suppresses':
          tally.add('suppression', Number(event.suppressed));
          break;
        case 'attacks': {
          const astray = event.handicap !== 'none';
          tally.fights(sideOf.get(event.unit)!, findFigure(board, event.target)!);
          tally.share('supported', Number(event.supporters.length > 0), 1);
          tally.share('uncontrolled', Number(astray), 1);
          tally.share(astray ? 'uncontrolledKills' : 'controlledKills', Number(event.killed), 1);
          if (event.killed) tally.share('reactionKills', Number(event.reacting), 1);
          break;
        }
        case 'falls':
          tally.harms(event.by, event.unit, 1);
          if (event.left === 0) tally.falls(event.unit, board.lost.at(-1));
          break;
        default:
      }
    },
  };
}
