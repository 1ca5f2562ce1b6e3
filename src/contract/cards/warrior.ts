import type { Drawing } from '../drawing.ts';
import type { Look } from '../look.ts';
import { disc, DYES, fill, GILT, INK, inked, rod, stroke, transformed, VELLUM } from '../art/pigments.ts';

const SKIN = '#efc9a0';
const STEEL = '#e3e9ec';
const MAIL = '#aab3b9';
const WOOD = '#b98246';
const LEATHER = '#6b4423';

const HEADS: Readonly<Record<Look['head'], Drawing[]>> = {
  bare: [
    inked('M16 -88Q14 -103 0 -102Q-17 -100 -15 -82Q-17 -74 -10 -70Q-2 -74 -2 -88Q8 -92 16 -88Z', LEATHER),
  ],
  helmet: [
    inked('M-14 -88H0Q-2 -72 12 -69L13 -60H-17Z', MAIL),
    inked('M-15 -88Q-13 -106 3 -116Q16 -104 17 -88V-77H14V-88Z', STEEL),
    rod('M-14 -90H15', GILT, 2),
  ],
  turban: [
    inked('M-12 -90Q-26 -80 -24 -62L-16 -66Q-16 -78 -8 -86Z', VELLUM),
    inked('M-5 -104L2 -118L9 -104Z', GILT),
    inked('M-15 -85Q-22 -106 1 -107Q24 -106 17 -89Q2 -93 -15 -85Z', VELLUM),
    stroke('M-16 -93Q0 -96 10 -105M-2 -91Q10 -95 17 -100', INK, 1.2),
    fill('M2 -78Q8 -72 15 -75L13 -63Q2 -66 2 -78Z', INK),
  ],
  hood: [
    inked(
      'M17 -91Q8 -106 -8 -102L-32 -92L-16 -86Q-16 -70 -22 -54Q0 -46 19 -56L11 -69Q-2 -72 2 -88Z',
      '#b9924a',
    ),
  ],
};

/** A weapon held above the head, drawn upright from the hand. */
function brandished(...parts: Drawing[]): Arms {
  return {
    elbow: '-34 -58',
    hand: [-38, -84],
    held: [transformed('translate(-38 -84) rotate(14)', ...parts)],
  };
}

interface Arms {
  elbow: string;
  hand: [number, number];
  held: Drawing[];
}

const ARMS: Readonly<Record<Look['weapon'], Arms>> = {
  lance: {
    elbow: '-26 -34',
    hand: [-6, -20],
    held: [
      transformed(
        'translate(-6 -20) rotate(-33)',
        inked('M134 0V-24L84 -28L100 -19L80 -14L100 -9L88 0Z', VELLUM),
        stroke('M125 -3V-21M114 -3V-22', DYES.red, 4),
        rod('M-50 0H140', WOOD, 3),
        inked('M136 0l8 -6l22 6l-22 6Z', STEEL),
      ),
    ],
  },
  spear: {
    elbow: '-28 -36',
    hand: [-44, -46],
    held: [rod('M-46 72L-43 -114', WOOD, 3), inked('M-43 -110l-7 -10l7 -24l7 24Z', STEEL)],
  },
  sword: brandished(inked('M-4 -8V-54L0 -63L4 -54V-8Z', STEEL), rod('M-11 -8H11M0 0V10', GILT, 3)),
  axe: brandished(
    rod('M0 22V-56', WOOD, 3),
    inked('M-3 -52Q12 -52 22 -62Q31 -44 21 -27Q12 -41 -3 -42Z', STEEL),
  ),
  mace: brandished(
    rod('M0 12V-36', WOOD, 3),
    inked('M0 -58l5 7l8 1l-2 8l2 8l-8 1l-5 5l-5 -5l-8 -1l2 -8l-2 -8l8 -1Z', STEEL),
  ),
  club: brandished(inked('M-3 12L-8 -44Q0 -60 9 -44L3 12Z', WOOD), stroke('M-2 -42v3M3 -30v3', INK, 2)),
  bow: {
    elbow: '-32 -54',
    hand: [-2, -56],
    held: [
      stroke('M34 -116L-2 -56L34 4', VELLUM, 1.6),
      rod('M36 -121Q32 -112 42 -102Q72 -56 42 -10Q32 0 36 9', WOOD, 4),
      rod('M-2 -57H76', VELLUM, 1),
      inked('M74 -62l14 5l-14 5Z', STEEL, 1.5),
    ],
  },
  crossbow: {
    elbow: '-10 -34',
    hand: [16, -48],
    held: [
      stroke('M54 -88L28 -58L54 -28', VELLUM, 1.6),
      rod('M0 -55L72 -58', WOOD, 6),
      rod('M54 -88Q80 -58 54 -28M74 -63h9v10h-9', STEEL, 3),
    ],
  },
  javelin: {
    elbow: '-32 -76',
    hand: [-32, -110],
    held: [rod('M-58 -105L48 -128', WOOD, 2), inked('M44 -127l6 -7l20 1l-18 9Z', STEEL)],
  },
  sling: brandished(
    stroke('M0 0L-26 -38M0 0L-14 -44M0 -52Q22 -54 36 -40', VELLUM, 1.8),
    inked(disc(-22, -44, 8), MAIL),
  ),
  firepot: brandished(
    inked('M0 -24Q-18 -36 -8 -52Q-5 -44 0 -45Q-2 -56 8 -62Q6 -50 13 -42Q15 -30 0 -24Z', '#f29a2a'),
    inked(`M-5 -27h10v6h-10Z${disc(0, -12, 12)}`, '#b8603a'),
  ),
};

