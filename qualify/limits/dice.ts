import { ok } from 'node:assert/strict';
import { diceOdds, rollDice } from 'sandtable';
import { filled, textOf, type Limit } from './limit.ts';

/** Within the limits on dice, faces and length. */
const TOO_MUCH_WORK = ['1000d1000', '1000d1000kh500', '100d100*100d100', '(1000d6cs>=2)d1000!!kh9'];

/** The job is the table of odds, whose fractions grow longer as it does. */
function use(input: Uint8Array): number {
  const { outcomes } = diceOdds(textOf(input));
  const { value } = rollDice(textOf(input));
  ok(outcomes.some((outcome) => outcome.value === value));
  return JSON.stringify(outcomes, (_, part: unknown) => (typeof part === 'bigint' ? String(part) : part))
    .length;
}

export const DICE_LIMITS: Limit[] = [
  { name: 'dice in a pool', most: 1000, refusal: /1,000/, make: (dice) => `${dice}d6`, use },
  { name: 'faces of a die', most: 1000, refusal: /1,000/, make: (faces) => `10d${faces}`, use },
  {
    name: 'characters in an expression',
    most: 1000,
    far: 1_000_000,
    refusal: /1,000/,
    make: (length) => filled(length, (index) => (index === 0 ? 'd6' : '+d6')),
    use,
  },
  ...TOO_MUCH_WORK.map((expression) => ({
    name: `the work budget, with ${expression}`,
    most: 0,
    refusal: /too (much|large|many|long)/i,
    make: (size: number) => (size > 0 ? expression : 'd6'),
    use,
  })),
];
