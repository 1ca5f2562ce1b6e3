import type { Path } from '../../../content/source.ts';
import type { Decision, Editing } from '../../../contract/editing.ts';
import { choiceOf, listedArmy } from '../../../contract/listed-army.ts';
import { sum } from '../../../dice/chance.ts';
import { CENTIMETRE } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { textsFrom } from '../../../text/words.ts';
import { bodyOf, centimetres } from './content.ts';
import { figuresOf } from '../faces/figures.ts';
import { isCommander, openingFormation } from '../formations.ts';
import type { Posting, SabrePack, UnitEntry } from './schema.ts';
import type { Settings } from '../settings/index.ts';
import { FORMATION_NAMES } from './sheets.ts';

const wording = textsFrom({
  list: { en: 'List', fr: 'Liste' },
  anyList: { en: 'Any unit', fr: 'Toutes les unités' },
  edge: { en: 'Own edge', fr: 'Bord de table' },
  formation: { en: 'Formation', fr: 'Formation' },
  order: { en: 'Opening order', fr: 'Ordre de départ' },
  arrives: { en: 'Starts', fr: 'Commence' },
  commanders: { en: 'Commanders', fr: 'Commandants' },
  command: { en: 'Command points', fr: 'Points de commandement' },
  unknown: { en: 'Unknown unit', fr: 'Unité inconnue' },
  ofList: { en: '{name} ({list})', fr: '{name} ({list})' },
});

function named(names: Readonly<Record<string, Text>>): Record<string, { name: Text }> {
  return Object.fromEntries(Object.entries(names).map(([key, name]) => [key, { name }]));
}

const ORDERS = named({
  '': { en: 'the usual', fr: 'habituel' },
  move: { en: 'Move', fr: 'Mouvement' },
  defend: { en: 'Defend', fr: 'Défense' },
  charge: { en: 'Charge', fr: 'Charge' },
});

const ARRIVALS = named({
  '': { en: 'on the table', fr: 'sur la table' },
  ambush: { en: 'in ambush', fr: 'en embuscade' },
  flank: { en: 'on a flank march', fr: 'en marche de flanc' },
  reinforcement: { en: 'as a reinforcement', fr: 'en renfort' },
});

const EDGES = named({
  north: { en: 'north', fr: 'nord' },
  east: { en: 'east', fr: 'est' },
  south: { en: 'south', fr: 'sud' },
  west: { en: 'west', fr: 'ouest' },
});

function decisionsFor(entry: UnitEntry, posting: Posting, path: Path): Decision[] {
  if (isCommander(entry)) return [];
  const formation = choiceOf(
    wording('formation'),
    [...path, 'formation'],
    posting.formation ?? 'close',
    named(FORMATION_NAMES),
  );
  return [
    ...(entry.formation === 'either' ? [formation] : []),
    choiceOf(wording('order'), [...path, 'order'], posting.order ?? '', ORDERS),
    choiceOf(wording('arrives'), [...path, 'arrives'], posting.arrives ?? '', ARRIVALS),
  ];
}

export const editing: Editing<SabrePack> = {
  unit: { length: CENTIMETRE, symbol: '\u00a0cm' },
  objectiveRadius: ({ settings }) => centimetres((settings as Settings).objectiveReach),
  onlyByName: (table) => ['units', 'weapons', 'lists'].includes(table),
  army(draft, seat) {
    const { pack, scenario } = draft;
    const { forcePoints, mostCommanders } = draft.settings as Settings;
    const { sides } = pack.scenarios[scenario]!;
    const force = sides[seat]!;
    const sheet = listedArmy<Posting>(draft, seat, {
      sides: sides.map(({ units }) => units),
      mostPoints: forcePoints,
      troops: Object.entries(pack.units)
        .filter(([, { list }]) => list === (force.list ?? list))
        .map(([id, { name, list, cost }]) => ({
          id,
          name: force.list ? name : wording('ofList', { name, list: pack.lists[list]?.name ?? list }),
          cost,
          entry: { unit: id },
        })),
      describe(posting, path) {
        const entry = pack.units[posting.unit];
        if (!entry) return { name: posting.name ?? wording('unknown'), decisions: [] };
        const figures = figuresOf(entry, {
          bases: entry.bases,
          formation: openingFormation(entry, posting),
          nerve: 'steady',
        });
        return {
          name: posting.name ?? entry.name,
          cost: entry.cost,
          decisions: decisionsFor(entry, posting, path),
          piece: {
            body: bodyOf(entry, posting),
            figures: { ...figures, ...(posting.arrives && { unseen: true }) },
          },
        };
      },
    });
    const commanders = force.units.flatMap(({ unit }) => pack.units[unit] ?? []).filter(isCommander);
    const path = ['scenarios', scenario, 'sides', seat];
    return {
      ...sheet,
      tallies: [
        ...sheet.tallies,
        { name: wording('commanders'), count: commanders.length, most: mostCommanders },
        { name: wording('command'), count: sum(commanders.map(({ command }) => command)) },
      ],
      decisions: [
        choiceOf(wording('list'), [...path, 'list'], force.list ?? '', {
          '': { name: wording('anyList') },
          ...pack.lists,
        }),
        choiceOf(wording('edge'), [...path, 'edge'], force.edge ?? (seat === 0 ? 'south' : 'north'), EDGES),
      ],
    };
  },
};
