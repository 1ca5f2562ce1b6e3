import { beforeAll, describe, expect, test } from 'vitest';
import { scenarioOf, type Setup } from '../content/pack.ts';
import type { System } from '../contract/system.ts';
import type { Opening } from '../match/online.ts';
import { openSave } from '../match/saves.ts';
import { SYSTEMS } from '../systems/index.ts';
import { catalogueWith } from './rules/shipped.ts';
import { momentsOf, sealLeaks, stateLeaks } from './testing/battle-leaks.ts';
import { get, Party } from './testing/client.ts';
import { testServer } from './testing/hall.ts';
import { scenarioLeaks, sceneOf } from './testing/scenario-leaks.ts';

const ANSWERS = 12;
const catalogue = catalogueWith([]);

async function setupsOf(id: string): Promise<Setup[]> {
  const { pack } = await catalogue.loadPack(id);
  const loading = Object.keys(pack.scenarios).map((name) =>
    catalogue.loadSetup({ scenario: `${id}/${name}` }),
  );
  return (await Promise.all(loading)).map(({ setup }) => setup);
}

/** The first sealed question of each kind in any of the scenarios, and the last moment that hides something. */
async function leaksInPlay(system: System, setups: Setup[]): Promise<Record<string, boolean>> {
  const server = await testServer({ bend: () => system });
  const moments = new Map(setups.flatMap((setup) => [...momentsOf(system, setup)]));
  const found: Record<string, boolean> = {};
  const note = (name: string, leaks?: boolean) =>
    Object.assign(found, leaks !== undefined && { [name]: leaks });
  for (const [name, battle] of [...moments].reverse()) {
    note(name, await sealLeaks(server, system, battle));
    for (const side of [battle.sides[0]!, null]) {
      const reader = `state for a ${side === null ? 'spectator' : 'player'}`;
      if (!(reader in found)) note(reader, await stateLeaks(server, system, battle, side));
    }
  }
  return found;
}

describe.each(Object.keys(SYSTEMS))('%s', (id) => {
  let system: System;
  let setups: Setup[];
  beforeAll(async () => {
    [system, setups] = [await catalogue.system(id), await setupsOf(id)];
  }, 60_000);

  test('what a scenario hides from a side changes no byte that it is sent', async () => {
    const server = await testServer();
    for (const setup of setups)
      expect(await scenarioLeaks(server, system, setup), setup.scenario).toEqual([]);
  });

  test('neither a sealed answer nor what lies behind a view changes a byte', async () => {
    const found = await leaksInPlay(system, setups);
    expect(Object.keys(found).filter((name) => found[name])).toEqual([]);
  });

  test('each is sent their own view, question and log, and a set-up that draws the same table', async () => {
    const { url } = await testServer();
    const { scenario } = setups.find((setup) => !scenarioOf(setup).lesson) ?? setups[0]!;
    const party = await Party.start(url, { scenario: `${id}/${scenario}` });
    const { seats, spectators } = party.battle;
    const page = async (path: string, token: string) =>
      (await get(url, party.battle.id + path, token)).text();
    await party.players[0]!.send({ type: 'delegate', key: 'a-private-habit', on: true });
    const openings = await Promise.all([...seats, spectators].map(({ token }) => page('/setup', token)));
    await party.play(ANSWERS);
    await party.players[0]!.send({ type: 'resign' });
    await party.settle();
    const save = await page('/save', spectators.token);
    const { battle, setup } = await openSave(save, { file: 'save', systems: catalogue });
    const moments = [...battle.moments().slice(0, -1), battle.save().inputs.length - 1].map((moment) =>
      battle.at(moment),
    );

    for (const [index, client] of party.all.entries()) {
      const side = seats[index]?.side ?? null;
      const truths = [...moments, battle].map((then) =>
        JSON.stringify([then.view(side), then.question(side!) ?? null]),
      );
      const log = battle.log(side);
      for (const message of client.heard) {
        if (message.type !== 'update') continue;
        const { view, question, log: news, ...rest } = message;
        expect(truths).toContain(JSON.stringify([view, question]));
        expect(news.entries).toEqual(log.slice(news.from, news.from + news.entries.length));
        expect(Object.keys(rest).join()).toBe(
          'type,turn,number,agenda,waitingFor,undo,undoAsked,delegated,result,fault',
        );
      }
      expect([...client.bytes, openings[index]].join().includes('a-private-habit')).toBe(index === 0);

      const known = (JSON.parse(openings[index]!) as Opening).setup;
      const view = moments.at(-1)!.view(side);
      expect(sceneOf(system, known, system.rules.prepare(known), view)).toEqual(
        sceneOf(system, setup, battle.content, view),
      );
    }
  });
});

describe('a leak that is planted in Attrition is caught', () => {
  const lesson = () => catalogue.loadSetup({ scenario: 'attrition/first-blood' });

  test('a hidden deployment that stays in the set-up', async () => {
    const { system: open, setup } = await lesson();
    const view: System['rules']['view'] = (content, state, side) => {
      const whole = open.rules.view(content, state, side) as { board: { units: { side: string }[] } };
      return {
        ...whole,
        board: { ...whole.board, units: whole.board.units.filter((unit) => unit.side === side) },
      };
    };
    const system = { ...open, rules: { ...open.rules, view } };
    expect(await scenarioLeaks(await testServer({ bend: () => system }), system, setup)).toContain(
      'units.0.at.0',
    );
  });

  test('hands and sealed answers that are told to all', async () => {
    const { system: sound, setup } = await lesson();
    const steps = Object.entries(sound.rules.steps).map(([name, step]): [string, typeof step] => [
      name,
      (umpire, about) => {
        const { record } = umpire as unknown as { record: { inputs: unknown[] } };
        umpire.tell({
          type: 'gossip',
          state: JSON.stringify(umpire.state),
          heard: JSON.stringify(record.inputs),
        });
        step(umpire, about);
      },
    ]);
    const found = await leaksInPlay(
      { ...sound, rules: { ...sound.rules, steps: Object.fromEntries(steps) } },
      [setup],
    );
    expect(found).toMatchObject({
      'sealed bid': true,
      'state for a player': true,
      'state for a spectator': true,
    });
  });
});
