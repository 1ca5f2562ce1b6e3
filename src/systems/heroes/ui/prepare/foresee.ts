import type { Setup } from '../../../../content/pack.ts';
import { anySystem } from '../../../../contract/system.ts';
import type { PlaytestResults } from '../../../../lab/results.ts';
import { thisThread, type RunOptions } from '../../../../lab/series.ts';
import { planStudy, runStudy, type StudyResults } from '../../../../lab/study.ts';
import type { Text } from '../../../../text/language.ts';
import { prepare } from '../../pack/content.ts';
import { heroes } from '../../index.ts';
import { rowOf } from '../../lab/measures.ts';
import type { HeroesPack } from '../../pack/schema.ts';
import { studies } from '../../lab/studies.ts';

/** What a game master wants to know before the evening. Chances run from 0 to 1. */
export interface Foresight {
  battles: number;
  victory: number;
  /** How far its 95% interval reaches either side. */
  margin: number;
  /** Four battles in five last from the shortest to the longest. */
  turns: { mean: number; shortest: number; longest: number };
  offered: number;
  falls: { name: Text; chance: number }[];
  /** The chances of victory, and of no victor, in each trial of the study. */
  trials: { name: Text; chance: number; draw: number; own: boolean }[];
}

const TAIL = 0.1;

function lengthAt({ turns: { lengths }, battles, faults }: PlaytestResults, part: number): number {
  let left = part * (battles - faults);
  return lengths.find((length) => (left -= length.battles) <= 0)?.turns ?? 0;
}

function foresightOf(setup: Setup<HeroesPack>, { trials }: StudyResults): Foresight {
  const { party, settings } = prepare(setup);
  const asked = studies.opportunities.trials;
  const own = asked.findIndex((trial) => trial.settings?.opportunities === settings.opportunities);
  const { results } = trials[own]!;
  const { battles, turns, details } = results;
  const victoryIn = ({ sides }: PlaytestResults): number => sides[0]!.wins / battles;
  const [low, high] = results.sides[0]!.interval;
  return {
    battles,
    victory: victoryIn(results),
    margin: (high - low) / 2,
    turns: { mean: turns.mean, shortest: lengthAt(results, TAIL), longest: lengthAt(results, 1 - TAIL) },
    offered: details?.readings.find(({ name }) => name === 'offered')?.value ?? 0,
    falls: party.map(({ name }, hero) => ({
      name,
      chance: (details?.units.find(({ id }) => id === rowOf(hero))?.fell.battles ?? 0) / battles,
    })),
    trials: trials.map((trial, index) => ({
      name: asked[index]!.name,
      chance: victoryIn(trial.results),
      draw: trial.results.draws / battles,
      own: index === own,
    })),
  };
}

/** The lab's study of opportunities, on the game master's own battle. */
export async function foresee(
  setup: Setup<HeroesPack>,
  { onProgress, ...options }: RunOptions<Foresight>,
): Promise<Foresight> {
  const system = anySystem(heroes);
  const plan = await planStudy(system, 'opportunities', () => Promise.resolve(setup));
  const results = await runStudy(thisThread(system), plan, {
    ...options,
    onProgress: (soFar, headway) => onProgress?.(foresightOf(setup, soFar), headway),
  });
  return foresightOf(setup, results);
}
