import { describe, expect, test } from 'vitest';
import { scenarioOf, type Setup } from '../content/pack.ts';
import type { System, SystemGame } from '../contract/system.ts';
import { Voice } from '../contract/voice.ts';
import { seededRandom } from '../dice/random.ts';
import { Battle } from '../engine/battle.ts';
import { copy, type Position } from '../engine/position.ts';
import type { Opening } from '../match/online.ts';
import { openSave } from '../match/saves.ts';
import { person } from '../match/seats.ts';
import { SYSTEMS } from '../systems/index.ts';
import { billingOf, changeBetween, headOf, NO_LISTS, progressOf } from './rules/journal.ts';
import { catalogueWith } from './rules/shipped.ts';
import { Client, get, Party } from './testing/client.ts';
import { testServer } from './testing/hall.ts';
import { newBattleId, newToken } from './tokens.ts';

type Server = Awaited<ReturnType<typeof testServer>>;
type Branch = Record<string, unknown>;

const ANSWERS = 30;
const catalogue = catalogueWith([]);

async function setupsOf(id: string): Promise<Setup[]> {
  const { pack } = await catalogue.loadPack(id);
  const loading = Object.keys(pack.scenarios).map((name) =>
    catalogue.loadSetup({ scenario: `${id}/${name}` }),
  );
  return (await Promise.all(loading)).map(({ setup }) => setup);
}

/** Stores a battle as it is, and gives every byte that one side can get of it, by any route. */
async function bytesFor(
  { url, hall }: Server,
  system: System,
  battle: Battle<SystemGame>,
  side: string | null,
) {
  const seats = Object.fromEntries(battle.sides.map((id) => [id, person()]));
  const save = { ...battle.save(), seats };
  const [id, token] = [newBattleId(), newToken()];
  const standing = { ...billingOf(system, save.setup, seats), ...progressOf(battle, null) };
  const stored = {
    id,
    setup: JSON.stringify(save.setup),
    head: headOf(save),
    change: changeBetween(NO_LISTS, save),
    standing,
  };
  await hall.premises.archive.found(stored, [{ side, token }]);
  const { bytes } = await Client.join(url, id, token);
  expect(bytes).toHaveLength(3);
  const pages = ['', '/setup', '/summary', '/save'].map(async (path) =>
    (await get(url, id + path, token)).text(),
  );
  return [...bytes, ...(await Promise.all(pages))].join('\n').replace(/"movedAt":\d+/, '');
}

function battleAt(system: System, setup: Setup, position: Position<SystemGame>): Battle<SystemGame> {
  const current = { inputs: 0, log: 0, position };
  return new Battle(system.rules, {
    setup,
    inputs: [],
    log: [],
    checkpoints: [current],
    current,
    fitsFrom: 0,
  });
}

function sceneOf(system: System, setup: Setup, content: unknown, view: unknown) {
  return new Voice(system, setup, content, 'en').presenter.table?.scene(view);
}

/** Another value for each value under a branch, looking into the first entry of a list of records. */
function* changesIn(
  branch: Branch,
  sibling: Branch | undefined,
  path: string[],
): Generator<[string[], unknown]> {
  for (const [key, value] of Object.entries(branch)) {
    const [at, other] = [[...path, key], sibling?.[key] as Branch | undefined];
    if (typeof value === 'number') yield [at, value + 1];
    else if (typeof value === 'boolean') yield [at, !value];
    else if (typeof value === 'string' && typeof other === 'string' && key !== 'id') yield [at, other];
    else if (Array.isArray(value) && typeof value[0] === 'object')
      yield* changesIn(value[0], value.at(-1), [...at, '0']);
    else if (typeof value === 'object' && value !== null) yield* changesIn(value as Branch, other, at);
  }
}

