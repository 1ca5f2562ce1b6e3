import { IN_INCHES, type Editing, type Template } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { INCH } from '../../../field/length.ts';
import { army } from './army-editing.ts';
import { FIRST_UNIT_NUMBER, type AttritionPack } from './schema.ts';

const QUALITY_COLOURS = ['green', 'green', 'blue', 'red'];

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
    ...newEntry<AttritionPack>('qualities', { en: 'New quality', fr: 'Nouvelle qualité' }, () => ({
      rank: 3,
      cost: 10,
    })),
    also: (pack, quality, name) =>
      freeNumbers(pack, FIRST_OWN.quality, QUALITY_COLOURS.length).map((number, index) => ({
        path: ['cards', String(number)],
        value: { name, colour: QUALITY_COLOURS[index], shoot: 1, melee: 2, morale: 2, copies: 4, quality },
      })),
  },
];

export const editing: Editing<AttritionPack> = {
  unit: IN_INCHES,
  templates,
  // A7: a command card is in every battle's deck.
  onlyByName: (table, key) =>
    table === 'qualities' || (table === 'cards' && Number(key) >= FIRST_UNIT_NUMBER),
  objectiveRadius: ({ settings }) => Number(settings.objectiveRadius) * INCH,
  army,
};
