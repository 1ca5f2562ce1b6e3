import type { Tally } from '../../../contract/measures.ts';
import type { Content } from '../pack/content.ts';
import type { Event } from '../events.ts';
import { isBlank } from '../options/deck.ts';
import { colouredCards, findUnit, type Board } from '../state.ts';

/** Counts the use of the optional rules and of spells. A report has no line for a rule that was off. */
export function watchOptions(content: Content, tally: Tally): (event: Event, board: Board) => void {
  const { settings, pack, profiles } = content;
  const counted = {
    forcedMarches: settings.forcedMarch,
    sureHits: settings.sureHits,
    blanksGiven: settings.bluff,
    stratagems: settings.stratagems,
    hiddenMarches: settings.terrainInitiative,
    spellsLent: profiles.some(({ gold }) => gold.spells?.length),
  };
  for (const [name, on] of Object.entries(counted)) if (on) tally.add(name, 0);
  const blank = (number: number): boolean => {
    const card = pack.cards[number]!;
    return card.colour !== 'gold' && isBlank(card);
  };

  return (event, board) => {
    switch (event.type) {
      case 'loses':
        if (event.cause === 'marching') tally.add('forcedMarches', 1);
        return;
      case 'sureHits':
        tally.add('sureHits', 1);
        return;
      case 'givenCards':
        if (settings.bluff) tally.add('blanksGiven', event.cards.filter(blank).length);
        return;
      case 'rolls':
        if (settings.bluff)
          tally.share('cardsShown', event.cards.length, colouredCards(findUnit(board, event.unit)!));
        return;
      case 'plays':
        tally.add('stratagems', 1);
        return;
      case 'breaksCover':
        tally.add('hiddenMarches', 1);
        return;
      case 'lends':
        tally.add('spellsLent', 1);
        return;
      case 'spellEnds':
        tally.share('spellsLost', event.fate === 'lost' ? 1 : 0, 1);
        return;
      default:
    }
  };
}
