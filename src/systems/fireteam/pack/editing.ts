import { freshId } from '../../../content/fresh-id.ts';
import type { Editing, Template } from '../../../contract/editing.ts';
import { choiceOf, listedArmy } from '../../../contract/listed-army.ts';
import { sum } from '../../../dice/chance.ts';
import { INCH } from '../../../field/length.ts';
import { textsFrom } from '../../../text/words.ts';
import { bodiesOf } from './content.ts';
import { figureOf } from '../faces/figures.ts';
import { EFFECTS, type FireteamPack, type Posting } from './schema.ts';
import type { Settings } from '../settings/index.ts';

const wording = textsFrom({
  army: { en: 'Army', fr: 'Armée' },
  anyArmy: { en: 'Any unit', fr: 'Toutes les unités' },
  starts: { en: 'Starts', fr: 'Commence' },
  fresh: { en: 'Ready to act', fr: 'Prête à agir' },
  reserve: { en: 'In reserve', fr: 'En réserve' },
  alert: { en: 'On alert', fr: 'En alerte' },
  figures: { en: 'Figures', fr: 'Figurines' },
  unknown: { en: 'Unknown unit', fr: 'Unité inconnue' },
  bolt: { en: 'New bolt', fr: 'Nouveau trait' },
  darkness: { en: 'New darkness', fr: 'Nouvelles ténèbres' },
  link: { en: 'New link', fr: 'Nouveau lien' },
});

/** F4: each effect needs other numbers, so each has its own way to begin. */
const FIRST_POWERS = {
  bolt: { attack: '3k3', range: 12 },
  darkness: { range: 12, radius: 2 },
  link: { range: 12 },
};

const templates = EFFECTS.map((effect): Template<FireteamPack> => ({
  table: 'powers',
  name: wording(effect),
  make: ({ powers }, name) => [
    [freshId(name, Object.keys(powers)), { name, effect, ...FIRST_POWERS[effect] }],
  ],
}));

const STARTS = {
  '': { name: wording('fresh') },
  reserve: { name: wording('reserve') },
  alert: { name: wording('alert') },
};

export const editing: Editing<FireteamPack> = {
  unit: { length: INCH, symbol: '″' },
  objectiveRadius: ({ settings }) => (settings as Settings).objectiveReach * INCH,
  templates,
  onlyByName: (table) => ['units', 'weapons', 'powers', 'armies'].includes(table),
  army(draft, seat) {
    const { pack, scenario } = draft;
    const { sides } = pack.scenarios[scenario]!;
    const { army, units } = sides[seat]!;
    const sheet = listedArmy<Posting>(draft, seat, {
      sides: sides.map((side) => side.units),
      mostPoints: (draft.settings as Settings).forcePoints,
      troops: Object.entries(pack.units)
        .filter(([, entry]) => army === undefined || entry.army === army)
        .map(([id, { name, cost }]) => ({ id, name, cost, entry: { unit: id } })),
      describe(posting, path) {
        const entry = pack.units[posting.unit];
        const [piece, ...escort] = entry
          ? bodiesOf(entry, posting).map((body, place) => ({ body, figures: figureOf(pack, entry, place) }))
          : [];
        return {
          name: posting.name ?? entry?.name ?? wording('unknown'),
          cost: entry?.cost,
          decisions: [choiceOf(wording('starts'), [...path, 'starts'], posting.starts ?? '', STARTS)],
          piece: piece && { ...piece, escort },
        };
      },
    });
    return {
      ...sheet,
      tallies: [
        ...sheet.tallies,
        { name: wording('figures'), count: sum(units.map(({ unit }) => pack.units[unit]?.figures ?? 0)) },
      ],
      decisions: [
        choiceOf(wording('army'), ['scenarios', scenario, 'sides', seat, 'army'], army ?? '', {
          '': { name: wording('anyArmy') },
          ...pack.armies,
        }),
      ],
    };
  },
};
