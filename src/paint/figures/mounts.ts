import type { Drawing } from '../../contract/drawing.ts';
import type { Look } from '../../contract/look.ts';
import {
  dashed,
  fill,
  GOLD,
  INK,
  inked,
  IVORY,
  rod,
  SHADOW,
  shifted,
  stroke,
  transformed,
} from '../colours.ts';
import { oval } from '../shapes.ts';
import { LEATHER, STEEL, type Kit } from './kit.ts';

/** Bay, chestnut, dun and grey, each with its mane. */
const COATS = [
  ['#a85a2a', '#21150d'],
  ['#c47634', '#6b3412'],
  ['#d6b27a', '#3a2616'],
  ['#ece8de', '#8d877c'],
] as const;

const BARREL =
  'M0 -92C40 -92 54 -60 52 -20C58 30 54 50 60 92C66 140 38 166 0 162C-38 166 -66 140 -60 92C-54 50 -58 30 -52 -20C-54 -60 -40 -92 0 -92Z';
const NECK = 'M-38 -44Q-20 -90 -16 -136H16Q20 -90 38 -44';
const HEAD = 'M0 -122C34 -122 34 -152 22 -176L19 -204Q0 -222 -19 -204L-22 -176C-34 -152 -34 -122 0 -122Z';
const EARS = 'M-24 -146L-42 -122L-12 -128ZM24 -146L42 -122L12 -128Z';
const CAPARISON =
  'M0 -98C50 -98 72 -66 68 -20Q64 40 78 100Q84 150 52 172Q26 164 0 176Q-26 164 -52 172Q-84 150 -78 100Q-64 40 -68 -20C-72 -66 -50 -98 0 -98Z';

function legs(colour: string, { whim }: Kit): Drawing {
  const side = whim.pick([-1, 1]);
  return transformed(`scale(${side} 1)`, rod('M-36 -60L-44 -96M42 130L48 176', colour, 11));
}

function tail(colour: string, { whim }: Kit): Drawing {
  const swish = Math.round(whim.about(24));
  return inked(`M0 146Q-24 182 ${swish} 216Q26 180 0 146Z`, colour, 6);
}

function forehand(coat: string, mane: string, { whim }: Kit, ...face: Drawing[]): Drawing {
  return transformed(
    `rotate(${Math.round(whim.about(9))} 0 -50)`,
    inked(NECK, coat),
    inked(HEAD, coat),
    inked(EARS, coat, 5),
    ...face,
    stroke('M0 -140Q6 -110 0 -56', mane, 12),
    stroke('M-19 -190H19M-24 -162l3 -5M24 -162l-3 -5', INK, 6),
  );
}

function horse(kit: Kit): Drawing[] {
  const [coat, mane] = kit.whim.pick(COATS);
  return [
    legs(mane, kit),
    inked(BARREL, coat, 8),
    stroke('M-42 92Q-46 126 -24 140M18 92Q18 112 26 122', '#ffffff', 13, 0.22),
    stroke('M0 70V150M-56 96Q0 124 56 96', INK, 5, 0.55),
    tail(mane, kit),
    forehand(coat, mane, kit, stroke('M0 -160V-200', IVORY, kit.whim.pick([4, 10]), 0.85)),
    inked('M-62 -22H62L66 72H-66Z', kit.livery),
    stroke('M-56 62H56', GOLD, 8),
  ];
}

function barded(kit: Kit): Drawing[] {
  const [coat, mane] = kit.whim.pick(COATS);
  return [
    legs(coat, kit),
    inked(CAPARISON, kit.livery, 8),
    fill('M0 40H62Q66 70 72 104H0ZM0 104H-72Q-78 146 -50 165Q-26 157 0 169Z', IVORY, 0.92),
    stroke('M-50 70L-60 130M48 116L54 150M-50 -56L-56 -24M50 -56L56 -24', INK, 5, 0.3),
    tail(mane, kit),
    forehand(kit.livery, IVORY, kit, inked('M-15 -150H15L9 -204H-9Z', STEEL, 4)),
  ];
}

function camel(kit: Kit): Drawing[] {
  const coat = kit.whim.pick(['#d9ae68', '#cd9f5a', '#e2c080']);
  return [
    legs(coat, kit),
    rod('M0 150Q8 176 2 196', LEATHER, 7),
    inked(
      'M0 -70C56 -70 76 -10 74 44C72 120 44 160 0 160C-44 160 -72 120 -74 44C-76 -10 -56 -70 0 -70Z',
      coat,
      8,
    ),
    transformed(
      `rotate(${Math.round(kit.whim.about(12))} 0 -50)`,
      inked('M-26 -50Q-10 -100 -13 -168H13Q10 -100 26 -50', coat),
      inked(
        'M-20 -166l-14 6l12 -18Q-22 -196 -13 -216Q0 -228 13 -216Q22 -196 22 -178l12 18l-14 -6Q0 -154 -20 -166Z',
        coat,
        6,
      ),
      stroke('M-17 -200H17M-15 -110H15', kit.livery, 10),
    ),
    dashed(stroke('M-84 -10V100M84 -10V100', GOLD, 17), '0 22'),
    inked('M-76 -18H76V108H-76Z', kit.livery),
    stroke('M-70 78H70M-70 96H70', IVORY, 7),
  ];
}

const PAINTERS = { horse, barded, camel };

/** A mount from above, facing north, about 420 long, with its rider's boots. */
export function mount(kind: Exclude<Look['mount'], 'none'>, kit: Kit): Drawing[] {
  return [
    shifted(16, 14, fill([oval({ x: 0, y: 36 }, 76, 140), oval({ x: 0, y: -130 }, 32, 84)], SHADOW, 0.28)),
    ...PAINTERS[kind](kit),
    inked([oval({ x: -66, y: -22 }, 12, 26), oval({ x: 66, y: -22 }, 12, 26)], LEATHER, 5),
  ];
}
