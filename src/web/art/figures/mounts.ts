import type { Drawing } from '../../../contract/drawing.ts';
import type { Look } from '../../../contract/look.ts';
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
} from '../paint.ts';
import { oval } from '../shapes.ts';
import { LEATHER, STEEL, type Kit } from './kit.ts';

const COATS = [
  ['#7c4322', '#21150d'],
  ['#9c5626', '#542a10'],
  ['#5b351e', '#1c120b'],
  ['#e9e4d8', '#8d877c'],
  ['#3b322e', '#15100d'],
] as const;

const BARREL =
  'M0 -92C40 -92 54 -60 52 -20C58 30 54 50 60 92C66 140 38 166 0 162C-38 166 -66 140 -60 92C-54 50 -58 30 -52 -20C-54 -60 -40 -92 0 -92Z';
const NECK = 'M-36 -44Q-28 -100 -19 -140H19Q28 -100 36 -44';
const HEAD = 'M0 -124C30 -124 31 -150 23 -172L17 -204Q0 -220 -17 -204L-23 -172C-31 -150 -30 -124 0 -124Z';
const EARS = 'M-22 -142L-33 -118L-11 -128ZM22 -142L33 -118L11 -128Z';
const CAPARISON =
  'M0 -98C50 -98 72 -66 68 -20Q64 40 78 100Q84 150 52 172Q26 164 0 176Q-26 164 -52 172Q-84 150 -78 100Q-64 40 -68 -20C-72 -66 -50 -98 0 -98Z';

function legs(colour: string, { whim }: Kit): Drawing {
  const side = whim.pick([-1, 1]);
  return transformed(
    `scale(${side} 1)`,
    rod('M-38 -60L-46 -116M38 -56L44 -88M-42 130L-48 160M42 130L50 182', colour, 13),
  );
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
    stroke('M0 -146Q8 -110 0 -56', mane, 17),
    stroke('M-19 -188H19M-21 -186Q-48 -110 -30 -30M21 -186Q48 -110 30 -30', INK, 5),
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
  const coat = kit.whim.pick(['#b98543', '#a8743a', '#c99a58']);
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
