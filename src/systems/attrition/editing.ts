import type { Editing } from '../../contract/editing.ts';
import { choiceOf, listedArmy } from '../../contract/listed-army.ts';
import { INCH } from '../../field/length.ts';
import { deployedBody } from './content.ts';
import type { AttritionPack, UnitEntry } from './pack.ts';

const QUALITY = { en: 'Quality', fr: 'Qualité' };

/** The quality that a new unit takes: the middle rank. */
function usualQuality({ qualities }: AttritionPack): string | undefined {
  const ranked = Object.keys(qualities).sort((a, b) => qualities[a]!.rank - qualities[b]!.rank);
  return ranked[Math.floor(ranked.length / 2)];
}

export const editing: Editing<AttritionPack> = {
  unit: { length: INCH, symbol: '″' },
  army(draft, seat) {
    const { cards, qualities, scenarios } = draft.pack;
    const quality = usualQuality(draft.pack);
    const costOf = (id = ''): number => qualities[id]?.cost ?? 0;
    return listedArmy<UnitEntry>(draft, seat, {
      sides: scenarios[draft.scenario]!.sides.map(({ units }) => units),
      troops: Object.entries(cards).flatMap(([id, card]) =>
        card.colour === 'gold'
          ? { id, name: card.name, cost: card.cost + costOf(quality), entry: { card: Number(id), quality } }
          : [],
      ),
      describe(entry, path) {
        const gold = cards[entry.card];
        const decisions = [choiceOf(QUALITY, [...path, 'quality'], entry.quality, qualities)];
        if (gold?.colour !== 'gold')
          return { name: { en: `Card ${entry.card}`, fr: `Carte ${entry.card}` }, decisions };
        const figures = { look: gold.look, files: gold.look.mount === 'none' ? 4 : 3, ranks: 2 };
        return {
          name: entry.name ?? gold.name,
          cost: gold.cost + costOf(entry.quality),
          decisions,
          piece: { body: deployedBody(gold, entry), figures },
        };
      },
    });
  },
};
