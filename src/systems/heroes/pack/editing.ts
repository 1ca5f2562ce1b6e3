import { freshId } from '../../../content/fresh-id.ts';
import { NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Editing, ItemForm, Template } from '../../../contract/editing.ts';
import type { Text } from '../../../text/language.ts';
import { lossTable } from '../loss-table.ts';
import type { HeroesPack } from './schema.ts';
import { FIGURES, LADDER, MORALES, RANGES, TEMPERS, TROOPS, type Range } from '../terms.ts';

function count(field: string, name: Text, [least, most]: Range, usual?: number): Column {
  return { field, name, kind: 'whole', least, most, default: usual };
}

function choice(field: string, name: Text, choices: Readonly<Record<string, Text>>, usual?: string): Column {
  return { field, name, kind: 'choice', choices, default: usual };
}

/** H3: no army starts broken. */
const STARTING_MORALES = Object.fromEntries(LADDER.slice(1).map((step) => [step, MORALES[step]]));

const side: Column[] = [
  count('size', { en: 'size', fr: 'taille' }, RANGES.size, 5),
  choice('morale', { en: 'morale', fr: 'moral' }, STARTING_MORALES, 'trained'),
  choice('troops', { en: 'troops', fr: 'troupes' }, TROOPS, 'humans'),
  { field: 'general', name: { en: 'general', fr: 'général' }, kind: 'text' },
  count('artOfWar', { en: 'Art of War', fr: 'Art de la guerre' }, RANGES.skill),
  choice('temper', { en: 'temper', fr: 'tempérament' }, TEMPERS, 'steady'),
  count('difficulty', { en: 'difficulty', fr: 'difficulté' }, RANGES.difficulty),
  count('walls', { en: 'walls', fr: 'murs' }, RANGES.walls, 0),
  count('supplies', { en: 'days of supplies', fr: 'jours de vivres' }, RANGES.supplies),
  { field: 'tireless', name: { en: 'tireless', fr: 'infatigable' }, kind: 'switch', default: false },
];

const character: ItemForm<HeroesPack> = {
  add: { en: 'Add a character', fr: 'Ajouter un personnage' },
  blank: () => ({ name: { en: 'Newcomer', fr: 'Recrue' }, sense: 2 }),
  fields: [
    NAME_COLUMN,
    count('sense', { en: 'Battle Sense', fr: 'Sens des batailles' }, RANGES.skill),
    count('health', { en: 'health', fr: 'santé' }, RANGES.health),
    choice('figure', { en: 'figure', fr: 'figurine' }, FIGURES),
    { field: 'armour', name: { en: 'heavy armour', fr: 'armure lourde' }, kind: 'switch', default: false },
  ],
};

const newOpportunity: Template<HeroesPack> = {
  table: 'opportunities',
  name: { en: 'New opportunity', fr: 'Nouvelle opportunité' },
  make: ({ opportunities }, name) => [
    [freshId(name, Object.keys(opportunities)), { name, objective: name, score: 1 }],
  ],
};

export const editing: Editing<HeroesPack> = {
  fields: {
    side,
    scenario: [
      { field: 'party', name: { en: 'the party', fr: 'le groupe' }, kind: 'nested' },
      {
        field: 'opportunities',
        name: { en: 'prepared opportunities', fr: 'opportunités préparées' },
        kind: 'references',
        to: 'opportunities',
        most: RANGES.prepared[1],
      },
    ],
  },
  items: { 'scenarios.party': character },
  templates: [newOpportunity],
  ruleTables: (pack) => [lossTable(pack)],
  onlyByName: (table) => table === 'opportunities',
};
