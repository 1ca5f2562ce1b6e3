import {
  Battle,
  BatchPlayer,
  InputError,
  openSave,
  planPlaytest,
  seededRandom,
  type Catalogue,
  type LoadedSetup,
  type PlaytestPlan,
  type SystemGame,
} from 'sandtable';
import type { Pulse } from '../crew.ts';
import { playOn } from '../short-battle.ts';
import { streamOf } from '../slice.ts';
import { watched, type Scrutiny } from '../watched.ts';
import { drawSettings, type Drawn } from './settings.ts';

/** So many battles of one scenario, under one draw of the settings. */
export interface SoakBatch {
  scenario: string;
  seed: number;
  number: number;
  battles: number;
}

export interface Draw extends LoadedSetup {
  settings: Drawn;
  /** The draws before this one, which the checker refused. */
  refused: number;
}

/** Battle 0 is the short one that is played as on screen. It brings its own save. */
export interface Fault {
  battle: number;
  cause: string;
  save?: string;
}

export interface Soaked extends Pick<Draw, 'settings' | 'refused'> {
  faults: Fault[];
}

/** Random bots meet most often: they reach the oddest positions, at a third of a captain's cost. */
const PAIRINGS = [
  ['random', 'captain'],
  ['captain', 'random'],
  ['captain', 'captain'],
  ...Array.from({ length: 5 }, () => ['random', 'random']),
];
const MOST_REFUSALS = 1000;

export async function drawFor(catalogue: Catalogue, { scenario, seed, number }: SoakBatch): Promise<Draw> {
  const { format } = await catalogue.system(scenario.split('/')[0]!);
  const random = seededRandom(seed, number, streamOf(scenario));
  for (let refused = 0; ; refused++) {
    const settings = drawSettings(format.settings, number, random);
    try {
      return { ...(await catalogue.loadSetup({ scenario, settings })), settings, refused };
    } catch (error) {
      if (!(error instanceof InputError) || refused === MOST_REFUSALS) throw error;
    }
  }
}

/** Each batch has its own dice. Its first battle is followed as for a full report. */
export function planFor({ system, setup }: LoadedSetup, batch: SoakBatch, battle: number): PlaytestPlan {
  return planPlaytest(system, setup, {
    seed: streamOf(`${batch.seed} ${batch.scenario} ${batch.number}`),
    bots: PAIRINGS[(Math.floor(batch.number / 4) + battle) % PAIRINGS.length]!,
    details: battle === 1,
  });
}

/** The battle as late as it still opens, or else as it began. */
async function lastSave({ system }: Draw, battle: Battle<SystemGame>, fault: string): Promise<string> {
  const systems = { system: () => Promise.resolve(system) };
  let save = '';
  for (const moment of battle.moments().toReversed()) {
    save = JSON.stringify({ ...battle.at(moment, { realDice: battle.sides }).save(), fault });
    if (await openSave(save, { file: 'save', systems }).catch(() => null)) break;
  }
  return save;
}

async function onScreen(draw: Draw, { seed, number }: SoakBatch): Promise<Fault[]> {
  const random = seededRandom(seed, number);
  const battle = Battle.start(draw.system.rules, draw.setup, { dice: random });
  try {
    await playOn(draw, battle, random);
    return [];
  } catch (error) {
    const cause = String(error);
    return [{ battle: 0, cause, save: await lastSave(draw, battle, cause) }];
  }
}

export async function soakBatch(catalogue: Catalogue, batch: SoakBatch, pulse: Pulse): Promise<Soaked> {
  const draw = await drawFor(catalogue, batch);
  const { system, settings, refused } = draw;
  const faults = await onScreen(draw, batch);
  let scrutiny: Scrutiny = 'step';
  const player = new BatchPlayer(watched(system, () => scrutiny));
  for (let battle = 1; battle <= batch.battles; battle++) {
    pulse[0] = battle;
    const [outcome] = player.fight({ plan: planFor(draw, batch, battle), first: battle, count: 1 });
    if ('cause' in outcome!) faults.push(outcome);
    scrutiny = 'turn';
  }
  return { settings, refused, faults };
}
