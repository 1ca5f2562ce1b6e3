import type { Drawing } from '../../drawing.ts';
import { disc, fill, GILT, INK, inked, rod, stroke, transformed } from '../pigments.ts';
import { among, LINEN, mirrored, SHADOW, type Paint } from './wardrobe.ts';

/** Coats and manes. */
const BREEDS = {
  eastern: [
    ['#efeae0', '#9b9488'],
    ['#a9572a', '#21150d'],
    ['#c9793a', '#6b3412'],
  ],
  western: [
    ['#7d4526', '#1c130d'],
    ['#4b3a33', '#15100d'],
    ['#a9572a', '#21150d'],
  ],
  steppe: [
    ['#dab77c', '#3a2616'],
    ['#b98a55', '#2a1c10'],
    ['#d9d2c4', '#5d564c'],
  ],
} as const;

export type Breed = keyof typeof BREEDS;

const BARREL =
  'M0 -42C18 -42 24 -26 22 -8C24 12 22 22 26 42C28 64 16 74 0 72C-16 74 -28 64 -26 42C-22 22 -24 12 -22 -8C-24 -26 -18 -42 0 -42Z';
const FOREHAND = 'M-15 -26Q-8 -46 -8 -62Q-13 -70 -9 -80L-7 -96Q0 -103 7 -96L9 -80Q13 -70 8 -62Q8 -46 15 -26Z';

/** At the gallop, from above, facing north: 200 long, with the saddle at the origin. */
export function horse(breed: Breed, paint: Paint): Drawing[] {
  const [coat, mane] = among<readonly [string, string]>(BREEDS[breed], paint);
  const lead = paint.variant % 2 ? -1 : 1;
  const cloth = breed === 'eastern' ? 'M-27 -12H27L33 48Q0 38 -33 48Z' : 'M-27 -14H27L29 30H-29Z';
  return [
    fill('M6 -92Q20 -90 18 -44Q38 -20 36 50Q32 84 6 82Q-18 60 -12 -30Z', SHADOW),
    transformed(
      `scale(${lead} 1)`,
      rod('M-14 -30L-20 -58M14 -30L19 -44M17 58L23 84M-17 58L-21 74', mane, 3.6),
      inked(BARREL, coat),
      inked('M0 66Q-12 82 8 102Q14 80 0 66Z', mane, 1.4),
      transformed(
        'rotate(4 0 -26)',
        inked(FOREHAND, coat),
        ...mirrored(inked('M9 -72L16 -60L5 -64Z', coat, 1.2)),
        stroke('M0 -70Q4 -50 0 -28', mane, 5),
        stroke('M0 -78V-93', LINEN, 2.2),
        stroke('M-8 -89H8M-8 -89Q-17 -52 -9 -24', INK, 1.4),
      ),
    ),
    inked(cloth, paint.livery),
    ...(breed === 'eastern' ? [stroke('M-29 43Q0 33 29 43', GILT, 3)] : [stroke('M-25 26H25', LINEN, 2.4)]),
    // Western horse carry a brace of pistols at the saddle bow.
    ...(breed === 'western' ? mirrored(inked('M15 -22L25 -18L27 -42Z', '#2a1c10', 1.2)) : []),
    inked(disc(-27, -10, 5) + disc(27, -10, 5), breed === 'western' ? '#3a2616' : '#e0b23a', 1.2),
  ];
}
