import {
  describeProblem,
  seededRandom,
  type Catalogue,
  type InputError,
  type Problem,
  type Random,
} from 'sandtable';
import { streamOf } from '../slice.ts';
import { MAKERS, type Input, type Kind } from './inputs.ts';
import { READERS } from './readers.ts';

/** One mutated input. */
export interface Trial {
  system: string;
  kind: Kind;
  seed: number;
  number: number;
}

export type Outcome = 'accepted' | 'refused' | { cause: string; frames: string[] };

const DEBRIS = /\bundefined\b|\[object |\[native code]|Cannot read prop|is not a function|is not iterable/;
const FRAMES = 4;

/** What keeps a refusal from being clear, if anything. */
function unclear(problems: readonly Problem[]): string | undefined {
  if (problems.length === 0) return 'A refusal gives no reason.';
  for (const problem of problems) {
    const told = describeProblem(problem, 'en');
    if (problem.place.file === undefined) return `A refusal names no place: ${told}`;
    if ([problem.message.en, problem.message.fr].some((text) => !text || DEBRIS.test(text)))
      return `A refusal is not in plain words: ${told}`;
  }
  return undefined;
}

export async function inputFor(
  catalogue: Catalogue,
  { system, kind, seed, number }: Trial,
): Promise<[Input, Random]> {
  const random = seededRandom(seed, number, streamOf(`${system} ${kind}`));
  return [await MAKERS[kind](catalogue, system, random), random];
}

export async function attempt(catalogue: Catalogue, trial: Trial): Promise<Outcome> {
  const [input, random] = await inputFor(catalogue, trial);
  try {
    await READERS[trial.kind](input, random, trial.system, catalogue);
    return 'accepted';
  } catch (error) {
    const { name, stack = '' } = error as Error;
    // The Workshop's bundle has an InputError class of its own.
    const cause = name === 'InputError' ? unclear((error as InputError).problems) : String(error);
    const frames = stack.split('\n').filter((line) => line.startsWith('    at '));
    return cause === undefined
      ? 'refused'
      : { cause, frames: frames.slice(0, FRAMES).map((line) => line.trim()) };
  }
}
