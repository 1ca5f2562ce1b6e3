import { draw, type Drawing } from '../drawing.ts';
import type { Look } from '../look.ts';
import { diaper } from './ornament.ts';
import {
  disc,
  DYES,
  fill,
  GILT,
  INK,
  inked,
  placed,
  rectangle,
  rod,
  stroke,
  transformed,
  VELLUM,
  type Box,
} from '../art/pigments.ts';
import { warrior } from './warrior.ts';

const HORSE =
  'M-56 -4Q-30 -2 -8 4Q20 6 38 -6Q52 -44 84 -52L88 -64L95 -50Q108 -38 122 -14Q122 -3 111 -5Q100 -16 88 -19Q78 -6 78 22Q77 40 64 50Q20 62 -30 48Q-44 60 -66 52Q-86 36 -82 16Q-78 -2 -56 -4Z';
const CAMEL =
  'M-66 16Q-44 -8 -12 -2Q24 -8 46 16Q72 26 76 -6Q76 -38 88 -46L88 -54L96 -48Q112 -48 124 -36Q124 -27 114 -28L98 -28Q102 40 56 48Q10 62 -30 46Q-72 60 -66 16Z';
const HOOF = 'l11 0l3 9h-15Z';

function steed(kind: Exclude<Look['mount'], 'none'>, coat: string, tincture: string): Drawing[] {
  const camel = kind === 'camel';
  const body = inked(camel ? CAMEL : HORSE, kind === 'barded' ? tincture : coat);
  const trapper = [
    inked(
      'M-78 6Q-60 -10 -8 4L42 -4L78 6Q80 44 86 74Q64 84 40 76L30 56H-20L-30 76Q-60 84 -90 74Q-84 40 -78 6Z',
      tincture,
    ),
    stroke('M-86 70Q-60 79 -33 72M43 72Q64 79 82 70', GILT, 4),
    fill(
      [
        [-66, 24],
        [-46, 24],
        [-56, 42],
        [-72, 56],
        [-44, 58],
        [60, 22],
        [50, 42],
        [70, 42],
        [60, 60],
      ]
        .map(([x, y]) => `M${x} ${y}m0 -7l5 7l-5 7l-5 -7Z`)
        .join(''),
      VELLUM,
    ),
  ];
  return [
    camel
      ? rod('M-64 18Q-78 30 -76 54', coat, 3)
      : inked('M-76 6Q-104 -6 -106 26Q-106 52 -120 68Q-92 64 -90 34Q-90 20 -80 20Z', '#4a3020'),
    rod('M-46 46L-50 76L-36 101M60 40L94 48L90 76', coat, 9),
    rod('M-64 40L-80 72L-84 101M52 44L56 76L58 101', coat, 10),
    inked('M-79 28Q-70 48 -84 70L-75 76Q-50 58 -42 40M42 42L50 76H62L68 36', coat),
    inked(`M-90 101${HOOF}M-42 101${HOOF}M53 101${HOOF}M84 76${HOOF}`, camel ? coat : INK),
    body,
    ...(camel
      ? []
      : [inked('M86 -53Q48 -56 30 -4L42 -6L44 -16L52 -18L54 -28L63 -29L66 -39L76 -39Z', '#4a3020')]),
    ...(kind === 'barded' ? trapper : [rod('M-66 22Q-44 30 -24 24M28 22Q52 34 72 26', tincture, 3)]),
    inked('M-28 -2H32V38Q0 46 -28 38Z', kind === 'barded' ? VELLUM : tincture),
    stroke('M-26 34Q0 41 30 34', GILT, 3),
    rod('M-24 -14Q-22 6 0 6Q24 6 28 -10', GILT, 4),
    fill(camel ? disc(103, -40, 2) : disc(99, -35, 2.2), INK),
    stroke(
      camel ? 'M114 -42L110 -29Q70 -10 38 -34' : 'M90 -46L90 -21M114 -24L105 -11Q66 -6 38 -34',
      INK,
      1.8,
    ),
  ];
}

const SCHEMES = [
  { ground: DYES.blue, lattice: '#4a6cab', tincture: '#c0392b', coat: '#f1ead8' },
  { ground: '#8c2420', lattice: '#b5533c', tincture: '#2f5fb0', coat: '#dcc39a' },
  { ground: '#24513f', lattice: '#4c7d5c', tincture: '#c0392b', coat: '#b9783f' },
];

function turf({ x, y, width, height }: Box): Drawing {
  const hummock = width / 6;
  return inked(`M${x} ${y + height}v-16${`q${hummock / 2} -14 ${hummock} 0`.repeat(6)}v16Z`, '#7d9a4c', 1.5);
}

/** A gilt arcade of three bays, to fill the sky when the figures leave much of it bare. */
function canopy({ x, y, width }: Box): Drawing {
  const bay = width / 3;
  const arch = `q0 -38 ${-bay / 2} -58q${-bay / 2} 20 ${-bay / 2} 58`;
  const roundels = [1, 2].map((pier) => inked(disc(x + pier * bay, y + 20, 10), DYES.red, 1.5));
  return draw('g', {}, inked(`M${x} ${y}h${width}v68${arch.repeat(3)}Z`, GILT), ...roundels);
}

/** The unit as a chronicle would picture it: one rider, or as many men on foot as the frame holds. */
export function miniature(look: Look, box: Box, number: number): Drawing {
  const { ground, lattice, tincture, coat } = SCHEMES[number % SCHEMES.length]!;
  const man = warrior(look, tincture);
  const figure =
    look.mount === 'none'
      ? { width: 140, height: 224, drawing: placed(-16, -75, ...man) }
      : {
          width: 268,
          height: 252,
          drawing: placed(
            -4,
            -110,
            ...steed(look.mount, look.mount === 'camel' ? '#d2a560' : coat, tincture),
            ...man,
          ),
        };
  const scale = Math.min((box.height - 14) / figure.height, box.width / figure.width);
  const sky = box.height - figure.height * scale > 60 ? [canopy(box)] : [];
  const count = Math.max(1, Math.floor(box.width / (figure.width * scale)));
  const figures = Array.from({ length: count }, (_, index) => {
    const x = box.x + ((index + 0.5) * box.width) / count;
    return transformed(
      `translate(${x.toFixed()} ${box.y + box.height - 10}) scale(${scale.toFixed(2)})`,
      figure.drawing,
    );
  });
  return draw(
    'g',
    {},
    inked(rectangle(box), ground, 1.5),
    diaper(box, lattice, 26),
    ...sky,
    turf(box),
    ...figures,
  );
}
