import { freshId } from '../../../content/fresh-id.ts';
import type { Editing, Template } from '../../../contract/editing.ts';
import { choiceOf, listedArmy, pointsLimit } from '../../../contract/listed-army.ts';
import { INCH } from '../../../field/length.ts';
import { figuresOf } from '../bases.ts';
import { deployedBody } from './content.ts';
import { costOf, FIRST_UNIT_NUMBER, MOST_POINTS, type AttritionPack, type UnitEntry } from './schema.ts';

const QUALITY_COLOURS = ['green', 'green', 'blue', 'red'];
const QUALITY = { en: 'Quality', fr: 'Qualité' };

/** The quality that a new unit takes: the middle rank. */
function usualQuality({ qualities }: AttritionPack): string | undefined {
  const ranked = Object.keys(qualities).sort((a, b) => qualities[a]!.rank - qualities[b]!.rank);
  return ranked[Math.floor(ranked.length / 2)];
}

function freeNumbers({ cards }: AttritionPack, from: number, count: number): number[] {
  const numbers = [];
  for (let number = from; numbers.length < count; number++) if (!cards[number]) numbers.push(number);
  return numbers;
}

/** A3, A4: only quality and command cards are numbered under 100. A user's start clear of those that a later release may ship. */
const FIRST_OWN = { quality: 40, command: 60, gold: 501, companion: 601 };

const templates: Template<AttritionPack>[] = [
  {
    table: 'cards',
    name: { en: 'New unit', fr: 'Nouvelle unité' },
    make(pack, name) {
      const [gold] = freeNumbers(pack, FIRST_OWN.gold, 1);
      const companions = freeNumbers(pack, Math.max(FIRST_OWN.companion, gold! + 1), 2);
      return [
        [String(gold), { name, colour: 'gold', moves: '2x4', companions, cost: 15 }],
        [
          String(companions[0]),
          { name: { en: 'Resolve', fr: 'Résolution' }, colour: 'green', melee: 2, morale: 3 },
        ],
        [String(companions[1]), { name: { en: 'Arms', fr: 'Armes' }, colour: 'blue', melee: 3, morale: 2 }],
      ];
    },
  },
  {
    table: 'cards',
    name: { en: 'New command card', fr: 'Nouvelle carte de commandement' },
    make: (pack, name) => [
      [
        String(freeNumbers(pack, FIRST_OWN.command, 1)[0]),
        { name, colour: 'green', shoot: 1, melee: 1, morale: 2 },
      ],
    ],
  },
  {
    table: 'qualities',
    name: { en: 'New quality', fr: 'Nouvelle qualité' },
    make: ({ qualities }, name) => [[freshId(name, Object.keys(qualities)), { name, rank: 3, cost: 10 }]],
    also: (pack, quality, name) =>
      freeNumbers(pack, FIRST_OWN.quality, QUALITY_COLOURS.length).map((number, index) => ({
        path: ['cards', String(number)],
        value: { name, colour: QUALITY_COLOURS[index], shoot: 1, melee: 2, morale: 2, copies: 4, quality },
      })),
  },
];

export const editing: Editing<AttritionPack> = {
  unit: { length: INCH, symbol: '″' },
  templates,
  // A7: a command card is in every battle's deck.
  onlyByName: (table, key) =>
    table === 'qualities' || (table === 'cards' && Number(key) >= FIRST_UNIT_NUMBER),
  objectiveRadius: ({ settings }) => Number(settings.objectiveRadius) * INCH,
  army(draft, seat) {
    const { cards, qualities, scenarios } = draft.pack;
    const quality = usualQuality(draft.pack) ?? '';
    const { sides, points } = scenarios[draft.scenario]!;
    const sheet = listedArmy<UnitEntry>(draft, seat, {
      sides: sides.map(({ units }) => units),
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
    });
    return {
      ...sheet,
      decisions: [pointsLimit(['scenarios', draft.scenario, 'points'], points, MOST_POINTS)],
    };
  },
};
