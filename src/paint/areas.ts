import type { Drawing } from '../contract/drawing.ts';
import type { Length } from '../field/length.ts';
import { dashed, fill, inked, INK, picture, stroke } from './colours.ts';
import { foliage, FULL_TURN, line, ORIGIN, oval, polar } from './shapes.ts';
import { times, whimOf } from './whim.ts';

/** A clear plastic template, with its cross-hairs. */
function blast(radius: Length): Drawing[] {
  const ticks = times(8, (index) => {
    const angle = (index * FULL_TURN) / 8;
    return line(polar(ORIGIN, angle, radius * (index % 2 ? 0.86 : 0.68)), polar(ORIGIN, angle, radius));
  });
  return [
    fill(oval(ORIGIN, radius), '#ff7a2e', 0.34),
    stroke(oval(ORIGIN, radius), INK, 44, 0.7),
    stroke([oval(ORIGIN, radius), ...ticks], '#ffd9a8', 22),
    dashed(stroke(oval(ORIGIN, radius / 2), '#ffd9a8', 12), '40 50'),
  ];
}

/** Billows of black smoke, which fill the circle that blocks sight. */
function darkness(radius: Length): Drawing[] {
  const whim = whimOf('darkness');
  const billows = times(7, (index) => polar(ORIGIN, (index * FULL_TURN) / 7, radius * 0.58));
  return [
    fill(oval(ORIGIN, radius), '#1b1426', 0.55),
    ...[...billows, ORIGIN].flatMap((centre) => [
      inked(foliage(centre, radius * 0.44, 7, whim), whim.pick(['#352a48', '#40345a', '#2c2340']), 12),
      fill(foliage(polar(centre, 4, radius * 0.1), radius * 0.22, 5, whim), '#8371a8', 0.45),
    ]),
  ];
}

/** A round template about the origin. */
export function paintArea(look: 'blast' | 'darkness', radius: Length): Drawing {
  return picture(...(look === 'blast' ? blast(radius) : darkness(radius)));
}
