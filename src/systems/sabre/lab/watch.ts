import type { Tally, Watcher } from '../../../contract/measures.ts';
import { sum } from '../../../dice/chance.ts';
import { SEATS } from '../../../engine/seats.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import type { Event, Term } from '../events.ts';
import { findUnit, type Board, type Sabre } from '../state.ts';

function part(terms: readonly Term[], cause: string): number {
  return terms.find((term) => 'cause' in term && term.cause === cause)?.add ?? 0;
}

export function watch(content: Content, tally: Tally): Watcher<Sabre> {
  const sideOf = (id: string): string => content.sides[profileOf(content, id).seat]!;
  for (const name of ['charges', 'counterCharges', 'fellShort', 'flights']) tally.add(name, 0);
  let spent = [0, 0];

  function closeTurn(): void {
    for (const seat of SEATS) tally.mean('spent', spent[seat]!, content.sides[seat]);
    spent = [0, 0];
  }

  /** The author's question: the smaller side dealt more wounds. Did it win? */
  function weigh({ units, scores, terms }: Extract<Event, { type: 'result' }>, board: Board): void {
    const bases = units.map((ids) => sum(ids.map((id) => findUnit(board, id)?.bases ?? 0)));
    const decided = scores[0] > scores[1];
    for (const place of SEATS) {
      const won = decided && place === 0;
      tally.share('meleesWon', Number(won), 1, sideOf(units[place][0]!));
      if (
        bases[place]! < bases[1 - place]! &&
        part(terms[place], 'wounds') > part(terms[1 - place]!, 'wounds')
      )
        tally.share('edgeCancelled', Number(!won), 1);
    }
  }

  return {
    hear(event, { board }) {
      switch (event.type) {
        case 'turn':
          if (event.turn > 1) closeTurn();
          break;
        case 'bids':
          tally.mean('bid', event.points, event.side);
          break;
        case 'leads':
          tally.goesFirst(content.sides[board.first]!);
          break;
        case 'orders':
          spent[seatOf(content, event.side)]! += event.cost;
          break;
        case 'charges':
        case 'counterCharges':
          tally.add(event.type, 1);
          break;
        case 'tests':
          if (event.trial === 'charge') tally.add('fellShort', 1);
          break;
        case 'fires':
        case 'strikes':
          tally.fights(sideOf(event.unit), findUnit(board, event.target)!);
          tally.harms(event.unit, event.target, event.wounds);
          break;
        case 'result':
          weigh(event, board);
          break;
        case 'shaken':
          if (event.nerve === 'fleeing') tally.add('flights', 1);
          break;
        case 'removed':
          tally.falls(event.unit, event.at);
          break;
        case 'arrives':
          tally.mean('arrivalTurn', board.turn);
          break;
        default:
      }
    },
    end: closeTurn,
  };
}
