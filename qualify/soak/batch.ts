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
} from 'sandtable';
import type { Pulse } from '../crew.ts';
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

export interface Soaked extends Pick<Draw, 'settings' | 'refused'> {
  faults: { battle: number; cause: string }[];
}

const PAIRINGS = [
  ['random', 'captain'],
  ['captain', 'random'],
  ['random', 'random'],
  ['captain', 'captain'],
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
    bots: PAIRINGS[(batch.number + Math.floor(batch.number / 4) + battle) % PAIRINGS.length]!,
    details: battle === 1,
  });
}

export async function soakBatch(catalogue: Catalogue, batch: SoakBatch, pulse: Pulse): Promise<Soaked> {
  const draw = await drawFor(catalogue, batch);
  const { system, setup, settings, refused } = draw;
  const faults: Soaked['faults'] = [];
  try {
    const save = JSON.stringify(Battle.start(system.rules, setup, { dice: seededRandom(batch.seed) }).save());
    await openSave(save, { file: 'save', systems: catalogue });
  } catch (error) {
    faults.push({ battle: 1, cause: `A save would not open: ${(error as Error).message}` });
  }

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
