import { column, EFFECTS_COLUMN, namedSheet, SUMMARY_COLUMN } from '../../../content/sheets/columns.ts';
import type { Sheets } from '../../../content/sheets/sheet.ts';
import { FANTASY_LOOK_COLUMNS, lookChoices } from '../../../contract/look-columns.ts';
import { WEATHER_LOOKS } from '../../../contract/look.ts';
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

const SPELLS = { en: 'spells', fr: 'sorts' };

export const sheets: Sheets = {
  figures: namedSheet({ en: 'Figures', fr: 'Figurines' }, [
    column.whole('quality', { en: 'quality', fr: 'qualité' }, [2, 6], { required: true, also: ['Q'] }),
    column.whole('combat', { en: 'combat', fr: 'combat' }, [0, 6], { required: true, also: ['C'] }),
    column.references('rules', { en: 'special rules', fr: 'règles spéciales' }, 'abilities', 8, {
      implied: true,
      also: ['règles'],
    }),
    column.whole('cost', { en: 'fixed cost', fr: 'coût imposé' }, [1, 1000]),
    column.length('base', { en: 'base', fr: 'socle' }, CENTIMETRE, [1.5, 8], { default: 2.5 }),
    column.switch('summoned', { en: 'summoned', fr: 'invoquée' }),
    ...FANTASY_LOOK_COLUMNS,
  ]),
  bands: namedSheet({ en: 'Bands', fr: 'Bandes' }, [
    SUMMARY_COLUMN,
    column.nested('figures', { en: 'figures', fr: 'figurines' }, { required: true }),
    column.whole('pool', { en: 'summoning pool', fr: 'réserve d’invocation' }, [0, 1000], { default: 0 }),
  ]),
  abilities: namedSheet({ en: 'Special rules', fr: 'Règles spéciales' }, [
    column.whole('cost', { en: 'cost', fr: 'coût' }, [-100, 100], { required: true }),
    column.switch('personality', { en: 'personality', fr: 'personnalité' }),
    EFFECTS_COLUMN,
    column.whole('level', { en: 'caster level', fr: 'niveau de magie' }, [0, MOST_POWER], { default: 0 }),
    column.references('spells', SPELLS, 'spells', 6),
    column.switch('studies', { en: 'studies a list', fr: 'étudie une liste' }),
  ]),
  spells: namedSheet({ en: 'Spells', fr: 'Sorts' }, [
    column.choice('type', { en: 'type', fr: 'type' }, TYPE_NAMES, { required: true }),
    { ...EFFECTS_COLUMN, required: true },
    column.choice('only', { en: 'only on', fr: 'seulement sur' }, KIND_NAMES),
    column.whole('targets', { en: 'most targets', fr: 'cibles au plus' }, [1, MOST_POWER], {
      default: MOST_POWER,
      also: ['cibles'],
    }),
    column.notation('lasts', { en: 'lasts', fr: 'durée' }, '2', { default: 1 }),
    column.switch('once', { en: 'once a figure', fr: 'une fois par figurine' }),
    column.switch('oneStick', { en: 'one stick', fr: 'une seule réglette' }),
    SUMMARY_COLUMN,
  ]),
  lists: namedSheet({ en: 'Spell lists', fr: 'Listes de sorts' }, [
    column.references('spells', SPELLS, 'spells', SPELLS_IN_A_LIST, { required: true }),
  ]),
  weather: namedSheet({ en: 'Weather', fr: 'Météo' }, [
    column.whole('roll', { en: 'roll', fr: 'jet' }, [1, 6], { required: true }),
    column.choice('look', { en: 'look', fr: 'aspect' }, lookChoices(WEATHER_LOOKS)),
    EFFECTS_COLUMN,
  ]),
};
