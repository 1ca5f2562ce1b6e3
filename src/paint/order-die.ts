import { orderCounter } from '../contract/art/baroque/counters.ts';
import { ORDER_COUNTERS, type OrderCounter } from '../contract/baroque-look.ts';
import type { Drawing } from '../contract/drawing.ts';
import type { OrderSign } from '../contract/modern-look.ts';
import { inked, INK, IVORY, picture, stroke } from './colours.ts';

const CUBE = 'M-6 -10H6Q10 -10 10 -6V6Q10 10 6 10H-6Q-10 10 -10 6V-6Q-10 -10 -6 -10Z';

/** A sight, one chevron, two, an eye, a flag, and an arrow to the ground. */
const SIGNS: Readonly<Record<OrderSign, string>> = {
  fire: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M0 -7V-2.5M0 7V2.5M-7 0H-2.5M7 0H2.5',
  advance: 'M-5.5 3L0 -3L5.5 3',
  run: 'M-5.5 0L0 -6L5.5 0M-5.5 6L0 0L5.5 6',
  ambush: 'M-7 0Q0 -8 7 0Q0 8 -7 0M-.6 0a.6 .6 0 1 0 1.2 0a.6 .6 0 1 0 -1.2 0',
  rally: 'M-4 7V-6.5L5.5 -3L-4 .5',
  down: 'M0 -6.5V2.5M-4 -1.5L0 2.5L4 -1.5M-6 6H6',
};

function isCounter(sign: string): sign is OrderCounter {
  return (ORDER_COUNTERS as readonly string[]).includes(sign);
}

/** About the origin, 20 across, in its side's colour. */
export function paintOrderDie(sign: OrderSign | OrderCounter, colour: string): Drawing {
  if (isCounter(sign)) return orderCounter(sign, colour);
  return picture(
    stroke(CUBE, IVORY, 3.6),
    inked(CUBE, colour, 1.2),
    stroke(SIGNS[sign], INK, 3.2, 0.35),
    stroke(SIGNS[sign], '#ffffff', 1.8),
  );
}