const SHIELDS: Readonly<Record<Look['shield'], (tincture: string) => Drawing[]>> = {
  none: () => [],
  round: (tincture) => [
    inked(disc(30, -32, 26), GILT),
    inked(disc(30, -32, 20), tincture, 1.2),
    stroke('M30 -48V-16M14 -32H46M19 -43L41 -21M41 -43L19 -21', VELLUM, 1.6),
    inked(disc(30, -32, 6), GILT),
  ],
  kite: (tincture) => [
    inked('M10 -44Q10 -63 31 -63Q52 -63 52 -44Q49 -4 27 32Q10 -4 10 -44Z', VELLUM),
    fill('M27 -59h8v16h14v8H34L30 20h-4V-35H13v-8h14Z', tincture),
  ],
  pavise: (tincture) => [
    inked('M40 -22Q62 -36 84 -22L88 72H38Z', VELLUM),
    inked('M55 -28H69L70 72H55Z', tincture, 1.2),
  ],
};

function legs(mounted: boolean, hose: string): Drawing[] {
  if (mounted) return [rod('M0 0L20 22L22 54', hose, 10), inked('M16 54H28L42 66L16 63Z', LEATHER)];
  return [
    rod('M-8 10L-14 42L-26 66M8 10L22 38L20 66', hose, 10),
    inked('M-32 63L-20 67L-10 75H-34ZM14 66H26L40 75H14Z', LEATHER),
  ];
}

/** In profile, facing right, about his hips. On foot he stands 75 below them. */
export function warrior({ mount, weapon, shield, head }: Look, tincture: string): Drawing[] {
  const { elbow, hand, held } = ARMS[weapon];
  const mailed = head === 'helmet';
  const shoots = weapon === 'bow' || weapon === 'crossbow';
  const coat = mailed ? MAIL : head === 'turban' ? VELLUM : tincture;
  const reach: [number, number] = shoots ? [54, -54] : [38, -34];
  const rings = [-52, -43, -34, -25, -4, 5, 14].map((y) => `M-13 ${y}${'q3 5 6.5 0'.repeat(4)}`);
  const guard = SHIELDS[mount !== 'none' && shield === 'pavise' ? 'kite' : shield](tincture);
  const slung = shoots && (shield !== 'pavise' || mount !== 'none');
  return [
    ...(slung ? [transformed('translate(-50 0)', ...guard)] : []),
    ...(shoots
      ? [stroke('M-22 -12l-10 -14M-19 -14l-6 -15', VELLUM, 3), rod('M-20 -10L-8 16', LEATHER, 9)]
      : []),
    ...legs(mount !== 'none', mailed ? tincture : GILT),
    rod(`M8 -55L28 ${shoots ? -52 : -36}L${reach.join(' ')}`, coat, 9),
    inked(disc(...reach, 5.5), SKIN),
    inked('M-16 -62Q0 -68 17 -62Q18 -36 13 -16Q22 4 27 22Q0 30 -24 22Q-20 2 -13 -16Q-19 -40 -16 -62Z', coat),
    stroke(mailed ? rings.join('') : 'M-6 -10L-11 20M3 -10V22M9 -8L15 19M-4 -48Q2 -36 0 -22', INK, 1),
    rod('M-13 -16H13', GILT, 3),
    stroke('M-22 20Q0 27 25 20', mailed ? GILT : head === 'turban' ? tincture : VELLUM, 3),
    inked('M-10 -92H14L15 -85L19 -79L15 -77Q15 -68 7 -68V-62H-6Q-14 -76 -10 -92Z', SKIN),
    fill(disc(9, -83, 1.7), INK),
    ...HEADS[head],
    ...(slung ? [] : guard),
    ...held,
    rod(`M-10 -55L${elbow}L${hand.join(' ')}`, coat, 9),
    inked(disc(...hand, 5.5), SKIN),
  ];
}
