import { rollDice } from '../dice/notation/index.ts';
import type { Random } from '../dice/random.ts';
import { InputError } from '../text/problem.ts';
import { MOST_THROWN, type Aside, type OverrideEvent } from './override.ts';
import type { Refusal } from './refusal.ts';

/** An umpire's roll with its faces, which are thrown unless they are given. */
export function thrown(roll: Aside & { type: 'roll' }, random: Random): Aside | Refusal {
  try {
    const { dice } = rollDice(roll.notation, { random, ...(roll.faces && { faces: roll.faces }) });
    if (dice.length > MOST_THROWN) return { reason: 'umpire.tooManyDice', about: { most: MOST_THROWN } };
    return { ...roll, faces: dice };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { reason: 'umpire.because', about: { why: error.problems[0]!.message } };
  }
}

/** What an aside on record says. There is nothing to say of faces that the dice cannot show. */
export function eventOf(aside: Aside): OverrideEvent | undefined {
  if (aside.type === 'note') return { type: 'engine.noted', text: aside.text };
  const { notation, faces = [] } = aside;
  try {
    const { meaning, value, pools, warnings } = rollDice(notation, { faces });
    return { type: 'engine.threw', notation, meaning, value, pools, warnings };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
