import { anySystem, type System, type SystemGame } from '../../contract/system.ts';
import { seededRandom } from '../../dice/random.ts';
import { Battle, type BattleOptions } from '../../engine/battle.ts';
import { openSave } from '../../match/saves.ts';
import { advance } from '../trial.ts';
import { raidSetup } from './raid-pack.ts';
import type { Raid } from './raid-rules.ts';
import { raid } from './raid.ts';

export const setup = await raidSetup();

export function startRaid(options: BattleOptions<Raid> = {}, system = raid): Battle<Raid> {
  return Battle.start(system.rules, setup, { dice: seededRandom(1), ...options });
}

/** Has bots answer until `done`, or to the end. */
export function playUntil<G extends SystemGame>(
  battle: Battle<G>,
  done = (_: Battle<G>) => false,
  bot = 'captain',
) {
  const players = [1, 2].map((stream) => ({
    bot: anySystem(raid).bots[bot]!,
    random: seededRandom(1, 0, stream),
  }));
  while (!done(battle) && advance(battle as unknown as Battle<SystemGame>, players));
  return battle;
}

export function asking(key: string) {
  return (battle: Battle<Raid>) => battle.questions[0]?.key === key;
}

export async function reload(save: object | string, system: System<Raid> = raid) {
  const contents = typeof save === 'string' ? save : JSON.stringify(save);
  const systems = { system: () => Promise.resolve(anySystem(system)) };
  const opened = await openSave(contents, { file: 'raid.json', systems, dice: seededRandom(2) });
  return { ...opened, battle: opened.battle as unknown as Battle<Raid> };
}
