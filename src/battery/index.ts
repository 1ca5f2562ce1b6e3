import { findBot } from '../bots/roster.ts';
import { anySystem, type System, type SystemGame } from '../contract/system.ts';
import { checkEnding } from './endings.ts';
import { checkImagination } from './imagination.ts';
import { checkOdds } from './odds.ts';
import { checkFixedWording } from './proofreading.ts';
import { checkSecrets } from './secrets.ts';
import type { Trial } from './trial.ts';
import { checkTwinRun } from './twin-run.ts';
import { checkUmpiring } from './umpiring.ts';
import { checkWording } from './wording.ts';

export { checkStoredSave } from './stored-save.ts';

export interface BatteryOptions {
  /** Battles are played with the seeds from 1 to this. */
  seeds: number;
  /** `random` and `captain` unless given. For each seed, each plays itself, and then they play each other. */
  bots?: readonly string[];
}

export interface BatteryCheck {
  name: string;
  /** Rejects with an error that names the seed, the bots and what went wrong. */
  run(): Promise<void>;
}

async function within(context: string, check: () => void | Promise<void>): Promise<void> {
  try {
    await check();
  } catch (cause) {
    throw new Error(`${context}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

function lineUps(bots: readonly string[], sides: readonly string[], seed: number): string[][] {
  const mixed = sides.map((_, index) => bots[(seed + index) % bots.length]!);
  return [...bots.map((bot) => sides.map(() => bot)), ...(bots.length > 1 ? [mixed] : [])];
}

/** The checks that every system must pass on every scenario, for any test framework to run. */
export function batteryChecks<G extends SystemGame>(
  typed: System<G>,
  setup: G['setup'],
  { seeds, bots = ['random', 'captain'] }: BatteryOptions,
): BatteryCheck[] {
  const system = anySystem(typed);
  const scenario = `${system.id}/${setup.scenario}`;
  const stranger = bots.find((bot) => !findBot(system, bot));
  if (stranger !== undefined) throw new RangeError(`${system.id} has no bot called "${stranger}".`);
  if (!(seeds >= 1) || bots.length === 0)
    throw new RangeError('The battery needs a seed and a bot at least.');

  async function everyTrial(check: (trial: Trial) => void | Promise<void>): Promise<void> {
    const content = system.rules.prepare(setup);
    for (let seed = 1; seed <= seeds; seed++) {
      for (const lineUp of lineUps(bots, system.rules.sides(content), seed)) {
        const trial = { system, setup, content, seed, bots: lineUp };
        await within(`${scenario}, seed ${seed}, ${lineUp.join(' against ')}`, () => check(trial));
      }
    }
  }

  /** One battle a seed, between different bots. */
  async function umpiredTrials(): Promise<void> {
    const content = system.rules.prepare(setup);
    for (let seed = 1; seed <= seeds; seed++) {
      const lineUp = lineUps(bots, system.rules.sides(content), seed).at(-1)!;
      const trial = { system, setup, content, seed, bots: lineUp };
      await within(`${scenario}, seed ${seed}, ${lineUp.join(' against ')}`, () => checkUmpiring(trial));
    }
  }

  return [
    { name: 'battles end and keep the invariants', run: () => everyTrial(checkEnding) },
    { name: 'a seed gives one battle, however it is played', run: () => everyTrial(checkTwinRun) },
    { name: 'secrets stay secret', run: () => everyTrial(checkSecrets) },
    { name: 'an imagined state gives back its view', run: () => everyTrial(checkImagination) },
    {
      name: 'exact odds agree with rolled dice',
      async run() {
        for (const [name, procedure] of Object.entries(system.procedures)) {
          for (let seed = 1; seed <= seeds; seed++) {
            const context = `${scenario}, seed ${seed}, the procedure "${name}"`;
            await within(context, () => checkOdds(procedure, setup.pack.settings, seed));
          }
        }
      },
    },
    {
      name: 'everything shown has words in each language, and every plan is legal',
      async run() {
        await within(scenario, () => checkFixedWording(system, setup));
        await everyTrial(checkWording);
      },
    },
    ...(system.umpiring
      ? [{ name: 'an umpire is refused with a reason, or leaves a sound battle', run: umpiredTrials }]
      : []),
  ];
}
