// A tug of war, whose every figure can be worked out by hand, so that the lab's can be checked against the truth.
import { z } from 'zod';
import { readPack } from '../../content/assemble.ts';
import {
  packShape,
  scenarioOf,
  scenarioShape,
  sideShape,
  type Pack,
  type Scenario,
  type Setup,
  type Side,
} from '../../content/pack.ts';
import type { SettingList } from '../../content/settings.ts';
import type { Measures } from '../../contract/measures.ts';
import type { System } from '../../contract/system.ts';
import { sum } from '../../dice/chance.ts';
import type { Rules, Umpire } from '../../engine/rules.ts';
import type { Text } from '../../text/language.ts';
import { BatchPlayer } from '../batch.ts';
import { sourceOf } from '../changes.ts';
import type { Runner } from '../series.ts';

interface TugPack extends Pack {
  troops: Record<string, { cost: number; might: number }>;
  scenarios: Record<string, Scenario & { sides: (Side & { army: string[] })[] }>;
}

interface Tug {
  setup: Setup<TugPack>;
  content: { sides: string[]; mights: number[]; headStart: number };
  state: { turn: number; first: number; muddy: boolean };
  view: null;
  step: { name: 'pull' };
  event: { type: 'pulls'; slips: boolean };
}

export const MEAN_TURNS = 3;
/** Half the fields are muddy, and on those half the pulls slip. So the slips of one battle hang together. */
export const SLIPS = 0.25;

const named = (name: string): Text => ({ en: name, fr: name });
const points = (name: string): SettingList[string] => ({
  kind: 'number',
  default: 0,
  least: -50,
  most: 50,
  rule: 'T1',
  name: named(name),
  meaning: named(name),
});
const settings = { favour: points('Favour'), headStart: points('Head start') };
const vocabulary = { points: {}, conditions: {} };

/** The first side's chance. A side wins in proportion to the square of its might. */
export function chanceOf(might: number, against: number): number {
  return might ** 2 / (might ** 2 + against ** 2);
}

function pull(umpire: Umpire<Tug>): void {
  const { state, content } = umpire;
  const chance = umpire.chance(content.sides[0]!, 'pull');
  if (state.turn++ === 0) [state.first, state.muddy] = [chance.pick(2), chance.pick(2) === 0];
  umpire.tell({ type: 'pulls', slips: state.muddy && chance.pick(2) === 0 });
  if (chance.pick(MEAN_TURNS) > 0) return umpire.schedule({ name: 'pull' });
  const weights = content.mights.map(
    (might, side) => (might + (side === state.first ? content.headStart : 0)) ** 2,
  );
  umpire.finish({ winner: content.sides[chance.draw(weights)]!, reason: 'overTheLine' });
}

const rules: Rules<Tug> = {
  id: 'tug',
  stateVersion: 1,
  prepare(setup) {
    const { troops, settings: given } = setup.pack;
    const { sides } = scenarioOf(setup);
    const mights = sides.map(({ army }) => sum(army.map((id) => troops[id]!.might)));
    mights[0]! += given.favour as number;
    return { sides: sides.map(({ id }) => id), mights, headStart: given.headStart as number };
  },
  sides: ({ sides }) => sides,
  start: () => ({ state: { turn: 0, first: 0, muddy: false }, step: { name: 'pull' } }),
  steps: { pull },
  turn: ({ turn }) => turn,
  view: () => null,
};

const measures: Measures<Tug> = {
  count: () => ({ unitsLost: 0 }),
  watch: ({ sides }, tally) => ({
    hear({ slips }, { first }) {
      tally.goesFirst(sides[first]!);
      tally.share('slips', Number(slips), 1);
    },
  }),
  market: {
    armySize: [3, 6],
    wares: ({ troops }) => Object.entries(troops).map(([id, { cost }]) => ({ id, cost, name: named(id) })),
    field(setup, armies) {
      const scenario = scenarioOf(setup);
      const sides = scenario.sides.map((side, seat) => ({ ...side, army: [...armies[seat]!] }));
      return { ...setup, pack: { ...setup.pack, scenarios: { [setup.scenario]: { ...scenario, sides } } } };
    },
    reprice: (_, costs) => ({
      troops: Object.fromEntries(Object.entries(costs).map(([id, cost]) => [id, { cost }])),
    }),
  },
};

const sides = z.array(z.strictObject({ ...sideShape, army: z.array(z.string()) }));
const schema = z.strictObject({
  ...packShape(settings, vocabulary),
  troops: z.record(z.string(), z.strictObject({ cost: z.coerce.number(), might: z.coerce.number() })),
  scenarios: z.record(z.string(), z.strictObject({ ...scenarioShape(settings), sides })),
});
const idle = (): null => null;

/** Only the parts of a system that playtests read. */
export const tug = {
  id: 'tug',
  name: named('Tug'),
  rules,
  format: { settings, vocabulary, schema, check: idle },
  bots: { random: idle, captain: idle },
  measures,
  messages: { 'result.overTheLine': named('Over the line.') },
  invariants: () => [],
  present: () => ({ narrate: idle }),
} as unknown as System;

/** Each kind of troops costs its might, and each side has a might of 60. */
export const MIGHTS = { boy: 10, farmer: 15, smith: 20, wrestler: 25, ox: 30 };

const side = (id: string, colour: string): object => ({ id, name: id, colour, army: ['boy', 'smith', 'ox'] });
const pack = {
  system: 'tug',
  name: 'Tug',
  settings: { favour: 0, headStart: 0 },
  troops: Object.fromEntries(Object.entries(MIGHTS).map(([id, might]) => [id, { cost: might, might }])),
  scenarios: { green: { name: 'The green', sides: [side('millers', '#1f4e8c'), side('bakers', '#a32c2c')] } },
};

export const green: Setup = {
  pack: readPack(tug.format, [sourceOf(pack)]),
  scenario: 'green',
  houseRules: [],
};

const player = new BatchPlayer(tug);

/** It never waits for a timer, so a test can afford a thousand playtests. */
export const atOnce: Runner = { lanes: 1, play: (batch) => Promise.resolve(player.play(batch)) };
