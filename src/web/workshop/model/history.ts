const MOST_STEPS = 200;
/** In characters, over all the steps back. The latest is kept whatever its size. */
const MOST_KEPT = 5_000_000;

/** Turns one text into its neighbour, by putting `text` in the place of so many characters. */
export interface Step {
  at: number;
  cut: number;
  text: string;
}

/** The steps back and forward from a project's text, the nearest last. */
export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

function stepBetween(from: string, to: string): Step {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return { at: head, cut: from.length - head - tail, text: to.slice(head, to.length - tail) };
}

export function afterChange({ past }: History, before: string, after: string): History {
  const steps = [...past.slice(1 - MOST_STEPS), stepBetween(after, before)];
  let kept = steps.reduce((sum, { text }) => sum + text.length, 0);
  while (kept > MOST_KEPT && steps.length > 1) kept -= steps.shift()!.text.length;
  return { past: steps, future: [] };
}

/** The text one step into the past or the future, if there is one, with its own history. */
export function travelled(
  history: History,
  way: keyof History,
  now: string,
): { text: string; history: History } | undefined {
  const step = history[way].at(-1);
  if (!step) return undefined;
  const text = now.slice(0, step.at) + step.text + now.slice(step.at + step.cut);
  const back = way === 'past' ? 'future' : 'past';
  const steps = { [way]: history[way].slice(0, -1), [back]: [...history[back], stepBetween(text, now)] };
  return { text, history: { ...history, ...steps } };
}
