import { column } from '../../../content/sheets/columns.ts';
import { choiceOf } from '../../../contract/decisions.ts';
import { IN_CENTIMETRES, type Editing, type ItemForm, type Template } from '../../../contract/editing.ts';
import { newEntry } from '../../../contract/templates.ts';
import { MILLIMETRE } from '../../../field/length.ts';
import type { Settings } from '../settings/index.ts';
import { vocabulary } from '../vocabulary.ts';
import { ROLLED } from '../weather.ts';
import { army, talliesOf } from './army-editing.ts';
import type { WarbandPack } from './schema.ts';
import { describeSpell, spellEffects, spellTemplates } from './spell-editing.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const WEATHER = { en: 'Weather', fr: 'Météo' };
const SKIES = {
  '': { en: 'None', fr: 'Aucune' },
  [ROLLED]: { en: 'Rolled for', fr: 'Tirée au dé' },
};

const bandFigures: ItemForm<WarbandPack> = {
  add: { en: 'Add a figure', fr: 'Ajouter une figurine' },
  blank: ({ figures }) => ({ figure: Object.keys(figures).find((id) => !figures[id]!.summoned) }),
  fields: [
    column.reference('figure', { en: 'figure', fr: 'figurine' }, 'figures', { required: true }),
    column.whole('count', { en: 'how many', fr: 'nombre' }, [1, 40], { default: 1 }),
    column.reference('list', { en: 'spell list', fr: 'liste de sorts' }, 'lists'),
    column.references('spells', { en: 'or two spells', fr: 'ou deux sorts' }, 'spells', 2),
  ],
};

/** The highest roll that gives no weather yet. */
function freeRoll({ weather }: WarbandPack): number {
  return FACES.findLast((face) => Object.values(weather).every(({ roll }) => roll !== face)) ?? 1;
}

const templates: Template<WarbandPack>[] = [
  newEntry('figures', { en: 'New figure', fr: 'Nouvelle figurine' }, () => ({ quality: 4, combat: 3 })),
  newEntry('abilities', { en: 'New special rule', fr: 'Nouvelle règle spéciale' }, () => ({
    cost: 3,
    effects: [{ at: Object.keys(vocabulary.points)[0], add: 1 }],
  })),
  newEntry('bands', { en: 'New band', fr: 'Nouvelle bande' }, (pack) => ({
    figures: [bandFigures.blank(pack)],
  })),
  newEntry('weather', { en: 'New weather', fr: 'Nouvelle météo' }, (pack) => ({ roll: freeRoll(pack) })),
  ...spellTemplates,
];

export const editing: Editing<WarbandPack> = {
  unit: IN_CENTIMETRES,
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
  templates,
};
