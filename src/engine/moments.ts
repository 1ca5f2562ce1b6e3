import type { BattleRecord, Input } from './record.ts';
import type { Game } from './rules.ts';

/** Each is a count of inputs. Of the turns played under earlier rules, only the starts can be shown. */
export function momentsOf<G extends Game>({ inputs, checkpoints, fitsFrom }: BattleRecord<G>): number[] {
  const fitting = checkpoints[fitsFrom]!.inputs;
  const turns = checkpoints.slice(0, fitsFrom).map((checkpoint) => checkpoint.inputs);
  const answers = inputs.flatMap(({ kind }, index) =>
    (kind === 'answer' || kind === 'override') && index >= fitting ? [index] : [],
  );
  return [...new Set([...turns, ...answers, inputs.length])];
}

/** The inputs up to a moment, and the rolls and draws that follow: a turn played under earlier rules opens with its own. */
export function openingAt<G extends Game>({ inputs }: BattleRecord<G>, moment: number): Input[] {
  const end = inputs.findIndex(({ kind }, index) => index >= moment && kind !== 'faces' && kind !== 'pick');
  return inputs.slice(0, end < 0 ? inputs.length : end);
}
