import type { Drawing } from '../../contract/drawing.ts';
import type { FantasyLook, Look } from '../../contract/look.ts';
import type { Point } from '../../field/point.ts';
import { dashed, fill, GOLD, INK, inked, IVORY, rod, SHADOW, stroke, transformed } from '../colours.ts';
import { line, ORIGIN, oval, pair } from '../shapes.ts';
import { scalp, type Breed } from './breeds.ts';
import { IRON, LEATHER, STEEL, type Kit } from './kit.ts';
import { WEAPONS } from './weapons.ts';

const HORNS = 'M-30 -12Q-82 -10 -74 -72Q-58 -38 -26 -34ZM30 -12Q82 -10 74 -72Q58 -38 26 -34Z';
const ANTLERS = 'M-24 -14L-74 -52M-48 -32L-46 -72M-56 -38L-90 -28M24 -14L74 -52M48 -32L46 -72M56 -38L90 -28';

const HEADS: Readonly<Record<FantasyLook['head'], (kit: Kit) => Drawing[]>> = {
  horned: (kit) => [inked(HORNS, IVORY, 6), ...HEADS.helmet(kit)],
  antlers: (kit) => [rod(ANTLERS, IVORY, 7), ...HEADS.hood(kit)],
  crown: (kit) => [...HEADS.bare(kit), rod(oval(ORIGIN, 30), GOLD, 12)],
  hat: ({ livery }) => [inked(oval(ORIGIN, 56), livery), inked(oval({ x: 0, y: 6 }, 26), livery, 9, GOLD)],
  bare: ({ skin, hair }) => [
    inked(oval({ x: 0, y: -6 }, 33, 37), skin),
    inked('M-34 -8Q-16 -30 0 -22Q16 -30 34 -8Q38 38 0 38Q-38 38 -34 -8Z', hair, 5),
    stroke('M-16 -6Q-20 10 -12 22M2 -8V24', IVORY, 4, 0.25),
  ],
  helmet: () => [
    inked('M-8 -34V-52H8V-34Z', IRON, 6),
    inked(oval(ORIGIN, 41), '#cbd3d8', 9),
    fill('M0 0L-36 0A36 36 0 0 1 0 -36Z', '#ffffff', 0.85),
    fill('M0 0L36 0A36 36 0 0 1 0 36Z', '#39434d', 0.5),
    stroke('M-36 0H36M0 -36V36', '#59636b', 4),
    fill(oval(ORIGIN, 8), GOLD),
  ],
  turban: ({ livery }) => [
    rod('M14 34Q30 54 18 74', IVORY, 13),
    inked(oval(ORIGIN, 42), '#fbf6e8'),
    stroke('M-36 12Q-30 -30 14 -34M34 -16Q40 24 -4 36M-26 26Q0 32 22 12M-20 -12Q4 -30 26 -14', '#a8966e', 5),
    inked(oval(ORIGIN, 14), livery, 4),
  ],
  hood: ({ skin, whim }) => [
    inked(oval({ x: 0, y: -22 }, 24), skin, 6),
    inked(
      'M-36 -22Q0 -38 36 -22Q48 24 12 44L0 76L-12 44Q-48 24 -36 -22Z',
      whim.pick(['#cdb887', '#bfa26c', '#d9c9a0']),
    ),
    stroke('M0 -24V52', INK, 4, 0.45),
    stroke('M-24 -12Q-28 12 -14 28', IVORY, 7, 0.3),
  ],
};

