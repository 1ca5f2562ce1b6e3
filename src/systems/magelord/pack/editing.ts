import { freshId } from '../../../content/fresh-id.ts';
import { column } from '../../../content/sheets/columns.ts';
import { IN_INCHES, type Editing, type ItemForm, type Template } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { wordsFor } from '../../../text/words.ts';
import { settingsOf, usualBand } from '../bands.ts';
import { describePower } from '../faces/describe.ts';
import { messages } from '../messages/index.ts';
import { army, talliesOf } from './army-editing.ts';
import { MOST, VERBS, type MagelordPack, type Verb } from './schema.ts';

const VERB_NAMES: Record<Verb, Text> = {
  wound: { en: 'Takes Life', fr: 'Retire de la Vie' },
  strike: { en: 'Attacks, with an Attack of its own', fr: 'Attaque, avec sa propre Attaque' },
  drain: { en: 'Takes Life for the mage', fr: 'Vole de la Vie pour le mage' },
  heal: { en: 'Gives back Life', fr: 'Rend de la Vie' },
  give: { en: 'Gives a special rule', fr: 'Donne une règle spéciale' },
  push: { en: 'Hurls back, in inches', fr: 'Repousse, en pouces' },
  shift: { en: 'Moves a friend, in inches', fr: 'Déplace un allié, en pouces' },
  summon: { en: 'Summons figures', fr: 'Invoque des figurines' },
};

/** M6. */
const powerEffects: ItemForm<MagelordPack> = {
  add: { en: 'Add an effect', fr: 'Ajouter un effet' },
  blank: ({ abilities }) => ({ do: 'give', rule: Object.keys(abilities)[0] }),
  fields: [
    column.choice('do', { en: 'what it does', fr: 'ce qu’il fait' }, VERB_NAMES, { required: true }),
    column.whole('by', { en: 'how much', fr: 'combien' }, [1, MOST.by], {
      default: 1,
      only: { field: 'do', is: VERBS.filter((verb) => verb !== 'give') },
    }),
    column.reference('rule', { en: 'special rule', fr: 'règle spéciale' }, 'abilities', {
      only: { field: 'do', is: ['give'] },
    }),
    column.reference('figure', { en: 'figure', fr: 'figurine' }, 'figures', {
      only: { field: 'do', is: ['summon'] },
    }),
  ],
};

function anyTrooper({ figures }: MagelordPack): string | undefined {
  return Object.keys(figures).find((id) => figures[id]!.rank === 'trooper');
}

const bandFigures: ItemForm<MagelordPack> = {
  add: { en: 'Add a figure', fr: 'Ajouter une figurine' },
  blank: (pack) => ({ figure: anyTrooper(pack) }),
  fields: [
    column.reference('figure', { en: 'figure', fr: 'figurine' }, 'figures', { required: true }),
    column.whole('count', { en: 'how many', fr: 'nombre' }, [1, MOST.figures], { default: 1 }),
  ],
};

const TROOPER = { move: 5, attack: 3, defence: 10, life: 2, cost: 12 };
const MAGE = {
  rank: 'mage',
  move: 5,
  attack: 3,
  defence: 11,
  life: 5,
  cost: 35,
  look: { weapon: 'staff', head: 'hat' },
};

/** A faction is born with a mage and some troopers, so that it can take the field at once. */
const newFaction: Template<MagelordPack> = {
  table: 'factions',
  name: { en: 'New faction', fr: 'Nouvelle faction' },
  make(pack, name) {
    const id = freshId(name, Object.keys(pack.factions));
    const [mage, trooper] = foundersOf(pack, id);
    return [[id, { name, band: [{ figure: mage }, { figure: trooper, count: 6 }] }]];
  },
  also(pack, faction, name) {
    const [mage, trooper] = foundersOf(pack, faction);
    const powers = Object.keys(pack.powers).slice(0, 1);
    return [
      {
        path: ['figures', mage],
        value: { name: { en: `Mage (${name})`, fr: `Mage (${name})` }, faction, ...MAGE, powers },
      },
      {
        path: ['figures', trooper],
        value: { name: { en: `Trooper (${name})`, fr: `Troupier (${name})` }, faction, ...TROOPER },
      },
    ];
  },
};

function foundersOf({ figures }: MagelordPack, faction: string): [string, string] {
  return [
    freshId(`mage ${faction}`, Object.keys(figures)),
    freshId(`trooper ${faction}`, Object.keys(figures)),
  ];
}

export const editing: Editing<MagelordPack> = {
  unit: IN_INCHES,
  army,
  describe(pack, table, key) {
    const power = table === 'powers' ? pack.powers[key] : undefined;
    return power && inEveryLanguage((language) => describePower(pack, power, wordsFor(messages, language)));
  },
  tallies(pack, table, key) {
    const faction = table === 'factions' ? pack.factions[key] : undefined;
    return faction ? talliesOf(pack, settingsOf(pack), usualBand(faction)) : [];
  },
  items: { 'powers.effects': powerEffects, 'factions.band': bandFigures },
  templates: [
    newEntry('figures', { en: 'New figure', fr: 'Nouvelle figurine' }, ({ factions }) => ({
      faction: Object.keys(factions)[0],
      ...TROOPER,
    })),
    newEntry('powers', { en: 'New curse', fr: 'Nouveau maléfice' }, () => ({
      need: 8,
      effects: [{ do: 'wound' }],
    })),
    newEntry('powers', { en: 'New blessing', fr: 'Nouvelle bénédiction' }, (pack) => ({
      need: 7,
      target: 'friend',
      effects: [powerEffects.blank(pack)],
    })),
    newEntry('powers', { en: 'New summoning', fr: 'Nouvelle invocation' }, (pack) => ({
      need: 8,
      target: 'self',
      effects: [{ do: 'summon', figure: anyTrooper(pack) }],
    })),
    newEntry('abilities', { en: 'New special rule', fr: 'Nouvelle règle spéciale' }, () => ({
      effects: [{ at: 'attack', add: 1 }],
    })),
    newFaction,
  ],
};
