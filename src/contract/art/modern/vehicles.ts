import type { Drawing } from '../../drawing.ts';
import type { Vehicle } from '../../modern-look.ts';
import { disc, fill, INK, inked, placed, rod, stroke, transformed } from '../pigments.ts';
import { BRASS, GLOW, GUNMETAL, STEEL, STOCK, type Palette } from './palette.ts';

export interface Finish extends Palette {
  livery: string;
  traverse: number;
}

const RUBBER = '#262523';
const WELL = '#2f2d22';

function both(half: (side: number) => string): string {
  return half(-1) + half(1);
}

function tracks(from: number, to: number, width = 17): Drawing[] {
  const links = Array.from({ length: Math.floor((to - from) / 8) }, (_, link) => from + 5 + link * 8);
  return [
    inked(
      both((side) => `M${side * 50} ${from}h${-side * width}V${to}h${side * width}Z`),
      '#3b3832',
    ),
    stroke(
      links.map((y) => both((side) => `M${side * 48} ${y}h${-side * (width - 4)}`)).join(''),
      '#8a8478',
      2,
    ),
  ];
}

function wheels(...axles: number[]): Drawing {
  return rod(axles.map((y) => both((side) => `M${side * 41} ${y - 9}v18`)).join(''), RUBBER, 11);
}

function hull(outline: string, { paint, blotch }: Finish): Drawing[] {
  return [
    inked(outline, paint, 2.4),
    fill(
      'M-30 -44q16 -12 26 2t-6 20t-20 -4ZM30 8q-18 -4 -22 12t10 18t12 -8ZM-30 44q14 -8 22 4t-8 16h-14Z',
      blotch,
    ),
  ];
}

function engineDeck({ blotch, livery }: Finish): Drawing[] {
  return [
    inked('M-24 44H24V68H-24Z', blotch, 1.6),
    stroke('M-20 50H20M-20 56H20M-20 62H20', INK, 1.6),
    rod('M-31 30V66', STOCK, 1.6),
    inked('M-22 72H22V81H-22Z', livery, 1.4),
  ];
}

function glacis({ light }: Finish): Drawing[] {
  return [
    inked('M-33 -82H33L36 -58H-36Z', light, 1.6),
    inked(disc(-17, -49, 7) + disc(17, -49, 7), light, 1.4),
    rod('M17 -68V-80', GUNMETAL, 1.6),
  ];
}

function gun({ light }: Finish, from: number, to: number, bore: number): Drawing[] {
  return [
    rod(`M0 ${from}V${to}`, light, bore),
    rod(`M0 ${to + 5}V${to}`, GUNMETAL, bore + 3),
    rod(`M-8 ${from}H8`, light, 10),
  ];
}

function hatch({ livery, paint }: Finish, x: number, y: number): Drawing[] {
  return [inked(disc(x, y, 10), livery, 1.8), inked(disc(x, y, 5), paint, 1.2)];
}

function turret(finish: Finish, y: number, outline: string, ...fittings: Drawing[]): Drawing[] {
  const turned = (...parts: Drawing[]): Drawing => transformed(`rotate(${finish.traverse})`, ...parts);
  return [
    placed(4, y + 5, turned(fill(outline, '#14160866'))),
    placed(0, y, turned(inked(outline, finish.light, 2.2), ...fittings)),
  ];
}

function bonnet({ paint, light, livery }: Finish): Drawing[] {
  return [
    rod('M-36 -87H36', GUNMETAL, 3),
    inked('M-42 -72Q-42 -82 -26 -82H26Q42 -82 42 -72V-44H-42Z', paint),
    inked('M-20 -84H20L26 -42H-26Z', light),
    inked(disc(0, -62, 11), livery, 1.6, '#f7efd9'),
  ];
}

const BOX = 'M-36 -82H36L39 -58V76L32 84H-32L-39 76V-58Z';

