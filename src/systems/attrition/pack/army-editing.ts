import type { Path } from '../../../content/source.ts';
import { choiceOf, numberOf } from '../../../contract/decisions.ts';
import type { ArmySheet, Decision, Draft } from '../../../contract/editing.ts';
import { listedArmy } from '../../../contract/listed-army.ts';
import { figuresOf } from '../bases.ts';
import { deployedBody } from './content.ts';
import { costOf, MOST_POINTS, type AttritionPack, type UnitEntry } from './schema.ts';

const QUALITY = { en: 'Quality', fr: 'Qualité' };
const LIMIT = { en: 'Limit (0 for none)', fr: 'Limite (0 : aucune)' };

/** The quality that a new unit takes: the middle rank. */
function usualQuality({ qualities }: AttritionPack): string | undefined {
  const ranked = Object.keys(qualities).sort((a, b) => qualities[a]!.rank - qualities[b]!.rank);
  return ranked[Math.floor(ranked.length / 2)];
}

/** The most that each army may cost. Nought stands for no limit. */
function pointsLimit(path: Path, points = 0): Decision {
  return {
    ...numberOf(LIMIT, path, points, 0, MOST_POINTS),
    set: (limit: number) => [{ path, value: limit || undefined }],
  };
}

export function army(draft: Draft<AttritionPack>, seat: number): ArmySheet {
  const { cards, qualities, scenarios } = draft.pack;
  const quality = usualQuality(draft.pack) ?? '';
  const { sides, points } = scenarios[draft.scenario]!;
  return listedArmy<UnitEntry>(draft, seat, {
    sides,
    mostPoints: points,
    troops: Object.entries(cards).flatMap(([id, card]) =>
      card.colour === 'gold'
        ? {
            id,
            name: card.name,
            cost: costOf(draft.pack, { card: Number(id), quality }),
            entry: { card: Number(id), quality },
          }
        : [],
    ),
    describe(entry, path) {
      const gold = cards[entry.card];
      const decisions = [choiceOf(QUALITY, [...path, 'quality'], entry.quality, qualities)];
      if (gold?.colour !== 'gold')
        return { name: { en: `Card ${entry.card}`, fr: `Carte ${entry.card}` }, decisions };
      const figures = figuresOf(draft.pack, gold);
      return {
        name: entry.name ?? gold.name,
        cost: costOf(draft.pack, entry),
        decisions,
        piece: { body: deployedBody(gold, entry), figures },
      };
    },
    decisions: [pointsLimit(['scenarios', draft.scenario, 'points'], points)],
  });
}
