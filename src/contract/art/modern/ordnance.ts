import type { Drawing } from '../../drawing.ts';
import type { Ordnance } from '../../modern-look.ts';
import { disc, fill, inked, rod, stroke } from '../pigments.ts';
import { BRASS, GUNMETAL, STEEL, type Palette } from './palette.ts';

const SANDBAG = '#d6c594';

function carriage({ paint, light }: Palette, livery: string): Drawing[] {
  return [
    rod('M-6 0L-34 62M6 0L34 62', paint, 6),
    rod('M-41 60L-28 66M41 60L28 66', GUNMETAL, 4),
    rod('M-34 -6H34', GUNMETAL, 4),
    inked('M-44 -24h13v38h-13ZM31 -24h13v38h-13Z', '#2b2a28'),
    stroke('M-42 -16h9M-42 -6h9M-42 4h9M33 -16h9M33 -6h9M33 4h9', '#5b5953', 2),
    inked('M-33 -12L-16 -29H16L33 -12L29 -6L13 -18H-13L-29 -6Z', light),
    stroke('M-28 -13L-19 -21M28 -13L19 -21', livery, 4),
  ];
}

/** From above, facing north, at the scale of a `trooper`. */
export const ORDNANCE: Readonly<Record<Ordnance, (palette: Palette, livery: string) => Drawing[]>> = {
  tripod: ({ paint }) => [
    ...['M-50 -22L-40 -38', 'M-33 -45L-16 -53', 'M16 -53L33 -45', 'M40 -38L50 -22', 'M-8 -55H8'].map((bag) =>
      rod(bag, SANDBAG, 11),
    ),
    rod('M0 -20L-17 -36M0 -20L17 -36M0 -20V4', STEEL, 2),
    rod('M4 -16Q18 -18 22 -10', BRASS, 4),
    inked('M18 -12h14v11h-14Z', paint, 1.6),
    rod('M0 -30V-70', GUNMETAL, 3),
    rod('M0 -6V-44', GUNMETAL, 7),
    stroke('M0 -24V-44', STEEL, 2),
  ],
  mortar: ({ paint, light }) => [
    inked('M-15 -8H15V20H-15Z', paint),
    rod('M-20 -40L0 -28L20 -40', STEEL, 2.4),
    rod('M0 6V-44', light, 9),
    inked(disc(0, -46, 6.5), '#15130f', 2.4, STEEL),
    rod('M-12 42v12M0 42v12M12 42v12', GUNMETAL, 4),
    fill(disc(-12, 41, 3) + disc(0, 41, 3) + disc(12, 41, 3), BRASS),
  ],
  antiTankGun: (palette, livery) => [
    ...carriage(palette, livery),
    rod('M0 -20V-88', palette.paint, 4),
    rod('M0 -86V-92', GUNMETAL, 7),
    rod('M0 12V-34', palette.paint, 9),
    inked('M-6 6h12v12h-12Z', STEEL, 1.6),
  ],
  howitzer: (palette, livery) => [
    ...carriage(palette, livery),
    rod('M-8 4V-42M8 4V-42', palette.blotch, 4),
    rod('M0 16V-58', palette.paint, 12),
    stroke('M-2 6V-52', palette.light, 3),
    inked(disc(0, -60, 6), '#15130f', 2.4, STEEL),
    inked('M-8 10h16v14h-16Z', STEEL, 1.6),
    rod('M-7 48v16M7 48v16', BRASS, 5),
  ],
};