/** From above, facing north, 100 across and 180 long. */
export const VEHICLES: Readonly<Record<Vehicle, (finish: Finish) => Drawing[]>> = {
  lorry: (finish) => [
    wheels(-62, 36, 64),
    ...bonnet(finish),
    inked('M-34 -46H34V-16H-34Z', finish.paint),
    stroke('M-29 -42H-3M3 -42H29', '#bfe0ea', 5),
    inked('M-41 -12H41V86H-41Z', '#a89a68', 2.4),
    fill('M-39 -10H-14V84H-39Z', '#c2b583'),
    stroke('M-40 8Q0 2 40 8M-40 28Q0 22 40 28M-40 48Q0 42 40 48M-40 68Q0 62 40 68', '#675c38', 2.2),
  ],
  halfTrack: (finish) => [
    wheels(-62),
    ...tracks(4, 78),
    ...bonnet(finish),
    inked('M-30 -44H30L40 -20V84H-40V-20Z', finish.light, 2.4),
    inked('M-26 -22H26L31 -12V76H-31V-12Z', WELL, 1.6),
    rod('M-23 4V68M23 4V68', STOCK, 7),
    rod('M0 -10V-44', GUNMETAL, 3.4),
    rod('M-13 -25L0 -30L13 -25', finish.paint, 3),
  ],
  armouredCar: (finish) => [
    wheels(-56, 26, 58),
    ...hull('M-20 -86H20L38 -48V62L26 84H-26L-38 62V-48Z', finish),
    inked('M-18 -83H18L30 -52H-30Z', finish.light, 1.6),
    ...engineDeck(finish),
    ...turret(finish, -8, disc(0, 0, 25), ...gun(finish, -24, -62, 3), ...hatch(finish, 0, 5)),
  ],
  tank: (finish) => [
    ...tracks(-88, 88),
    ...hull(BOX, finish),
    ...glacis(finish),
    ...engineDeck(finish),
    ...turret(
      finish,
      -6,
      'M-14 -29H14Q31 -22 30 4Q28 26 16 37H-16Q-28 26 -30 4Q-31 -22 -14 -29Z',
      ...gun(finish, -29, -88, 5),
      ...hatch(finish, 11, 10),
      inked(disc(-13, 8, 6), finish.paint, 1.2),
    ),
  ],
  heavyTank: (finish) => [
    ...tracks(-89, 89, 22),
    ...hull('M-42 -78H42V84H-42Z', finish),
    ...glacis(finish),
    ...engineDeck(finish),
    ...turret(
      finish,
      -4,
      'M-20 -34H20L34 -8V22L22 44H-22L-34 22V-8Z',
      fill('M-30 -6q18 -12 26 4t-10 22l-16 -2Z', finish.blotch),
      ...gun(finish, -34, -104, 7),
      ...hatch(finish, 14, 18),
    ),
  ],
  tankDestroyer: (finish) => [
    ...tracks(-88, 88),
    ...hull(BOX, finish),
    ...glacis(finish),
    ...engineDeck(finish),
    ...turret(
      finish,
      -4,
      'M-12 -32H12L32 -4L26 30L0 42L-26 30L-32 -4Z',
      inked('M-9 -20H9L22 -2L18 24H-18L-22 -2Z', WELL, 1.4),
      rod('M0 -20V8', STEEL, 6),
      stroke('M-18 31L0 37L18 31', finish.livery, 5),
      ...gun(finish, -30, -102, 4.5),
    ),
  ],
  assaultGun: (finish) => [
    ...tracks(-84, 88),
    ...hull(BOX, finish),
    ...engineDeck(finish),
    inked('M-26 -60H26L42 -36V34H-42V-36Z', finish.light, 2.2),
    stroke('M-42 -36L-28 -30H28L42 -36M-28 -30V34M28 -30V34', INK, 1.2),
    ...hatch(finish, -13, 14),
    inked('M4 2h18v22h-18Z', finish.paint, 1.2),
    ...gun(finish, -52, -108, 5.5),
  ],
  selfPropelled: (finish) => [
    ...tracks(-88, 88),
    ...hull(BOX, finish),
    ...engineDeck(finish),
    inked('M-28 -62H28L41 -42V38H-41V-42Z', finish.light, 2.2),
    inked('M-24 -48H24L33 -36V31H-33V-36Z', WELL, 1.4),
    stroke('M-27 -14h8M-27 -4h8M-27 6h8M-27 16h8M19 -4h8M19 6h8M19 16h8', BRASS, 5),
    rod('M0 -2V-84', finish.light, 11),
    inked('M-8 -8h16v16h-16Z', STEEL, 1.6),
    inked(disc(0, -86, 5.5), '#15130f', 2.2, STEEL),
  ],
  skimmer: (finish) => [
    stroke('M-36 70V90M36 70V90', GLOW, 12),
    inked(
      both((side) => `M${side * 26} -30L${side * 49} 6V76H${side * 24}Z`),
      finish.blotch,
    ),
    inked('M0 -90Q24 -76 32 -30V70L20 82H-20L-32 70V-30Q-24 -76 0 -90Z', finish.paint, 2.4),
    inked('M0 -76Q13 -68 16 -48H-16Q-13 -68 0 -76Z', GLOW, 1.6),
    stroke('M-40 16V62M40 16V62M-16 70H16', finish.livery, 7),
    ...turret(
      finish,
      8,
      'M-12 -24H12L22 4L14 28H-14L-22 4Z',
      rod('M-6 -22V-70M6 -22V-70', GUNMETAL, 3.4),
      ...hatch(finish, 0, 6),
    ),
  ],
  walker: (finish) => [
    rod(
      both(
        (side) =>
          `M${side * 14} -18L${side * 42} -40L${side * 38} -76M${side * 14} 22L${side * 42} 42L${side * 38} 78`,
      ),
      finish.blotch,
      10,
    ),
    inked(
      [-76, -40, 42, 78].map((y) => both((side) => disc(side * (Math.abs(y) > 50 ? 38 : 42), y, 9))).join(''),
      finish.webbing,
    ),
    inked('M-18 -40H18L28 0L20 52H-20L-28 0Z', finish.paint, 2.4),
    ...turret(
      finish,
      0,
      'M-14 -32H14L30 -8V18L16 30H-16L-30 18V-8Z',
      rod('M-31 10V-62M31 10V-62', GUNMETAL, 7),
      stroke('M-31 -24V-62M31 -24V-62M-8 -24H8', '#ff5a3c', 3),
      ...hatch(finish, 0, 6),
    ),
  ],
};

/** It trails from the engine of a vehicle that has been hurt. */
export function smoke(): Drawing {
  return fill(disc(4, 52, 15) + disc(18, 64, 18) + disc(34, 50, 13) + disc(38, 78, 16), '#1c1a18b0');
}
