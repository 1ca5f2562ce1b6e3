import type { Path } from '../../../content/source.ts';
import { choiceOf, numberOf, sidePath } from '../../../contract/decisions.ts';
import type { ArmySheet, Decision, Draft, Member } from '../../../contract/editing.ts';
import { listedAt, TALLY_NAMES } from '../../../contract/listed-army.ts';
import { sum } from '../../../dice/chance.ts';
import { textsFrom } from '../../../text/words.ts';
import { FORMATION_NAMES } from '../formations.ts';
import { figuresOf } from '../presentation/figures.ts';
import { deployedBody, generalIn, moraleValueOf } from './content.ts';
import {
  MOST_DIVISIONS,
  MOST_REDS,
  MOST_UNITS,
  type ArmyEntry,
  type ChargePack,
  type UnitEntry,
} from './schema.ts';

const wording = textsFrom({
  division: { en: 'Division', fr: 'Division' },
  formation: { en: 'Formation', fr: 'Formation' },
  general: { en: 'The general’s unit', fr: 'Unité du général' },
  reds: { en: 'Red dice', fr: 'Dés rouges' },
  morale: { en: 'Total morale', fr: 'Moral total' },
  unknown: { en: 'Unknown troops', fr: 'Troupe inconnue' },
  numbered: { en: '{number}. {name}', fr: '{number}. {name}' },
});

function memberOf(pack: ChargePack, host: ArmyEntry, unit: UnitEntry, path: Path): Member {
  const entry = pack.troops[unit.troop];
  const formation = unit.formation ?? entry?.formation ?? 'close';
  return {
    name: entry?.name ?? wording('unknown'),
    cost: entry?.cost,
    decisions: [
      numberOf(wording('division'), [...path, 'division'], unit.division, 1, MOST_DIVISIONS),
      choiceOf(wording('formation'), [...path, 'formation'], formation, FORMATION_NAMES),
    ],
    piece: entry && {
      body: deployedBody(host, unit, formation),
      figures: { ...figuresOf(entry.look, formation), banner: unit.general },
    },
    ...listedAt(path),
  };
}

/** C13: naming one unit takes the general from any other. */
function generalChoice(host: ArmyEntry, members: readonly Member[]): Decision {
  return {
    name: wording('general'),
    value: String(generalIn(host)),
    options: members.map(({ name }, index) => ({
      value: String(index),
      name: wording('numbered', { number: index + 1, name }),
    })),
    set: (chosen: string) =>
      members.flatMap(({ path }, index) => {
        const wanted = String(index) === chosen;
        return wanted === host.units[index]!.general
          ? []
          : { path: [...path, 'general'], value: wanted || undefined };
      }),
  };
}

export function army(draft: Draft<ChargePack>, seat: number): ArmySheet {
  const { pack } = draft;
  const path = sidePath(draft, seat);
  const host = pack.scenarios[draft.scenario]!.sides[seat]!;
  const { units } = host;
  const members = units.map((unit, index) => memberOf(pack, host, unit, [...path, 'units', index]));
  const fielded = units.flatMap(({ troop }) => pack.troops[troop] ?? []);
  const division = units.at(-1)?.division ?? 1;
  return {
    members,
    troops: Object.entries(pack.troops).map(([id, { name, cost }]) => ({
      id,
      name,
      cost,
      enlist: (at, facing) => [
        { path: [...path, 'units', units.length], value: { troop: id, division, at, facing } },
      ],
    })),
    tallies: [
      { name: TALLY_NAMES.points, count: sum(fielded.map(({ cost }) => cost)) },
      { name: TALLY_NAMES.units, count: units.length, most: MOST_UNITS },
      { name: wording('morale'), count: sum(fielded.map((entry) => moraleValueOf(pack, entry))) },
    ],
    decisions: [
      numberOf(wording('reds'), [...path, 'reds'], host.reds, 0, MOST_REDS),
      generalChoice(host, members),
    ],
  };
}
