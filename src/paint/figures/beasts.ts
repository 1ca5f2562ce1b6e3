import type { Drawing } from '../../contract/drawing.ts';
import { fill, INK, inked, IVORY, rod, SHADOW, shifted, stroke, transformed } from '../colours.ts';
import { oval } from '../shapes.ts';
import type { Beast } from './breeds.ts';
import type { Kit } from './kit.ts';

const COATS: Readonly<Record<Beast, readonly string[]>> = {
  wolf: ['#b4aea6', '#d8d3c9', '#a68a68', '#8f8b88'],
  bear: ['#8a5a30', '#a06c3a'],
  boar: ['#8c6a55', '#a37d62'],
  spider: ['#5b4a66', '#6b4a4a'],
};

function wolf(coat: string, { whim, livery }: Kit): Drawing[] {
  const swish = Math.round(whim.about(46));
  return [
    transformed(
      `scale(${whim.pick([-1, 1])} 1)`,
      rod('M-34 -50L-52 -124M36 -44L56 -78M36 84L54 158M-36 84L-56 116', coat, 15),
    ),
    inked(`M0 96Q-44 160 ${swish} 218Q46 156 0 96Z`, coat),
    inked(
      'M0 -92Q58 -84 54 -22Q32 30 46 76Q44 120 0 120Q-44 120 -46 76Q-32 30 -54 -22Q-58 -84 0 -92Z',
      coat,
      8,
    ),
    fill('M0 -60Q30 -20 14 40Q22 84 0 112Q-22 84 -14 40Q-30 -20 0 -60Z', SHADOW, 0.35),
    transformed(
      `rotate(${Math.round(whim.about(14))} 0 -70)`,
      rod('M-36 -74Q0 -56 36 -74', livery, 15),
      inked(
        'M0 -206Q16 -204 19 -164Q46 -146 44 -118L56 -76L18 -92H-18L-56 -76L-44 -118Q-46 -146 -19 -164Q-16 -204 0 -206Z',
        coat,
      ),
      fill(oval({ x: 0, y: -198 }, 11), INK),
      stroke('M-24 -138L-11 -148M24 -138L11 -148', INK, 8),
    ),
  ];
}

function heavy(coat: string, { livery }: Kit, tusked: boolean): Drawing[] {
  return [
    rod('M-56 -50L-70 -104M56 -50L70 -84M56 100L68 156M-56 100L-70 136', coat, 24),
    inked(oval({ x: 0, y: 26 }, 76, 130), coat, 8),
    stroke('M0 -70V130', SHADOW, tusked ? 22 : 50, 0.28),
    rod('M-52 -70Q0 -48 52 -70', livery, 15),
    ...(tusked
      ? [inked('M-22 -160Q-58 -170 -44 -214L-18 -182ZM22 -160Q58 -170 44 -214L18 -182Z', IVORY, 5)]
      : []),
    inked([oval({ x: -42, y: -96 }, 18), oval({ x: 42, y: -96 }, 18)], coat),
    inked('M-44 -96Q-50 -146 -22 -164V-194H22V-164Q50 -146 44 -96Q0 -72 -44 -96Z', coat),
    fill(oval({ x: 0, y: -190 }, 17, 10), INK),
  ];
}

function spider(coat: string, { livery }: Kit): Drawing[] {
  const legs = 'M20 -60L64 -124L50 -190M24 -46L92 -84L108 -128M24 -30L96 -6L112 48M20 -16L80 70L84 160';
  return [
    ...[1, -1].map((side) => transformed(`scale(${side} 1)`, rod(legs, coat, 9))),
    inked([oval({ x: 0, y: 76 }, 60, 84), oval({ x: 0, y: -50 }, 38, 48)], coat, 8),
    inked('M0 20L28 76L0 132L-28 76Z', livery, 5),
  ];
}

/** From above, facing north, as long as a horse. */
export function beast(kind: Beast, kit: Kit): Drawing[] {
  const coat = kit.whim.pick(COATS[kind]);
  return [
    shifted(16, 14, fill(oval({ x: 0, y: -10 }, 66, 170), SHADOW, 0.28)),
    ...(kind === 'wolf'
      ? wolf(coat, kit)
      : kind === 'spider'
        ? spider(coat, kit)
        : heavy(coat, kit, kind === 'boar')),
  ];
}
