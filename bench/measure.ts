import { streamsOf, type Yardstick } from './yardstick.ts';

/** One line of the table. With a target, it passes or misses. */
export interface Figure {
  name: string;
  value: string;
  target?: { text: string; met: boolean };
}

/** Does a stretch of work, and says how many games it played. */
export type Contender = () => number | Promise<number>;

const ROUNDS = 15;
const STRETCH_MILLISECONDS = 400;

export function number(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function atLeast(name: string, value: number, least: number): Figure {
  return { name, value: number(value), target: { text: `at least ${least}`, met: value >= least } };
}

export function stretchOf(play: Yardstick): Contender {
  let game = 0;
  return () => {
    const first = game;
    const end = performance.now() + STRETCH_MILLISECONDS;
    // The clock is read less and less often, so that reading it weighs on nobody.
    while (performance.now() < end) {
      for (let left = 1 + ((game - first) >> 4); left > 0; left--) play(streamsOf(++game));
    }
    return game - first;
  };
}

/** Games a second. The contenders take turns and each keeps its best, since a busy machine only ever slows one. */
export async function race<Name extends string>(
  contenders: Record<Name, Contender>,
): Promise<Record<Name, number>> {
  const best = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, work] of Object.entries<Contender>(contenders)) {
      const started = performance.now();
      const games = await work();
      best.set(name, Math.max(best.get(name) ?? 0, (games * 1000) / (performance.now() - started)));
    }
  }
  return Object.fromEntries(best) as Record<Name, number>;
}
