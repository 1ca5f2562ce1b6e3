import { freshId } from '../../../content/fresh-id.ts';
import type { Editing, ItemForm, Template } from '../../../contract/editing.ts';
import { choiceOf } from '../../../contract/listed-army.ts';
import { CENTIMETRE, MILLIMETRE } from '../../../field/length.ts';
import type { WarbandPack } from './schema.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { ROLLED } from '../weather.ts';
import { army, talliesOf } from './army-editing.ts';
import { describeSpell, spellEffects, spellTemplates } from './spell-editing.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const WEATHER = { en: 'Weather', fr: 'Météo' };
const SKIES = {
  '': { name: { en: 'None', fr: 'Aucune' } },
  [ROLLED]: { name: { en: 'Rolled for', fr: 'Tirée au dé' } },
};

const bandFigures: ItemForm<WarbandPack> = {
  add: { en: 'Add a figure', fr: 'Ajouter une figurine' },
  blank: ({ figures }) => ({ figure: Object.keys(figures).find((id) => !figures[id]!.summoned) }),
  fields: [
    {
      field: 'figure',
      name: { en: 'figure', fr: 'figurine' },
      kind: 'reference',
      to: 'figures',
      required: true,
    },
    { field: 'count', name: { en: 'how many', fr: 'nombre' }, kind: 'whole', least: 1, most: 40, default: 1 },
    { field: 'list', name: { en: 'spell list', fr: 'liste de sorts' }, kind: 'reference', to: 'lists' },
    {
      field: 'spells',
      name: { en: 'or two spells', fr: 'ou deux sorts' },
      kind: 'references',
      to: 'spells',
      most: 2,
    },
  ],
};

const newFigure: Template<WarbandPack> = {
  table: 'figures',
  name: { en: 'New figure', fr: 'Nouvelle figurine' },
  make: ({ figures }, name) => [[freshId(name, Object.keys(figures)), { name, quality: 4, combat: 3 }]],
};

const newRule: Template<WarbandPack> = {
  table: 'abilities',
  name: { en: 'New special rule', fr: 'Nouvelle règle spéciale' },
  make: ({ abilities }, name) => [
    [
      freshId(name, Object.keys(abilities)),
      { name, cost: 3, effects: [{ at: Object.keys(vocabulary.points)[0], add: 1 }] },
    ],
  ],
};

const newBand: Template<WarbandPack> = {
  table: 'bands',
  name: { en: 'New band', fr: 'Nouvelle bande' },
  make: (pack, name) => [
    [freshId(name, Object.keys(pack.bands)), { name, figures: [bandFigures.blank(pack)] }],
  ],
};

const newWeather: Template<WarbandPack> = {
  table: 'weather',
  name: { en: 'New weather', fr: 'Nouvelle météo' },
  make({ weather }, name) {
    const roll = FACES.findLast((face) => Object.values(weather).every((other) => other.roll !== face));
    return [[freshId(name, Object.keys(weather)), { name, roll: roll ?? 1 }]];
  },
};

export const editing: Editing<WarbandPack> = {
  unit: { length: CENTIMETRE, symbol: '\u00a0cm' },
  objectiveRadius: ({ settings }) => Number(settings[`${String(settings.objectiveStick)}Stick`]) * MILLIMETRE,
  // W20: any summoning spell may call a figure that is marked for it.
  onlyByName: (table, _, { summoned = false }) =>
    table === 'bands' || (table === 'figures' && summoned === false),
  army,
  decisions({ pack, scenario }) {
    const path = ['scenarios', scenario, 'weather'];
    return [choiceOf(WEATHER, path, pack.scenarios[scenario]!.weather ?? '', { ...SKIES, ...pack.weather })];
  },
  describe: (pack, table, key) => (table === 'spells' ? describeSpell(pack, key) : undefined),
  tallies(pack, table, key) {
    if (table !== 'bands') return [];
    const fielding = Object.values(pack.scenarios).find(({ sides }) =>
      sides.some(({ band }) => band === key),
    );
    return talliesOf(pack, { ...pack.settings, ...fielding?.settings } as Settings, pack.bands[key]);
  },
  items: { 'spells.effects': spellEffects, 'bands.figures': bandFigures },
  templates: [newFigure, newRule, newBand, newWeather, ...spellTemplates],
};
