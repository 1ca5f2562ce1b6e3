import { EFFECTS_COLUMN, ID_COLUMN, NAME_COLUMN, SUMMARY_COLUMN } from '../../../content/sheets/columns.ts';
import type { Column, Sheet, Sheets } from '../../../content/sheets/sheet.ts';
import { lookChoices, lookColumn } from '../../../contract/look-columns.ts';
import {
  BODIES,
  FANTASY_HEADS,
  FANTASY_MOUNTS,
  FANTASY_WEAPONS,
  SHIELDS,
  WEATHER_LOOKS,
} from '../../../contract/look.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { MOST_POWER, SPELLS_IN_A_LIST, type Kind, type SpellType } from '../magic/spell.ts';

const TYPE_NAMES: Record<SpellType, Text> = {
  attack: { en: 'attack', fr: 'attaque' },
  debuff: { en: 'debuff', fr: 'affaiblissement' },
  buff: { en: 'buff', fr: 'renforcement' },
  control: { en: 'control', fr: 'contrôle' },
};

const KIND_NAMES: Record<Kind, Text> = {
  living: { en: 'living', fr: 'vivants' },
  undead: { en: 'undead', fr: 'morts-vivants' },
  artificial: { en: 'artificial', fr: 'artificiels' },
  animal: { en: 'animal', fr: 'animaux' },
};

const SPELLS = {
  field: 'spells',
  name: { en: 'spells', fr: 'sorts' },
  kind: 'references',
  to: 'spells',
} as const;

function toggle(field: string, name: Text): Column {
  return { field, name, kind: 'switch', default: false };
}

function sheet(name: Text, columns: readonly Column[]): Sheet {
  return { name, key: ID_COLUMN, columns: [NAME_COLUMN, ...columns] };
}

export const sheets: Sheets = {
  figures: sheet({ en: 'Figures', fr: 'Figurines' }, [
    {
      field: 'quality',
      name: { en: 'quality', fr: 'qualité' },
      also: ['Q'],
      kind: 'whole',
      least: 2,
      most: 6,
      required: true,
    },
    {
      field: 'combat',
      name: { en: 'combat', fr: 'combat' },
      also: ['C'],
      kind: 'whole',
      least: 0,
      most: 6,
      required: true,
    },
    {
      field: 'rules',
      name: { en: 'special rules', fr: 'règles spéciales' },
      also: ['règles'],
      kind: 'references',
      to: 'abilities',
      most: 8,
      implied: true,
    },
    { field: 'cost', name: { en: 'fixed cost', fr: 'coût imposé' }, kind: 'whole', least: 1, most: 1000 },
    {
      field: 'base',
      name: { en: 'base', fr: 'socle' },
      kind: 'length',
      unit: CENTIMETRE,
      least: 1.5,
      most: 8,
      default: 2.5,
    },
    toggle('summoned', { en: 'summoned', fr: 'invoquée' }),
    lookColumn('body', BODIES, 'human'),
    lookColumn('mount', FANTASY_MOUNTS, 'none'),
    lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
    lookColumn('shield', SHIELDS, 'none'),
    lookColumn('head', FANTASY_HEADS, 'bare'),
  ]),
  bands: sheet({ en: 'Bands', fr: 'Bandes' }, [
    SUMMARY_COLUMN,
    { field: 'figures', name: { en: 'figures', fr: 'figurines' }, kind: 'nested', required: true },
    {
      field: 'pool',
      name: { en: 'summoning pool', fr: 'réserve d’invocation' },
      kind: 'whole',
      least: 0,
      most: 1000,
      default: 0,
    },
  ]),
  abilities: sheet({ en: 'Special rules', fr: 'Règles spéciales' }, [
    {
      field: 'cost',
      name: { en: 'cost', fr: 'coût' },
      kind: 'whole',
      least: -100,
      most: 100,
      required: true,
    },
    toggle('personality', { en: 'personality', fr: 'personnalité' }),
    EFFECTS_COLUMN,
    {
      field: 'level',
      name: { en: 'caster level', fr: 'niveau de magie' },
      kind: 'whole',
      least: 0,
      most: MOST_POWER,
      default: 0,
    },
    { ...SPELLS, most: 6 },
    toggle('studies', { en: 'studies a list', fr: 'étudie une liste' }),
  ]),
  spells: sheet({ en: 'Spells', fr: 'Sorts' }, [
    { field: 'type', name: { en: 'type', fr: 'type' }, kind: 'choice', choices: TYPE_NAMES, required: true },
    { ...EFFECTS_COLUMN, required: true },
    { field: 'only', name: { en: 'only on', fr: 'seulement sur' }, kind: 'choice', choices: KIND_NAMES },
    {
      field: 'targets',
      name: { en: 'most targets', fr: 'cibles au plus' },
      also: ['cibles'],
      kind: 'whole',
      least: 1,
      most: MOST_POWER,
      default: MOST_POWER,
    },
    { field: 'lasts', name: { en: 'lasts', fr: 'durée' }, kind: 'notation', example: '2', default: 1 },
    toggle('once', { en: 'once a figure', fr: 'une fois par figurine' }),
    toggle('oneStick', { en: 'one stick', fr: 'une seule réglette' }),
    SUMMARY_COLUMN,
  ]),
  lists: sheet({ en: 'Spell lists', fr: 'Listes de sorts' }, [
    { ...SPELLS, most: SPELLS_IN_A_LIST, required: true },
  ]),
  weather: sheet({ en: 'Weather', fr: 'Météo' }, [
    { field: 'roll', name: { en: 'roll', fr: 'jet' }, kind: 'whole', least: 1, most: 6, required: true },
    {
      field: 'look',
      name: { en: 'look', fr: 'aspect' },
      kind: 'choice',
      choices: lookChoices(WEATHER_LOOKS),
    },
    EFFECTS_COLUMN,
  ]),
};
