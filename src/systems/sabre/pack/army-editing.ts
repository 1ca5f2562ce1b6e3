import type { Path } from '../../../content/source.ts';
import { choiceOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Decision, Draft, Member } from '../../../contract/editing.ts';
import { TALLY_NAMES } from '../../../contract/listed-army.ts';
import { listChoice, listedForce, nameAmong } from '../../../contract/listed-force.ts';
import { sum } from '../../../dice/chance.ts';
import { textsFrom } from '../../../text/words.ts';
import { figuresOf } from '../faces/figures.ts';
import { isCommander, openingFormation } from '../formations.ts';
import type { Settings } from '../settings/index.ts';
import { bodyOf, edgeOf, isInList } from './content.ts';
import type { Posting, SabrePack, UnitEntry } from './schema.ts';
import { FORMATION_NAMES, ORDER_NAMES } from './sheets.ts';

const wording = textsFrom({
  edge: { en: 'Own edge', fr: 'Bord de table' },
  formation: { en: 'Formation', fr: 'Formation' },
  order: { en: 'Opening order', fr: 'Ordre de départ' },
  arrives: { en: 'Starts', fr: 'Commence' },
  command: { en: 'Command points', fr: 'Points de commandement' },
});

const ORDERS = { '': { en: 'the usual', fr: 'habituel' }, ...ORDER_NAMES };

const ARRIVALS = {
  '': { en: 'on the table', fr: 'sur la table' },
  ambush: { en: 'in ambush', fr: 'en embuscade' },
  flank: { en: 'on a flank march', fr: 'en marche de flanc' },
  reinforcement: { en: 'as a reinforcement', fr: 'en renfort' },
};

const EDGES = {
  north: { en: 'north', fr: 'nord' },
  east: { en: 'east', fr: 'est' },
  south: { en: 'south', fr: 'sud' },
  west: { en: 'west', fr: 'ouest' },
};

function decisionsFor(entry: UnitEntry | undefined, posting: Posting, path: Path): Decision[] {
  if (!entry || isCommander(entry)) return [];
  const formation = choiceOf(
    wording('formation'),
    [...path, 'formation'],
    posting.formation ?? 'close',
    FORMATION_NAMES,
  );
  return [
    ...(entry.formation === 'either' ? [formation] : []),
    choiceOf(wording('order'), [...path, 'order'], posting.order ?? '', ORDERS),
    choiceOf(wording('arrives'), [...path, 'arrives'], posting.arrives ?? '', ARRIVALS),
  ];
}

function pieceOf(entry: UnitEntry, posting: Posting): Member['piece'] {
  const formation = openingFormation(entry, posting);
  const figures = figuresOf(entry, { bases: entry.bases, formation, nerve: 'steady' });
  return { body: bodyOf(entry, posting), figures: { ...figures, ...(posting.arrives && { unseen: true }) } };
}

export function army(draft: Draft<SabrePack>, seat: number): ArmySheet {
  const { units, lists, scenarios } = draft.pack;
  const { forcePoints, mostCommanders } = draft.settings as Settings;
  const { sides } = scenarios[draft.scenario]!;
  const force = sides[seat]!;
  const path = sidePath(draft, seat);
  return listedForce(draft, seat, {
    kinds: units,
    sides,
    mostPoints: forcePoints,
    offer: (entry) => (isInList(force.list, entry) ? nameAmong(lists, force.list, entry) : undefined),
    decisionsFor: (posting, at) => decisionsFor(units[posting.unit], posting, at),
    pieceOf,
    tallies(fielded) {
      const commanders = fielded.filter(isCommander);
      return [
        { name: TALLY_NAMES.commanders, count: commanders.length, most: mostCommanders },
        { name: wording('command'), count: sum(commanders.map(({ command }) => command)) },
      ];
    },
    decisions: [
      listChoice([...path, 'list'], force.list, lists),
      choiceOf(wording('edge'), [...path, 'edge'], edgeOf(force, seat), EDGES),
    ],
  });
}
