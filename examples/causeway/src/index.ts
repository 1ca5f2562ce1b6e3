import { randomBot, z, type Bot, type Procedure, type System } from 'sandtable';
import { format } from './pack.ts';
import { frontOf, rules, stateSchema, strike, type Causeway, type Settings } from './rules.ts';
import { messages, plain, present, rulebook } from './words.ts';

/** Pressing is worth a third of a hit for each die, and bracing about one. */
const captain: Bot<Causeway> = ({ side }, desk) => {
  const { sides, columns } = desk.content;
  const seat = sides.indexOf(side);
  const front = columns[seat]![frontOf(desk.view().stamina[seat]!)]!;
  return front.dice >= 3 ? 'press' : 'brace';
};

const strikeOdds: Procedure = {
  name: plain('Strike'),
  rule: 'C2',
  meaning: plain('hits'),
  parameters: {
    dice: { kind: 'number', name: plain('Dice'), default: 3, least: 1, most: 9 },
    pressing: { kind: 'switch', name: plain('Pressing'), default: true },
    braced: { kind: 'switch', name: plain('Enemy braced'), default: false },
  },
  run: (chance, { dice, pressing, braced }, settings) =>
    strike(chance, dice as number, pressing as boolean, braced as boolean, settings as Settings),
};

const causeway: System<Causeway> = {
  id: 'causeway',
  name: plain('Causeway'),
  summary: plain('Two columns, one troop wide, and a secret order each turn.'),
  firstBattle: 'crossing',
  rules,
  format,
  stored: { state: stateSchema, step: z.object({ name: z.literal('clash') }), migrations: {} },
  procedures: { strike: strikeOdds },
  bots: { random: randomBot<Causeway>(), captain },
  imagine: (_content, view) => structuredClone(view),
  invariants: ({ columns }, { stamina }) =>
    columns.every((column, seat) => column.length === stamina[seat]!.length) ? [] : ['A troop is missing.'],
  measures: {
    count: (_content, { stamina }) => ({ unitsLost: stamina.flat().filter((left) => left === 0).length }),
  },
  messages,
  present,
  rulebook,
};

export default causeway;
export const pack = new URL('../pack.yaml', import.meta.url);
