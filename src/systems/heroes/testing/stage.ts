import { expect } from 'vitest';
import { catalogue, setupFor } from '../../../battery/testing/stage.ts';
import { Voice } from '../../../contract/voice.ts';
import { Battle } from '../../../engine/battle.ts';
import { heroes } from '../index.ts';
import { packSchema } from '../pack/schema.ts';

export { catalogue };
export const { pack: deeds } = await catalogue.loadPack('heroes');
const { setup: base } = await catalogue.loadSetup({ scenario: 'heroes/siege' });

const PARTY = [
  { name: 'Ada', sense: 4 },
  { name: 'Bran', sense: 0 },
];

/** The generals' dice, for each outcome. Neither has any skill unless a test says so. */
const GENERALS = { victory: { 0: 15, 1: 5 }, standoff: { 0: 10, 1: 10 }, defeat: { 0: 5, 1: 15 } };

/** A battle whose dice are scripted: a roll that the test has not given fails it. */
export function stage({ settings = {}, allies = {}, enemy = {}, party = PARTY, ...rest } = {}) {
  const army = (id, changes) => ({
    id,
    name: id,
    colour: '#336699',
    artOfWar: 0,
    size: 8,
    morale: 'hardened',
    ...changes,
  });
  const scenario = {
    name: 'Test',
    sides: [army('allies', allies), army('enemy', enemy)],
    party,
    opportunities: base.pack.scenarios.siege.opportunities,
  };
  const pack = packSchema.parse({
    ...base.pack,
    ...rest,
    settings: { ...base.pack.settings, ...settings },
    scenarios: { test: scenario },
  });
  const setup = setupFor(pack);
  const faces = [];
  const dice = {
    below() {
      if (faces.length === 0) throw new Error('The test gave too few dice.');
      return faces.shift() - 1;
    },
  };
  const battle = Battle.start(heroes.rules, setup, { dice });
  const voice = new Voice(heroes, setup, battle.content, 'en');
  const table = {
    battle,
    voice,
    get state() {
      return battle.state;
    },
    get phase() {
      return battle.questions[0]?.key;
    },
    try: (entry) => battle.answer('allies', entry),
    enter(entry, ...rolled) {
      faces.push(...rolled);
      expect(table.try(entry)).toBeNull();
      expect(battle.fault).toBeNull();
      expect(faces).toEqual([]);
      return table;
    },
    clash: (outcome, commands = ['hold', 'hold']) =>
      table.enter({ type: 'orders', commands, called: GENERALS[outcome] }),
    /** Skips phases until this one is asked, or the battle is over. */
    skipTo(phase) {
      while (table.phase && table.phase !== phase) table.enter({ type: 'skip' });
      return table;
    },
    turn: (outcome, commands) => table.clash(outcome, commands).skipTo('orders'),
    /** Ada finds an opportunity, and it is offered. */
    offer: (opportunity, more = {}) =>
      table
        .skipTo('heroic')
        .enter({ type: 'heroic', called: { 0: 20, 1: 1 } })
        .enter({ type: 'offer', opportunity, ...more }),
    events: (type, side = 'allies') =>
      battle
        .log(side)
        .map(({ event }) => event)
        .filter((event) => event.type === type),
    told: (side = 'allies') => battle.log(side).flatMap((entry) => voice.strictLine(entry)?.text ?? []),
    sizes: () => battle.state.armies.map(({ size }) => size),
    healths: () => battle.state.party.map(({ health }) => health),
  };
  return table;
}