/** Shields are tipped back further than life, so that their paint shows from above. */
const SHIELDS: Readonly<Record<Look['shield'], (kit: Kit) => Drawing[]>> = {
  none: () => [],
  round: ({ livery, whim }) => [
    transformed(
      'translate(-52 -56) rotate(-26)',
      inked(oval(ORIGIN, 58, 48), livery, 8),
      stroke(whim.pick([oval(ORIGIN, 38, 30), oval(ORIGIN, 46, 37), 'M-46 0H46']), IVORY, 8),
      inked(oval(ORIGIN, 14), GOLD, 5),
    ),
  ],
  kite: ({ livery, whim }) => [
    transformed(
      'translate(-62 -44) rotate(20)',
      inked('M-44 -22Q-44 -62 0 -62Q44 -62 44 -22Q40 36 0 92Q-40 36 -44 -22Z', livery, 8),
      stroke(whim.pick(['M0 -50V66M-33 -18H33', 'M0 -50V66M-33 -18H33', 'M-30 8L0 -26L30 8']), IVORY, 14),
    ),
  ],
  pavise: ({ livery }) => [
    transformed(
      'translate(-52 -66) rotate(-12)',
      inked('M-58 -36Q0 -54 58 -36L52 34H-52Z', livery, 8),
      inked('M-12 -45H12V34H-12Z', IVORY, 4),
      dashed(stroke('M-44 -24L-40 26M44 -24L40 26', GOLD, 9), '0 22'),
    ),
  ],
};

const TORSO = 'M-84 4Q-84 -30 -40 -34H40Q84 -30 84 4Q82 50 0 56Q-82 50 -84 4Z';

function quiver(): Drawing[] {
  return [rod('M10 52L66 66', LEATHER, 22), stroke('M78 60l20 0M76 70l20 6M72 79l16 11', IVORY, 8)];
}

function arm(shoulder: number, hand: Point): string {
  return line({ x: shoulder, y: 4 }, hand);
}

function head(look: FantasyLook, breed: Breed, kit: Kit): Drawing {
  const hairless = look.head === 'bare' && breed.skins !== undefined && look.body !== 'elf';
  return transformed(
    `translate(0 4) rotate(${Math.round(kit.whim.about(16))}) scale(${breed.head})`,
    ...(breed.features?.(kit) ?? []),
    ...(hairless ? scalp(kit) : HEADS[look.head](kit)),
  );
}

/** A warrior from above, facing north, about 200 across. */
export function soldier(look: FantasyLook, breed: Breed, kit: Kit): Drawing[] {
  const { hand, otherHand = { x: -62, y: -44 }, tilt, sway, paint } = WEAPONS[look.weapon];
  const mailed = look.head === 'helmet';

  const slung = look.weapon === 'bow' && look.shield !== 'pavise';
  // Mail is left bare only when a shield in front of it shows the side's colour.
  const coat = breed.bare ? kit.skin : mailed && look.shield !== 'none' && !slung ? IRON : kit.livery;
  const shield = SHIELDS[look.shield](kit);
  const grip = `translate(${pair(hand)}) rotate(${Math.round(tilt + kit.whim.about(sway))})`;
  return [
    rod([arm(66, hand), arm(-66, otherHand)], mailed ? IRON : breed.skins ? kit.skin : kit.cloth, 27),
    inked(TORSO, coat, 8),
    ...(breed.bare ? [inked('M-66 -28L-40 -34L62 38L22 54Z', kit.livery, 6)] : []),
    fill('M-78 18Q0 44 80 4Q78 48 0 53Q-66 48 -78 18Z', SHADOW, 0.24),
    coat === IRON
      ? dashed(stroke('M-70 -6Q0 -30 70 -6M-70 10H70M-58 28Q0 42 58 28', STEEL, 6, 0.55), '0 13')
      : stroke('M-68 -2Q-64 -20 -44 -22M50 -20Q64 -16 68 -6', '#ffffff', 9, 0.35),
    ...(look.weapon === 'bow' || look.weapon === 'crossbow' ? quiver() : []),
    ...(slung ? [transformed('translate(-10 82) scale(.75)', ...shield)] : shield),
    transformed(grip, ...paint(kit)),
    inked([oval(hand, 15), look.shield === 'none' || slung ? oval(otherHand, 15) : ''], kit.skin, 5),
    head(look, breed, kit),
  ];
}

export function feet({ whim }: Kit): Drawing[] {
  const stride = whim.pick([-1, 1]) * 28;
  return [
    fill(oval({ x: 12, y: 20 }, 100, 66), SHADOW, 0.28),
    inked([oval({ x: stride, y: -44 }, 16, 28), oval({ x: -stride, y: 56 }, 16, 26)], LEATHER, 5),
  ];
}
