import { column, NAME_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Editing, ItemForm } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { lossTable } from './loss-editing.ts';
import { FIGURES, LADDER, MORALES, RANGES, TEMPERS, TROOPS } from '../terms.ts';
import { USUAL_SIZE, type HeroesPack } from './schema.ts';

/** H3: no army starts broken. */
const STARTING_MORALES = Object.fromEntries(LADDER.slice(1).map((step) => [step, MORALES[step]]));

const side: Column[] = [
  column.whole('size', { en: 'size', fr: 'taille' }, RANGES.size, { default: USUAL_SIZE }),
  column.choice('morale', { en: 'morale', fr: 'moral' }, STARTING_MORALES, { default: 'trained' }),
  column.choice('troops', { en: 'troops', fr: 'troupes' }, TROOPS, { default: 'humans' }),
  column.text('general', { en: 'general', fr: 'général' }),
  column.whole('artOfWar', { en: 'Art of War', fr: 'Art de la guerre' }, RANGES.skill, {
    follows: { setting: 'usualSkill' },
  }),
  column.choice('temper', { en: 'temper', fr: 'tempérament' }, TEMPERS, { default: 'steady' }),
  column.whole('difficulty', { en: 'difficulty', fr: 'difficulté' }, RANGES.difficulty, {
    follows: { setting: 'difficulty' },
  }),
  column.whole('walls', { en: 'walls', fr: 'murs' }, RANGES.walls, { default: 0 }),
  column.whole('supplies', { en: 'days of supplies', fr: 'jours de vivres' }, RANGES.supplies),
  column.switch('tireless', { en: 'tireless', fr: 'infatigable' }),
];

const character: ItemForm<HeroesPack> = {
  add: { en: 'Add a character', fr: 'Ajouter un personnage' },
  blank: () => ({ name: { en: 'Newcomer', fr: 'Recrue' }, sense: 2 }),
  fields: [
    NAME_COLUMN,
    column.whole('sense', { en: 'Battle Sense', fr: 'Sens des batailles' }, RANGES.skill),
    column.whole('health', { en: 'health', fr: 'santé' }, RANGES.health),
    column.choice('figure', { en: 'figure', fr: 'figurine' }, FIGURES),
    column.switch('armour', { en: 'heavy armour', fr: 'armure lourde' }),
  ],
};

const newOpportunity = newEntry<HeroesPack>(
  'opportunities',
  { en: 'New opportunity', fr: 'Nouvelle opportunité' },
  (_, name) => ({ objective: name, score: 1 }),
);

export const editing: Editing<HeroesPack> = {
  fields: {
    side,
    scenario: [
      column.nested('party', { en: 'the party', fr: 'le groupe' }),
      column.references(
        'opportunities',
        { en: 'prepared opportunities', fr: 'opportunités préparées' },
        'opportunities',
        RANGES.prepared[1],
      ),
    ],
  },
  items: { 'scenarios.party': character },
  templates: [newOpportunity],
  ruleTables: (pack) => [lossTable(pack)],
  onlyByName: (table) => table === 'opportunities',
};
