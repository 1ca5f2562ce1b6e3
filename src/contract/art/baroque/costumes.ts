import type { Dress, Rider } from '../../baroque-look.ts';
import type { Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import type { Breed } from './horse.ts';
import {
  ARMS,
  BLACKENED,
  BUFF,
  FUR,
  HEADGEAR,
  IRON,
  LINEN,
  mirrored,
  STEEL,
  type Paint,
} from './wardrobe.ts';

export type Arms = keyof typeof ARMS;

export interface Costume {
  /** Figures take these in turn. */
  heads: readonly (keyof typeof HEADGEAR)[];
  arms: Arms;
  /** Without one, it is in the side's colour. */
  coats?: readonly string[];
  sleeves?: string;
  /** Worn over the coat. */
  over?: (paint: Paint) => Drawing[];
}

function sash({ livery }: Paint): Drawing[] {
  return [stroke('M-17 -7L16 11', livery, 6)];
}

/** The musketeer's "apostles": a charge of powder in each. */
function bandolier(): Drawing[] {
  return [
    stroke('M-18 -7L16 11', FUR, 3),
    fill([-18, -12, 11, 17].map((x) => disc(x, 4 + x / 2, 2.2)).join(''), LINEN),
  ];
}

function shield({ livery }: Paint): Drawing[] {
  return [
    inked(disc(-25, -10, 14), livery),
    stroke(disc(-25, -10, 8.5), GILT, 2),
    inked(disc(-25, -10, 3.4), STEEL, 1),
  ];
}

function quiver(): Drawing[] {
  return [rod('M14 14L26 32', '#8a3a1e', 8), stroke('M26 36l2 9M30 34l6 8M32 30l9 4', LINEN, 2.4)];
}

/** Eagle's feathers along a frame that sweeps back from the shoulders, over a leopard's pelt. */
function wings(): Drawing[] {
  const feathers = Array.from({ length: 7 }, (_, rank) => {
    const [x, y, long] = [12 + rank * 1.6, 8 + rank * 8, 30 - Math.abs(rank - 2) * 2.2];
    const place = `translate(${x.toFixed()} ${y}) rotate(${rank * 13 - 8})`;
    return transformed(
      place,
      inked(`M0 -4Q${long - 6} -8 ${long} 0Q${long - 8} 7 0 4Z`, '#ffffff', 1.2),
      fill(`M${long - 7} -4.4L${long} 0L${long - 7} 3.6Z`, INK),
    );
  });
  return [
    inked('M-24 -8Q-8 -10 -4 10L-8 34L-26 22Z', '#e0a63c', 1.4),
    fill(disc(-18, -3, 2) + disc(-12, 3, 2) + disc(-20, 5, 2), INK),
    ...mirrored(...feathers.reverse(), rod('M10 6Q16 30 22 58', '#c9302a', 2.4)),
  ];
}

const PIKEMAN: Costume = {
  heads: ['morion'],
  arms: 'pike',
  over: () => [inked('M-14 -11H14L12 12H-12Z', STEEL, 1.2)],
};

export const MUSKETEER: Costume = { heads: ['felt'], arms: 'musket', over: bandolier };

export const COSTUMES: Readonly<Record<Dress, Costume>> = {
  hussar: { heads: ['szyszak'], arms: 'kopia', coats: [STEEL], sleeves: '#c9302a', over: wings },
  pancerny: { heads: ['misiurka'], arms: 'sabre', coats: [IRON], over: shield },
  cossackRider: { heads: ['kolpak', 'scalpLock', 'kolpak'], arms: 'spear' },
  horseArcher: { heads: ['steppeCap'], arms: 'bow', coats: ['#e8d9b4', '#b5562c', '#d8a840'], over: quiver },
  tatarNoble: {
    heads: ['turbanHelm'],
    arms: 'spear',
    coats: [IRON],
    over: (paint) => [...quiver(), ...shield(paint)],
  },
  reiter: { heads: ['felt', 'szyszak', 'felt'], arms: 'pistol', coats: [BUFF], over: sash },
  cuirassier: { heads: ['plumedHelm'], arms: 'rapier', coats: [BLACKENED], over: sash },
  dragoon: { heads: ['felt'], arms: 'carbine', over: bandolier },
  pikeAndShot: PIKEMAN,
  musketeer: MUSKETEER,
  haiduk: { heads: ['magierka'], arms: 'berdysz', sleeves: LINEN },
  cossack: { heads: ['kolpak', 'scalpLock', 'kolpak'], arms: 'musket', sleeves: LINEN },
  peasant: { heads: ['straw', 'scalpLock', 'kolpak'], arms: 'scythe', coats: [LINEN, '#cdb887'], over: sash },
};

export const BREEDS: Readonly<Record<Rider, Breed>> = {
  hussar: 'eastern',
  pancerny: 'eastern',
  cossackRider: 'steppe',
  horseArcher: 'steppe',
  tatarNoble: 'eastern',
  reiter: 'western',
  cuirassier: 'western',
  dragoon: 'western',
};
