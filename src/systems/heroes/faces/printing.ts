import { titledBack } from '../../../contract/cards/titled-back.ts';
import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import type { Content } from '../pack/content.ts';
import type { HeroesWords } from '../messages/index.ts';
import type { HeroesPack, Opportunity } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { GENRES } from '../terms.ts';
import { battleSheet } from './sheets.ts';
import { opportunityCard } from './opportunity-card.ts';
import { reference } from './reference.ts';

function printed(id: string, opportunity: Opportunity, settings: Settings, words: HeroesWords): PrintedCard {
  return {
    id,
    table: 'opportunities',
    front: (stock) => opportunityCard(opportunity, settings, words, stock),
    // One back for all, so that a card lying face down gives nothing away.
    back: (stock) => titledBack(words.say('card.opportunity'), 'red', stock),
  };
}

export const printing: Printing<HeroesPack, Content> = {
  cards: (pack, words) =>
    Object.entries(pack.opportunities).map(([id, opportunity]) => ({
      ...printed(id, opportunity, pack.settings as Settings, words),
      group: words.read(GENRES[opportunity.genre]),
    })),
  scenarioCards: ({ prepared, opportunities, settings }, words) =>
    prepared.map((id) => printed(id, opportunities[id]!, settings, words)),
  // The battle sheet has both armies and the party.
  roster: () => [],
  reference,
  sheets: (content, words) => [battleSheet(content, words)],
};
