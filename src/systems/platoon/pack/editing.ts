import type { Path } from '../../../content/source.ts';
import type { Decision, Editing } from '../../../contract/editing.ts';
import { choiceOf, listedArmy } from '../../../contract/listed-army.ts';
import { sum } from '../../../dice/chance.ts';
import { INCH } from '../../../field/length.ts';
import { textsFrom } from '../../../text/words.ts';
import { bodyOf, uniformOf } from './content.ts';
import { figuresOf } from '../faces/figures.ts';
import { isInList } from './format.ts';
import type { Force, PlatoonPack, Posting } from './schema.ts';
import type { Settings } from '../settings/index.ts';

const wording = textsFrom({
  list: { en: 'List', fr: 'Liste' },
  anyList: { en: 'Any unit', fr: 'Toutes les unités' },
  aboard: { en: 'Starts aboard', fr: 'Commence à bord de' },
  onFoot: { en: 'Nothing', fr: 'Rien' },
  men: { en: 'Men', fr: 'Hommes' },
  squads: { en: 'Squads', fr: 'Groupes de combat' },
  unknown: { en: 'Unknown unit', fr: 'Unité inconnue' },
  ofList: { en: '{name} ({list})', fr: '{name} ({list})' },
});

/** P10: men may start in any of their force's transports. */
function ridingChoices(pack: PlatoonPack, { units }: Force, posting: Posting, path: Path): Decision[] {
  const role = pack.units[posting.unit]?.role;
  const transports = units.flatMap(({ id, unit, name }) => {
    const entry = pack.units[unit];
    return entry && entry.seats > 0 ? [[id, { name: name ?? entry.name }] as const] : [];
  });
  if (posting.aboard === undefined && (role === 'vehicle' || role === 'gun' || transports.length === 0))
    return [];
  return [
    choiceOf(wording('aboard'), [...path, 'aboard'], posting.aboard ?? '', {
      '': { name: wording('onFoot') },
      ...Object.fromEntries(transports),
    }),
  ];
}

export const editing: Editing<PlatoonPack> = {
  unit: { length: INCH, symbol: '″' },
  objectiveRadius: ({ settings }) => (settings as Settings).objectiveReach * INCH,
  onlyByName: (table) => ['units', 'weapons', 'lists'].includes(table),
  army(draft, seat) {
    const { pack, scenario } = draft;
    const { sides } = pack.scenarios[scenario]!;
    const force = sides[seat]!;
    const sheet = listedArmy<Posting>(draft, seat, {
      sides: sides.map(({ units }) => units),
      mostPoints: (draft.settings as Settings).forcePoints,
      troops: Object.entries(pack.units)
        .filter(([, entry]) => isInList(pack, force.list, entry))
        .map(([id, { name, list, cost }]) => ({
          id,
          name:
            list === force.list ? name : wording('ofList', { name, list: pack.lists[list]?.name ?? list }),
          cost,
          entry: { unit: id },
        })),
      describe(posting, path) {
        const entry = pack.units[posting.unit];
        const shown = entry && posting.aboard === undefined;
        return {
          name: posting.name ?? entry?.name ?? wording('unknown'),
          cost: entry?.cost,
          decisions: ridingChoices(pack, force, posting, path),
          piece: shown
            ? { body: bodyOf(entry, posting), figures: figuresOf(pack, entry, uniformOf(pack, entry, force)) }
            : undefined,
        };
      },
    });
    const entries = force.units.flatMap(({ unit }) => pack.units[unit] ?? []);
    return {
      ...sheet,
      tallies: [
        ...sheet.tallies,
        { name: wording('squads'), count: entries.filter(({ role }) => role === 'squad').length },
        { name: wording('men'), count: sum(entries.map(({ role, men }) => (role === 'vehicle' ? 0 : men))) },
      ],
      decisions: [
        choiceOf(wording('list'), ['scenarios', scenario, 'sides', seat, 'list'], force.list ?? '', {
          '': { name: wording('anyList') },
          ...pack.lists,
        }),
      ],
    };
  },
};
