import {
  disc,
  DYES,
  fill,
  GILT,
  INK,
  inked,
  rectangle,
  stroke,
  transformed,
  VELLUM,
  type Box,
  type Dye,
} from '../../../contract/art/pigments.ts';
import { diaper } from '../../../contract/cards/ornament.ts';
import { draw, type Drawing } from '../../../contract/drawing.ts';
import type { Verb } from '../pack/schema.ts';

/** About the origin, inside a circle of radius 36: a sun, a bolt, a chalice, a leaf, a star, waves, chevrons, a door. */
const SIGNS: Readonly<Record<Verb, string>> = {
  wound: `${disc(0, 0, 13)}M-5 -17L0 -34L5 -17ZM-5 17L0 34L5 17ZM-17 -5L-34 0L-17 5ZM17 -5L34 0L17 5ZM9 -15L21 -21L15 -9ZM-9 -15L-21 -21L-15 -9ZM9 15L21 21L15 9ZM-9 15L-21 21L-15 9Z`,
  strike: 'M8 -33L-18 5H-2L-9 33L19 -8H3Z',
  drain: 'M-20 -12H20Q19 8 4 11V20L14 27H-14L-4 20V11Q-19 8 -20 -12ZM0 -34Q11 -17 0 -16Q-11 -17 0 -34Z',
  heal: 'M-2 30V17Q-30 2 0 -32Q30 2 2 17V30Z',
  give: 'M0 -33L8 -11L31 -10L13 4L19 27L0 14L-19 27L-13 4L-31 -10L-8 -11Z',
  push: 'M-22 -14Q-10 0 -22 14Q-2 0 -22 -14ZM-9 -22Q11 0 -9 22Q21 0 -9 -22ZM6 -29Q34 0 6 29Q46 0 6 -29Z',
  shift: 'M-25 -20H-12L5 0L-12 20H-25L-8 0ZM-1 -20H12L29 0L12 20H-1L16 0Z',
  summon:
    'M-20 26V-6Q-20 -26 0 -32Q20 -26 20 -6V26H11V-4Q11 -17 0 -21Q-11 -17 -11 -4V26ZM0 -6Q13 16 0 22Q-13 16 0 -6Z',
};

const RADIUS = 62;
const RUNES = 12;

/** A power's picture: a magic circle round the sign of what it does. */
export function sigil(verb: Verb, dye: Dye, box: Box): Drawing {
  const scale = (Math.min(box.width, box.height) / 2 - 8) / RADIUS;
  const runes = Array.from({ length: RUNES }, (_, rune) =>
    transformed(
      `rotate(${(rune * 360) / RUNES})`,
      fill(rune % 2 ? disc(0, -52, 2.5) : 'M0 -58l4 6l-4 6l-4 -6Z', INK),
    ),
  );
  return draw(
    'g',
    {},
    fill(rectangle(box), '#23203a'),
    diaper(box, '#453f6b', 32),
    stroke(rectangle(box), INK, 1.2),
    transformed(
      `translate(${box.x + box.width / 2} ${box.y + box.height / 2}) scale(${scale.toFixed(2)})`,
      inked(disc(0, 0, RADIUS), GILT, 1.5),
      ...runes,
      inked(disc(0, 0, 42), DYES[dye], 1.5),
      inked(SIGNS[verb], VELLUM, 1.2),
    ),
  );
}
