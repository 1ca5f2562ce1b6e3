import { liveryOf } from '../../../contract/cards/face-names.ts';
import { fieldedCards } from '../../../contract/paper/unit-cards.ts';
import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Force, SabrePack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';
import { REFERENCE } from './reference.ts';
import { roster } from './roster.ts';
import { counters } from './sheets.ts';
import { unitCard, type Reader } from './unit-card.ts';

function printed(reader: Reader, id: string, force?: Force): PrintedCard {
  const { pack, words } = reader;
  const entry = pack.units[id]!;
  return {
    id,
    table: 'units',
    group: words.read(pack.lists[entry.list]!.name),
    front: (stock) => unitCard(reader, entry, liveryOf(force), stock),
  };
}

export const printing: Printing<SabrePack, Content> = {
  cards: (pack, words: Words) =>
    Object.keys(pack.units).map((id) => printed({ pack, settings: pack.settings as Settings, words }, id)),
  scenarioCards: ({ pack, settings, scenario }, words: Words) =>
    fieldedCards(scenario.sides, words, (id, force) => printed({ pack, settings, words }, id, force)),
  roster,
  reference: ({ settings }, words) => summarise(REFERENCE, settings, words.language),
  sheets: counters,
};
