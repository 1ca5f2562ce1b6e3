import type { Path } from '../../../content/source.ts';
import type { Decision, Editing, Member } from '../../../contract/editing.ts';
import { choiceOf } from '../../../contract/listed-army.ts';
import { sum } from '../../../dice/chance.ts';
import { textsFrom } from '../../../text/words.ts';
import { deployedBody, moraleValueOf } from './content.ts';
import { FORMATION_NAMES, FORMATIONS, STEP } from '../formations.ts';
import {
  MOST_DIVISIONS,
  MOST_REDS,
  MOST_UNITS,
  type ArmyEntry,
  type ChargePack,
  type UnitEntry,
} from './schema.ts';
import { figuresOf } from '../presentation/figures.ts';

const wording = textsFrom({
  division: { en: 'Division', fr: 'Division' },
  formation: { en: 'Formation', fr: 'Formation' },
  general: { en: 'The general’s unit', fr: 'Unité du général' },
  reds: { en: 'Red dice', fr: 'Dés rouges' },
  points: { en: 'Points', fr: 'Points' },
  units: { en: 'Units', fr: 'Unités' },
  morale: { en: 'Total morale', fr: 'Moral total' },
  unknown: { en: 'Unknown troops', fr: 'Troupe inconnue' },
  numbered: { en: '{number}. {name}', fr: '{number}. {name}' },
});

const FORMATION_CHOICES = Object.fromEntries(FORMATIONS.map((id) => [id, { name: FORMATION_NAMES[id] }]));

function numberAt(
  name: 'division' | 'reds',
  path: Path,
  value: number,
  least: number,
  most: number,
): Decision {
  return { name: wording(name), value, least, most, set: (chosen: number) => [{ path, value: chosen }] };
}

function memberOf(pack: ChargePack, army: ArmyEntry, unit: UnitEntry, path: Path): Member {
  const entry = pack.troops[unit.troop];
  const formation = unit.formation ?? entry?.formation ?? 'close';
  return {
    name: entry?.name ?? wording('unknown'),
    cost: entry?.cost,
    path,
    decisions: [
      numberAt('division', [...path, 'division'], unit.division, 1, MOST_DIVISIONS),
      choiceOf(wording('formation'), [...path, 'formation'], formation, FORMATION_CHOICES),
    ],
    piece: entry && {
      body: deployedBody(army, unit, formation),
      figures: { ...figuresOf(entry.look, formation), banner: unit.general },
    },
    place: (at, facing) => [
      { path: [...path, 'at'], value: at },
      { path: [...path, 'facing'], value: facing },
    ],
    dismiss: () => [{ path, value: undefined }],
  };
}

/** C13: naming one unit takes the general from any other. */
function generalChoice({ units }: ArmyEntry, members: readonly Member[]): Decision {
  return {
    name: wording('general'),
    value: String(
      Math.max(
        0,
        units.findIndex(({ general }) => general),
      ),
    ),
    options: members.map(({ name }, index) => ({
      value: String(index),
      name: wording('numbered', { number: index + 1, name }),
    })),
    set: (chosen: string) =>
      members.flatMap(({ path }, index) => {
        const wanted = String(index) === chosen;
        return wanted === units[index]!.general
          ? []
          : { path: [...path, 'general'], value: wanted || undefined };
      }),
  };
}

export const editing: Editing<ChargePack> = {
  unit: { length: STEP, symbol: '' },
  onlyByName: (table) => table === 'troops',
  army({ pack, scenario }, seat) {
    const path = ['scenarios', scenario, 'sides', seat];
    const army = pack.scenarios[scenario]!.sides[seat]!;
    const { units } = army;
    const members = units.map((unit, index) => memberOf(pack, army, unit, [...path, 'units', index]));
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
        { name: wording('points'), count: sum(members.map(({ cost = 0 }) => cost)) },
        { name: wording('units'), count: units.length, most: MOST_UNITS },
        {
          name: wording('morale'),
          count: sum(
            units.map(({ troop }) => (pack.troops[troop] ? moraleValueOf(pack, pack.troops[troop]) : 0)),
          ),
        },
      ],
      decisions: [numberAt('reds', [...path, 'reds'], army.reds, 0, MOST_REDS), generalChoice(army, members)],
    };
  },
};
