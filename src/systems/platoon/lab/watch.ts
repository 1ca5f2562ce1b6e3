import type { Tally, Watcher } from '../../../contract/measures.ts';
import { otherSeat, SEATS } from '../../../engine/seats.ts';
import { seatOf, type Content } from '../pack/content.ts';
import { findUnit, type Platoon } from '../state.ts';

/** The run that the author expects to be rare. */
const LONG_RUN = 3;

/** Damage is a man or a vehicle put out of action. */
export function watch(content: Content, tally: Tally): Watcher<Platoon> {
  const { sides, profiles } = content;
  let longest = [0, 0];
  /** In the first turn, before losses can have given either side more dice. */
  const earlyRuns = [0, 0];
  const men = new Map(profiles.map(({ id, kind }) => [id, kind.men]));
  let assailant: string | undefined;
  for (const name of ['pins', 'assaults', 'ambushes']) tally.add(name, 0);

  function closeTurn(): void {
    if (longest.every((run) => run === 0)) return;
    for (const seat of SEATS)
      tally.share('threeInARow', Number(longest[otherSeat(seat)]! >= LONG_RUN), 1, sides[seat]);
    tally.mean('longestRun', Math.max(...longest));
    longest = [0, 0];
  }

  return {
    hear(event, board) {
      switch (event.type) {
        case 'turn':
          closeTurn();
          break;
        case 'draws': {
          const seat = seatOf(content, event.side);
          longest[seat] = Math.max(longest[seat]!, event.run);
          if (board.turn === 1 && event.run === LONG_RUN) earlyRuns[seat]!++;
          tally.goesFirst(event.side);
          break;
        }
        case 'orderTest':
          tally.share('ordersFailed', Number(event.result !== 'obeys'), 1);
          break;
        case 'pinned':
          tally.add('pins', event.pins);
          break;
        case 'ambushes':
          tally.add('ambushes', 1);
          break;
        case 'fires':
          tally.fights(sides[findUnit(board, event.unit)!.seat]!, findUnit(board, event.target)!);
          break;
        case 'assaults':
          assailant = event.unit;
          tally.add('assaults', 1);
          break;
        case 'loses':
          men.set(event.unit, event.left);
          tally.harms(event.by, event.unit, event.men);
          break;
        case 'removed':
          if (event.fate === 'overrun') tally.share('assaultsWon', Number(event.by === assailant), 1);
          tally.harms(event.by, event.unit, men.get(event.unit)!);
          tally.falls(event.unit, board.lost.at(-1));
          break;
        default:
      }
    },
    end(_, { winner }) {
      closeTurn();
      const [first, second] = earlyRuns as [number, number];
      if (first !== second && winner !== null)
        tally.share('luckierWins', Number(winner === sides[first > second ? 0 : 1]), 1);
    },
  };
}
