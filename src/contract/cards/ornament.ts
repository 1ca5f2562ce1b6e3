import { draw, type Drawing } from '../drawing.ts';
import {
  disc,
  DYES,
  fill,
  GILT,
  INK,
  inked,
  OCHRE,
  rectangle,
  shrunk,
  stroke,
  transformed,
  type Box,
  type Dye,
} from '../art/pigments.ts';

/** A hundred across. Each colour has its own, so that colour is never the only signal. */
const SHAPES: Readonly<Record<Dye, string>> = {
  green: disc(0, 0, 44),
  blue: 'M-39 -39h78v78h-78Z',
  red: 'M0 -52L48 0L0 52L-48 0Z',
  gold: 'M0 -54L16 -18L54 -14L26 12L34 50L0 30L-34 50L-26 12L-54 -14L-16 -18Z',
};

export function shape(dye: Dye, x: number, y: number, size: number, colour: string): Drawing {
  return transformed(`translate(${x} ${y}) scale(${Math.round(size) / 100})`, fill(SHAPES[dye], colour));
}

export const PAPER = '#fff';

/** The same picture as a colouring book has it: its ink, and white in place of every paint. */
export function outlined({ tag, attributes, children }: Drawing): Drawing {
  const paints = (['fill', 'stroke'] as const)
    .filter((name) => ![undefined, 'none', INK].includes(attributes[name] as string | undefined))
    .map((name): [string, string] => [name, PAPER]);
  return draw(
    tag,
    { ...attributes, ...Object.fromEntries(paints) },
    ...children.map((child) => (typeof child === 'string' ? child : outlined(child))),
  );
}

const IVY = 'M0 0Q-7 2 -9 -4Q-5 -5 -4 -8Q-4 -13 0 -17Q4 -13 4 -8Q5 -5 9 -4Q7 2 0 0Z';
const BEND = 40;

/** A running stem of ivy along the x axis, centred on the origin and about 36 high. */
export function vine(length: number, stem: string, leaf = stem): Drawing {
  const bends = Math.floor(length / BEND);
  const shoots = Array.from({ length: bends }, (_, index) =>
    transformed(
      `translate(${(index - bends / 2) * BEND} 0) scale(1 ${index % 2 ? -1 : 1})`,
      stroke('M0 0Q20 -24 40 0M33 -7Q31 7 24 6', stem, 2.2),
      transformed('translate(25 5) rotate(-105)', fill(IVY, leaf)),
      fill(disc(2, -13, 2.2), stem),
    ),
  );
  return draw('g', {}, ...shoots);
}

export function divider(x: number, y: number, dye: Dye): Drawing {
  const half = 'M16 0H74q12 0 12 -6q0 -5 -6 -4M74 0q12 0 12 6q0 5 -6 4M80 0H108';
  return transformed(
    `translate(${x} ${y})`,
    stroke(half, OCHRE, 2),
    transformed('scale(-1 1)', stroke(half, OCHRE, 2)),
    shape(dye, 0, 0, 18, dye === 'gold' ? OCHRE : DYES[dye]),
  );
}

/** The chequered ground of a miniature: a lattice, with a dot in each lozenge. */
export function diaper({ x, y, width, height }: Box, colour: string, spacing: number): Drawing {
  const [columns, rows] = [Math.round(width / spacing), Math.round(height / spacing)];
  const [across, down] = [width / columns, height / rows];
  const cells = Array.from({ length: columns * rows }, (_, index) => ({
    left: x + (index % columns) * across,
    top: y + Math.floor(index / columns) * down,
  }));
  const at = (left: number, top: number): string => `${left.toFixed(1)} ${top.toFixed(1)}`;
  const lattice = cells.map(
    ({ left, top }) => `M${at(left, top)}l${at(across, down)}M${at(left + across, top)}l${at(-across, down)}`,
  );
  const dots = cells
    .filter(({ left }) => left > x)
    .map(({ left, top }) => disc(Math.round(left), Math.round(top + down / 2), 2));
  return draw('g', {}, stroke(lattice.join(''), colour, 1.3), fill(dots.join(''), colour));
}

const ARTICLE = /^(?:(?:the|an?|les?|la|une?) |l['’])/i;

/** An illuminated capital, 130 square about the origin, between sprays of ivy. */
export function initial(name: string, dye: Dye): Drawing {
  // The initial of an article would say nothing.
  const [first = '◆'] = /[\p{Letter}\p{Number}]/u.exec(name.normalize().replace(ARTICLE, '')) ?? [];
  const capital = first.toUpperCase();
  const box = { x: -65, y: -65, width: 130, height: 130 };
  const glyph = { y: 33, 'font-size': 104, 'font-weight': 700 };
  return draw(
    'g',
    {},
    ...[-94, 94].map((x) =>
      transformed(`translate(${x} 0) scale(${Math.sign(x)} 1) rotate(90)`, vine(130, OCHRE, DYES[dye])),
    ),
    inked(rectangle(box), GILT),
    inked(rectangle(shrunk(box, 8)), DYES[dye], 1.5),
    diaper(shrunk(box, 9), OCHRE, 19),
    draw('text', { ...glyph, fill: INK, stroke: INK, 'stroke-width': 6 }, capital),
    draw('text', { ...glyph, fill: GILT }, capital),
  );
}
