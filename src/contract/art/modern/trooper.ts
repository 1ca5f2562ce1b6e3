import { draw, type Drawing } from '../../drawing.ts';
import type { Firearm, Uniform } from '../../modern-look.ts';
import { disc, fill, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import { BRASS, GLOW, GUNMETAL, PALETTES, SKIN, STEEL, STOCK } from './palette.ts';

export interface Trooper {
  uniform: Uniform;
  firearm: Firearm;
  /** The side's colour. */
  livery: string;
  officer?: boolean;
  prone?: boolean;
}

function barrel(d: string, colour: string, width: number): Drawing {
  return draw('g', {}, stroke(d, INK, width + 2.4), stroke(d, colour, width));
}

/** Each is held at the right shoulder, and points north. */
const FIREARMS: Readonly<Record<Firearm, () => Drawing[]>> = {
  rifle: () => [
    barrel('M9 -34V-50', GUNMETAL, 1.6),
    barrel('M9 -2V-36', STOCK, 3.6),
    stroke('M9 -14V-24', STEEL, 2),
  ],
  submachineGun: () => [
    barrel('M9 -24H-2', GUNMETAL, 3),
    barrel('M9 -4V-36', GUNMETAL, 4),
    stroke('M9 -16V-32', STEEL, 1.4),
  ],
  machineGun: () => [
    barrel('M0 -40L9 -48L18 -40', GUNMETAL, 1.4),
    barrel('M9 -2V-56', GUNMETAL, 5),
    barrel('M12 -22Q24 -22 26 -10', BRASS, 4),
    stroke('M9 -28V-50', STEEL, 1.6),
  ],
  pistol: () => [barrel('M9 -24V-35', GUNMETAL, 3)],
  launcher: () => [
    barrel('M15 26V-48', '#6f7a45', 8),
    barrel('M15 -48V-52M15 26V30', GUNMETAL, 10),
    stroke('M13 20V-44', '#a5ae74', 1.8),
  ],
  flamethrower: () => [
    inked(disc(-7, 17, 7) + disc(7, 17, 7), '#b5442c', 1.6),
    barrel('M12 16Q30 6 9 -14V-40', GUNMETAL, 2.6),
    inked('M9 -41Q-1 -50 9 -66Q19 -50 9 -41Z', '#ffb02e', 1.4, '#c2410c'),
  ],
  beam: () => [barrel('M9 -4V-44', GUNMETAL, 6), stroke('M9 -18V-44', GLOW, 2.4)],
  shell: () => [barrel('M-8 -22H10', BRASS, 6), barrel('M12 -22H16', GUNMETAL, 4)],
};

const SHINE = 'M-7 -2Q-6 -7 -1 -8';

function helmet(uniform: Uniform): Drawing[] {
  const { helmet: colour } = PALETTES[uniform];
  const dome = (radius: number): Drawing[] => [
    inked(disc(0, 0, radius), colour, 1.5),
    stroke(SHINE, '#ffffff77', 2.4),
  ];
  switch (uniform) {
    case 'british':
      return [inked(disc(0, 0, 14), colour, 1.6), ...dome(8.5)];
    case 'german':
      return [inked('M-8 -13H8L14 2Q13 14 0 15Q-13 14 -14 2Z', colour, 1.6), ...dome(9.5)];
    case 'french':
      return [
        inked('M0 -16Q12 -11 12 0Q12 12 0 16Q-12 12 -12 0Q-12 -11 0 -16Z', colour, 1.6),
        ...dome(9),
        stroke('M0 -9V10', '#c3d2e2', 2.6),
      ];
    case 'soviet':
      return [...dome(11.5), fill('M0 -11l3.4 7h-6.8Z', '#e0342b')];
    case 'spacesuit':
      return [...dome(11.5), inked('M-9 -6Q0 -16 9 -6Q0 -9 -9 -6Z', GLOW, 1.2)];
    case 'robot':
      return [inked('M-6 -14H6L11 -4L8 10H-8L-11 -4Z', colour, 1.6), stroke('M-4 -9H4', '#ff5a3c', 3.4)];
    case 'american':
      return [...dome(11.5), stroke('M-8 -6L6 8M-2 -10L10 2M8 -6L-6 8M2 -10L-10 2', '#2c381d88', 0.9)];
  }
}

function cap(uniform: Uniform, livery: string): Drawing[] {
  if (uniform === 'spacesuit' || uniform === 'robot')
    return [...helmet(uniform), barrel('M0 -4V12', BRASS, 3)];
  const peak = inked('M-9 -7Q0 -22 9 -7Z', '#1d1a17', 1.2);
  if (uniform === 'french')
    return [
      peak,
      inked(disc(0, 0, 10), '#c2322b', 1.6),
      stroke(`${disc(0, 0, 7)}M-4 0H4M0 -4V4`, BRASS, 1.3),
    ];
  return [
    peak,
    inked(disc(0, 1, 12.5), livery, 1.6),
    fill(disc(0, 1, 8.5), PALETTES[uniform].cloth),
    fill(disc(0, -9, 2.2), BRASS),
  ];
}

function legs(cloth: string, prone: boolean): Drawing[] {
  return prone
    ? [
        rod('M-6 22L-12 46M6 22L13 45', cloth, 8),
        barrel('M-12 48l-3 4M13 47l4 4', '#3a2616', 6),
        inked('M-14 4H14L11 28H-11Z', cloth, 1.8),
      ]
    : [barrel('M-9 -8V-17M10 12L12 21', '#3a2616', 6.5)];
}

/** A soldier from above, facing north, about 50 across. */
export function trooper({ uniform, firearm, livery, officer = false, prone = false }: Trooper): Drawing {
  const { cloth, webbing } = PALETTES[uniform];
  const gloved = uniform === 'spacesuit' || uniform === 'robot';
  const left = firearm === 'pistol' ? [-24, -14] : firearm === 'shell' ? [-7, -20] : [7, -29];
  const right = firearm === 'pistol' ? [9, -24] : [11, -16];
  return draw(
    'g',
    {},
    fill('M-20 6a24 17 0 1 0 48 0a24 17 0 1 0 -48 0Z', '#14160844'),
    ...legs(cloth, prone),
    rod(`M-17 0L-15 -14L${left.join(' ')}M17 0L21 -9L${right.join(' ')}`, cloth, 5.5),
    inked('M-22 1Q-22 -9 -10 -9H10Q22 -9 22 1Q21 13 0 14Q-21 13 -22 1Z', cloth, 1.8),
    stroke('M-12 -8V11M12 -8V11', webbing, 2.6),
    gloved
      ? inked(disc(-18, 1, 7) + disc(18, 1, 7), livery, 1.6)
      : stroke('M-19.5 -3V5M19.5 -3V5', livery, 3.6),
    inked('M-9 11H9V20H-9Z', webbing, 1.4),
    inked(disc(left[0]!, left[1]!, 3.6) + disc(right[0]!, right[1]!, 3.6), gloved ? webbing : SKIN, 1.2),
    ...FIREARMS[firearm](),
    ...(officer ? cap(uniform, livery) : helmet(uniform)),
  );
}

/** Sprawled, and faded so that only the living are counted. */
export function casualty(uniform: Uniform): Drawing {
  const { cloth } = PALETTES[uniform];
  return draw(
    'g',
    { opacity: 0.42 },
    rod('M-4 8L-12 28M4 8L9 18L4 29M-8 -10L-22 -18M8 -10L21 -2', cloth, 5.5),
    inked('M-10 -14H10L8 10H-8Z', cloth, 1.6),
    transformed('translate(1 -21) scale(.72)', ...helmet(uniform)),
  );
}
