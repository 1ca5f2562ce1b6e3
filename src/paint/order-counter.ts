import type { OrderCounter } from '../contract/baroque-look.ts';
import type { Drawing } from '../contract/drawing.ts';
import { fill, GOLD, INK, inked, IVORY, picture, stroke } from './colours.ts';
import { ORIGIN, oval } from './shapes.ts';

/** An arrow, a shield, and crossed sabres. */
const FACES: Readonly<Record<Exclude<OrderCounter, 'faceDown'>, Drawing[]>> = {
  move: [fill('M0 -7.4L5.8 -.4H2.2V6.6H-2.2V-.4H-5.8Z', INK)],
  defend: [
    fill('M0 -6.8Q2.6 -5 5.6 -5Q6.2 3.6 0 7.2Q-6.2 3.6 -5.6 -5Q-2.6 -5 0 -6.8Z', INK),
    stroke('M0 -4V4.4', IVORY, 1),
  ],
  charge: [
    stroke('M-5 5.6Q3 1 5 -6M5 5.6Q-3 1 -5 -6', '#a3170f', 2.1),
    stroke('M-4.6 2.4L-1.8 6.2M4.6 2.4L1.8 6.2', INK, 1.4),
  ],
};

/** About the origin, 22 across. Its rim and its back are in its side's colour. */
export function paintOrderCounter(counter: OrderCounter, colour: string): Drawing {
  const edge = [stroke(oval(ORIGIN, 11), IVORY, 2.6), inked(oval(ORIGIN, 11), colour, 1)];
  if (counter !== 'faceDown') return picture(...edge, fill(oval(ORIGIN, 9), IVORY), ...FACES[counter]);
  return picture(
    ...edge,
    stroke(oval(ORIGIN, 8), GOLD, 1),
    stroke('M-3 -2.4Q-3 -5.2 0 -5.2T3 -2.6Q3 -1 0 .4V1.8M0 5V5.1', '#ffffff', 2),
  );
}
