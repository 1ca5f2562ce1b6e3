import { DYES } from '../../../contract/art/pigments.ts';
import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { ChargePack } from '../pack/schema.ts';
import { reference } from './reference.ts';
import { roster } from './roster.ts';
import { troopCard } from './unit-card.ts';

function printed(pack: ChargePack, id: string, livery: string, words: Words): PrintedCard {
  return { id, table: 'troops', front: (stock) => troopCard(pack, pack.troops[id]!, livery, words, stock) };
}

export const printing: Printing<ChargePack, Content> = {
  cards: (pack, words: Words) => Object.keys(pack.troops).map((id) => printed(pack, id, DYES.red, words)),
  scenarioCards: ({ pack, hosts }, words: Words) =>
    hosts.flatMap(({ entry, profiles }) =>
      [...new Set(profiles.map(({ troop }) => troop))].map((id) => ({
        ...printed(pack, id, entry.colour, words),
        group: words.read(entry.name),
      })),
    ),
  roster,
  reference,
};