/** The values of a scenario's last side that its owner can see and another cannot, and that reach that other. */
async function leaksOf(server: Server, system: System, setup: Setup) {
  const { rules } = system;
  const { sides } = scenarioOf(setup);
  const start = (from: Setup) => Battle.start(rules, from, { dice: seededRandom(1) });
  const pictures = (battle: Battle<SystemGame>) =>
    [sides.at(-1)!.id, sides[0]!.id, null].map((side) => {
      const view = battle.view(side);
      return JSON.stringify([view, sceneOf(system, battle.save().setup, battle.content, view)]);
    });
  const battle = start(setup);
  const [own, ...others] = pictures(battle);
  const leaks = new Set<string>();
  for (const [path, value] of changesIn(sides.at(-1) as never, undefined, [])) {
    const scenario = copy(scenarioOf(setup));
    path
      .slice(0, -1)
      .reduce((branch, key) => branch[key] as Branch, scenario.sides.at(-1) as unknown as Branch)[
      path.at(-1)!
    ] = value;
    const changed = { ...setup, pack: { ...setup.pack, scenarios: { [setup.scenario]: scenario } } };
    let sound = true;
    system.format.check(changed.pack, () => (sound = false));
    if (!sound) continue;
    const twin = start(changed);
    const [ownNow, ...othersNow] = pictures(twin);
    for (const [index, reader] of [sides[0]!.id, null].entries()) {
      if (ownNow === own || othersNow[index] !== others[index]) continue;
      if (!system.format.schema.safeParse(changed.pack).success) continue;
      const [one, two] = await Promise.all(
        [battle, twin].map((each) => bytesFor(server, system, each, reader)),
      );
      if (one !== two) leaks.add(path.join('.'));
    }
  }
  return [...leaks];
}

describe.each(Object.keys(SYSTEMS))('%s', (id) => {
  test('what a scenario hides from a side changes no byte that it is sent', async () => {
    const [server, system] = [await testServer(), await catalogue.system(id)];
    for (const setup of await setupsOf(id))
      expect(await leaksOf(server, system, setup), setup.scenario).toEqual([]);
  });

  test('through a battle each is sent only their own view, question and log, and other secrets change no byte', async () => {
    const [server, system] = [await testServer(), await catalogue.system(id)];
    const scenarios = Object.entries((await catalogue.loadPack(id)).pack.scenarios);
    const [name] = scenarios.find(([, { lesson }]) => !lesson) ?? scenarios[0]!;
    const party = await Party.start(server.url, { scenario: `${id}/${name}` });
    const { seats, spectators } = party.battle;
    await party.players[0]!.send({ type: 'delegate', key: 'a-private-habit', on: true });
    const openings = await Promise.all(
      [...seats, spectators].map(async ({ token }) =>
        (await get(server.url, `${party.battle.id}/setup`, token)).text(),
      ),
    );
    await party.play(ANSWERS);
    await party.players[0]!.send({ type: 'resign' });
    await party.settle();
    const text = await (await get(server.url, `${party.battle.id}/save`, spectators.token)).text();
    const { battle, setup } = await openSave(text, { file: 'save', systems: catalogue });
    const moments = [...battle.moments().slice(0, -1), battle.save().inputs.length - 1].map((moment) =>
      battle.at(moment),
    );

    for (const [index, client] of party.all.entries()) {
      const side = seats[index]?.side ?? null;
      const truths = new Set(
        [...moments, battle].map((then) => JSON.stringify([then.view(side), then.question(side!) ?? null])),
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

      // The step that follows must not be one that rightly shows this side something.
      const { position } = moments
        .map((then) => then.save())
        .findLast(
          ({ current, inputs, log: all }) =>
            inputs.length === current.inputs && !all.slice(current.log).some(({ reveals }) => reveals),
        )!.current;
      const state = system.imagine(
        battle.content,
        copy(system.rules.view(battle.content, position.state, side)),
        seededRandom(7),
      );
      const [truth, imagined] = [position, { ...position, state }].map((at) =>
        bytesFor(server, system, battleAt(system, setup, at), side),
      );
      expect(await imagined).toBe(await truth);
    }
  });
});

test('a hidden deployment is caught in the set-up, unless its system conceals it', async () => {
  const { system: open, setup } = await catalogue.loadSetup({ scenario: 'attrition/first-blood' });
  const hidden: System = {
    ...open,
    rules: {
      ...open.rules,
      view(content, state, side) {
        const view = open.rules.view(content, state, side) as { board: { units: { side: string }[] } };
        return {
          ...view,
          board: { ...view.board, units: view.board.units.filter((unit) => unit.side === side) },
        };
      },
    },
  };
  const concealing: System = {
    ...hidden,
    conceal: (whole) =>
      JSON.parse(
        JSON.stringify(whole, (key, value) => (key === 'at' && Array.isArray(value) ? [0, 0] : value)),
      ),
  };
  const leaksIn = async (system: System) => leaksOf(await testServer({ bend: () => system }), system, setup);
  expect(await leaksIn(hidden)).toContain('units.0.at.0');
  expect(await leaksIn(concealing)).not.toContain('units.0.at.0');
});
