import type { OrderCounter } from '../../baroque-look.ts';
import { draw, type Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, stroke, VELLUM } from '../pigments.ts';

/** An arrow, a shield, crossed sabres, and a question mark. */
const FACES: Readonly<Record<OrderCounter, Drawing[]>> = {
  move: [fill('M0 -7.4L5.8 -.4H2.2V6.6H-2.2V-.4H-5.8Z', INK)],
  defend: [
    fill('M0 -6.8Q2.6 -5 5.6 -5Q6.2 3.6 0 7.2Q-6.2 3.6 -5.6 -5Q-2.6 -5 0 -6.8Z', INK),
    stroke('M0 -4V4.4', VELLUM, 1),
  ],
  charge: [
    stroke('M-5 5.6Q3 1 5 -6M5 5.6Q-3 1 -5 -6', '#a3170f', 2.1),
    stroke('M-4.6 2.4L-1.8 6.2M4.6 2.4L1.8 6.2', INK, 1.4),
  ],
  faceDown: [
    stroke(disc(0, 0, 8), GILT, 1),
    stroke('M-3 -2.4Q-3 -5.2 0 -5.2T3 -2.6Q3 -1 0 .4V1.8M0 5V5.1', '#ffffff', 2),
  ],
};

/** About the origin, 24 across. Its rim and its back are in its side's colour. */
export function orderCounter(counter: OrderCounter, colour: string): Drawing {
  return draw(
    'g',
    { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    stroke(disc(0, 0, 11), VELLUM, 2.6),
    inked(disc(0, 0, 11), colour, 1),
    ...(counter === 'faceDown' ? [] : [fill(disc(0, 0, 9), VELLUM)]),
    ...FACES[counter],
  );
}
