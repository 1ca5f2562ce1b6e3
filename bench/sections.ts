import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { planPlaytest, playtest, type PlaytestPlan } from 'sandtable';
import { openCatalogue, Threads } from 'sandtable/node';
import { lab } from './lab.ts';
import { app } from './app.ts';
import { drag } from './drag.ts';
import { atLeast, number, race, stretchOf, type Contender, type Figure } from './measure.ts';
import { odds } from './odds.ts';
import { online } from './online.ts';
import { mirror } from './mirror.ts';
import { onBoardgameIo, onBoardgameIoClient } from './peer.ts';
import { preview } from './preview.ts';
import { print } from './print.ts';
import { scale } from './scale.ts';
import { tightLoop } from './tight-loop.ts';
import { onSandtable, streamsOf, type Yardstick } from './yardstick.ts';

const MIRROR = 'attrition/mirror';
const BATTLES_A_STRETCH = 600;
/** About as long as a stretch of the peer's: the best of several short stretches beats the best of long ones. */
const BATTLES_BESIDE_PEER = 250;
const MOST_MEGABYTES = 300;
/** Ten times the battles may take this much more memory, which is the collector's slack and not growth. */
const FLAT = 1.25;

function sameGames(name: string, one: Yardstick, other: Yardstick, games: number): Figure {
  const numbers = Array.from({ length: games }, (_, index) => index + 1);
  const same = numbers.filter((game) =>
    isDeepStrictEqual(one(streamsOf(game)), other(streamsOf(game))),
  ).length;
  return { name, value: `${same} of ${games}`, target: { text: 'all', met: same === games } };
}

async function mirrorPlan(): Promise<PlaytestPlan> {
  const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: MIRROR });
  return planPlaytest(system, setup);
}

async function yardstick(): Promise<Figure[]> {
  const [ours, peer, client] = [await onSandtable(), onBoardgameIo(), onBoardgameIoClient()];
  const checks = [
    sameGames('games played alike by the loop', ours, tightLoop, 2000),
    sameGames('games played alike by boardgame.io', ours, peer, 50),
    sameGames('games played alike through its client', ours, client, 20),
  ];
  const rates = await race({
    ours: stretchOf(ours),
    loop: stretchOf(tightLoop),
    peer: stretchOf(peer),
    client: stretchOf(client),
  });
  return [
    ...checks,
    { name: 'Sandtable, games a second', value: number(rates.ours) },
    { name: 'typed-array loop, games a second', value: number(rates.loop) },
    { name: 'boardgame.io, games a second', value: number(rates.peer) },
    atLeast('Sandtable ÷ boardgame.io', rates.ours / rates.peer, 300),
    { name: 'Sandtable ÷ boardgame.io through its client', value: number(rates.ours / rates.client) },
    atLeast('Sandtable ÷ typed-array loop', rates.ours / rates.loop, 0.25),
  ];
}

async function attrition(): Promise<Figure[]> {
  const plan = await mirrorPlan();
  const thread = new Threads({ threads: 1 });
  let seed = 0;
  const ours: Contender = async () => {
    const results = await playtest(thread, { ...plan, seed: ++seed }, { battles: BATTLES_BESIDE_PEER });
    return results.battles - results.faults;
  };
  const [peer, client] = [stretchOf(onBoardgameIo()), stretchOf(onBoardgameIoClient())];
  const rates = await race({ ours, peer, client }).finally(() => thread.close());
  return [
    { name: `${MIRROR}, captains, battles a second`, value: number(rates.ours) },
    { name: 'boardgame.io, Yardstick games a second', value: number(rates.peer) },
    atLeast('battles in one game of the peer’s (aim: 12)', rates.ours / rates.peer, 5),
    { name: 'battles in one game through its client', value: number(rates.ours / rates.client) },
  ];
}

async function threads(): Promise<Figure[]> {
  const plan = await mirrorPlan();
  const [one, two] = [new Threads({ threads: 1 }), new Threads({ threads: 2 })];
  const outputs = new Set<string>();
  const on =
    (pool: Threads): Contender =>
    async () => {
      const results = await playtest(pool, plan, { battles: BATTLES_A_STRETCH });
      outputs.add(JSON.stringify(results));
      return results.battles;
    };
  const rates = await race({ one: on(one), two: on(two) }).finally(() =>
    Promise.all([one.close(), two.close()]),
  );
  return [
    { name: `${MIRROR}, one thread, battles a second`, value: number(rates.one) },
    { name: `${MIRROR}, two threads, battles a second`, value: number(rates.two) },
    atLeast('two threads ÷ one', rates.two / rates.one, 1.7),
    {
      name: 'different results',
      value: String(outputs.size - 1),
      target: { text: 'none', met: outputs.size === 1 },
    },
  ];
}

function memoryOf(scenario: string, bot: string, fewer: number): Figure[] {
  const probe = fileURLToPath(new URL('peak-memory.js', import.meta.url));
  const runs = [fewer, fewer * 10].map((battles) => ({
    battles,
    megabytes: Number(execFileSync(process.execPath, [probe, scenario, bot, String(battles)])),
  }));
  const growth = runs[1]!.megabytes / runs[0]!.megabytes;
  return [
    ...runs.map(({ battles, megabytes }) => ({
      name: `${scenario}, ${number(battles)} battles, peak MB`,
      value: number(megabytes),
      target: { text: `under ${MOST_MEGABYTES}`, met: megabytes < MOST_MEGABYTES },
    })),
    { name: 'growth', value: number(growth), target: { text: `at most ${FLAT}`, met: growth <= FLAT } },
  ];
}

function memory(): Figure[] {
  return [...memoryOf(MIRROR, 'captain', 2000), ...memoryOf('yardstick/mirror', 'random', 50_000)];
}

export const SECTIONS: Readonly<Record<string, () => Figure[] | Promise<Figure[]>>> = {
  yardstick,
  attrition,
  warband: () => mirror('warband/mirror'),
  charge: () => mirror('charge/mirror'),
  platoon: () => mirror('platoon/mirror'),
  fireteam: () => mirror('fireteam/mirror'),
  sabre: () => mirror('sabre/mirror'),
  magelord: () => mirror('magelord/mirror'),
  scale,
  threads,
  memory,
  lab,
  app,
  drag,
  odds,
  preview,
  print,
  online,
};
