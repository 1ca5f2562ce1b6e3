import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { number, type Figure } from './measure.ts';

const USUAL_DEPTH = 12;
const ROUNDS = 15;
const LARGE_MILLISECONDS = 2000;
const START_ALLOWANCE_MILLISECONDS = 50;

/** Each limit is about what Icepool takes on a small cloud core. Icepool is not run here, so no ratio is printed. */
const FIRST_CALLS = [
  { expression: '100d6', limit: 196 },
  { expression: '10d10kh5', limit: 7.6 },
  { expression: '50d10kh10', limit: 44 },
  { expression: '30d6cs>=5', limit: 2.4 },
  { expression: '6d6kh4-5d6kh3', limit: 3.6 },
  { expression: '8d6!', depth: 6, limit: 30 },
];
const MEAN_LEAD = 5;

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function under(name: string, milliseconds: number, limit: number): Figure {
  return {
    name: `${name}, ms`,
    value: number(milliseconds),
    target: { text: `under ${number(limit)}`, met: milliseconds < limit },
  };
}

/** A busy machine only ever slows a run, so the best is kept. */
function bestOf(rounds: number, measure: () => number): number {
  return Math.min(...Array.from({ length: rounds }, measure));
}

function firstCall(expression: string, depth = USUAL_DEPTH): number {
  return Number(execFileSync(process.execPath, [beside('first-call.js'), expression, String(depth)]));
}

function wholeProcess(...args: string[]): number {
  const started = performance.now();
  execFileSync(process.execPath, args, { maxBuffer: Infinity });
  return performance.now() - started;
}

function geometricMean(values: readonly number[]): number {
  return values.reduce((product, value) => product * value) ** (1 / values.length);
}

export function odds(): Figure[] {
  const command = [beside('../../dist/cli/main.js'), 'odds'];
  const times = FIRST_CALLS.map(({ expression, depth }) =>
    bestOf(ROUNDS, () => firstCall(expression, depth)),
  );
  const empty = bestOf(ROUNDS, () => wholeProcess('--eval', ''));
  const start = bestOf(ROUNDS, () => wholeProcess(...command, '2d6'));
  return [
    ...FIRST_CALLS.map(({ expression, depth, limit }, index) =>
      under(`${expression}${depth ? ` at depth ${depth}` : ''}, first call`, times[index]!, limit),
    ),
    under(
      'their geometric mean',
      geometricMean(times),
      geometricMean(FIRST_CALLS.map(({ limit }) => limit)) / MEAN_LEAD,
    ),
    ...['1000d6', '10d10!!kh5'].map((expression) =>
      under(
        `sandtable odds ${expression} --json`,
        bestOf(3, () => wholeProcess(...command, expression, '--json')),
        LARGE_MILLISECONDS,
      ),
    ),
    { name: 'an empty Node process, ms', value: number(empty) },
    under('sandtable odds 2d6', start, 2 * empty + START_ALLOWANCE_MILLISECONDS),
  ];
}
