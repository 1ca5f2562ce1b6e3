import { liveryOf } from '../../../contract/cards/face-names.ts';
import { titledBack } from '../../../contract/cards/titled-back.ts';
import { cardForSide } from '../../../contract/paper/unit-cards.ts';
import type { PrintedCard, Printing } from '../../../contract/printing.ts';
import { summarise } from '../../../contract/summary.ts';
import type { Content } from '../pack/content.ts';
import type { Words } from '../messages/index.ts';
import type { Army, MagelordPack } from '../pack/schema.ts';
import { powerCard } from './power-card.ts';
import { needsOf, roster } from './roster.ts';
import { figureCard } from './unit-card.ts';
import { REFERENCE } from './reference.ts';

function figure(pack: MagelordPack, id: string, words: Words, army?: Army): PrintedCard {
  const entry = pack.figures[id]!;
  return {
    id,
    table: 'figures',
    group: words.read(pack.factions[entry.faction]!.name),
    front: (stock) => figureCard(pack, entry, liveryOf(army), words, stock),
  };
}

function power(pack: MagelordPack, id: string, words: Words, army?: Army): PrintedCard {
  return {
    id,
    table: 'powers',
    group: army ? words.read(army.name) : words.say('fact.powers'),
    front: (stock) => powerCard(pack, pack.powers[id]!, words, stock),
    back: (stock) => titledBack(words.say('card.power'), 'red', stock),
  };
}

export const printing: Printing<MagelordPack, Content> = {
  cards: (pack, words: Words) => [
    ...Object.keys(pack.figures).map((id) => figure(pack, id, words)),
    ...Object.keys(pack.powers).map((id) => power(pack, id, words)),
  ],
  scenarioCards: ({ pack, scenario }, words: Words) =>
    scenario.sides.flatMap((army) => {
      const { fielded, powers, summoned } = needsOf(pack, army);
      return [
        ...[...new Set([...fielded, ...summoned])].map((id) =>
          cardForSide(figure(pack, id, words, army), army, words),
        ),
        ...powers.map((id) => power(pack, id, words, army)),
      ];
    }),
  roster,
  reference: ({ settings }, words) => summarise(REFERENCE, settings, words.language),
};
