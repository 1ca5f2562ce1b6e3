import type { Drawing } from '../../drawing.ts';
import type { FantasyLook } from '../../look.ts';
import { disc, GILT, inked, placed, rod, stroke, transformed } from '../pigments.ts';
import { ARMS, SHIELD_FACES } from './arms.ts';
import { beard, FACES, HEADGEAR, type Folk } from './faces.ts';
import { BONE, gleam, IRON, LEATHER, shadow } from './palette.ts';

/** Beside a human's. */
interface Build {
  girth: number;
  height: number;
  head: number;
  skins: readonly string[];
}

const FLESH = ['#f0c39a', '#dba577', '#a8714a'];
const HAIR = ['#b5541c', '#5a3820', '#d9a441', '#8a4a22'];

const BUILDS: Readonly<Record<Folk, Build>> = {
  human: { girth: 1, height: 1, head: 1, skins: FLESH },
  dwarf: { girth: 1.3, height: 0.76, head: 1.08, skins: FLESH.slice(0, 2) },
  elf: { girth: 0.84, height: 1.1, head: 0.96, skins: ['#f8dcbc', '#e9c39c'] },
  halfling: { girth: 0.98, height: 0.64, head: 1, skins: FLESH },
  orc: { girth: 1.28, height: 0.98, head: 1.04, skins: ['#6fa040', '#5f9447'] },
  goblin: { girth: 0.82, height: 0.66, head: 0.98, skins: ['#a3c940', '#8fc04c'] },
  lizard: { girth: 1, height: 0.98, head: 1, skins: ['#3fb39a', '#4aa8ae'] },
  skeleton: { girth: 0.9, height: 1, head: 1, skins: [BONE] },
  zombie: { girth: 1, height: 0.94, head: 1, skins: ['#a9bb9a', '#a7aeb4'] },
  troll: { girth: 1.45, height: 1.1, head: 0.92, skins: ['#86a3a6', '#93a58a'] },
  werewolf: { girth: 1.2, height: 1.06, head: 1, skins: ['#7d766f', '#8c6f52'] },
};

const KILT = 'M-16 -30H16L19 -13L10 -17L5 -9L-2 -16L-10 -10L-19 -15Z';

function legs(colour: string, boots: string, width: number): Drawing[] {
  return [
    rod('M-7 -24L-10 -5M7 -24L10 -5', colour, width),
    inked('M-17 1q0 -9 8 -9q6 0 6 9ZM4 1q0 -9 7 -9q9 2 9 9Z', boots),
  ];
}

function robe(livery: string): Drawing[] {
  return [
    inked('M-13 -60H13Q18 -30 25 -1Q0 5 -25 -1Q-18 -30 -13 -60Z', livery),
    shadow('M-13 -59H-6Q-10 -26 -10 2L-24 -1Q-17 -30 -13 -59Z'),
    stroke('M-21 -5Q0 0 21 -5M3 -56V-3', GILT, 2.6),
    stroke('M-16 -34Q0 -30 16 -34', BONE, 3),
  ];
}

function tunic(livery: string, hose: string): Drawing[] {
  return [
    ...legs(hose, LEATHER, 7),
    inked('M-17 -56Q0 -64 17 -56L16 -36L21 -17Q0 -11 -21 -17L-16 -36Z', livery),
    shadow('M-16 -56L-8 -58Q-10 -34 -9 -15L-20 -17L-15 -36Z'),
    gleam('M10 -53L10 -41'),
    stroke('M-15 -33H15', LEATHER, 5),
    inked('M-1 -36h7v6h-7Z', GILT, 1),
  ];
}

function torso(folk: Folk, look: FantasyLook, livery: string, skin: string): Drawing[] {
  if (isRobed(look)) return robe(livery);
  if (folk === 'skeleton')
    return [
      inked('M-15 -58H15L22 -24L-24 -20Z', livery),
      ...legs(BONE, BONE, 3.5),
      rod('M0 -58V-28M-13 -53H13M-12 -46H12M-9 -39H9', BONE, 3),
      inked(KILT, livery),
    ];
  if (folk === 'troll' || folk === 'zombie' || folk === 'lizard' || folk === 'werewolf')
    return [
      ...(folk === 'lizard' || folk === 'werewolf'
        ? [inked('M-8 -30Q-26 -12 -42 -24Q-34 2 -4 -16Z', skin)]
        : []),
      ...legs(skin, skin, 8),
      inked('M-18 -56Q0 -66 18 -56Q22 -40 16 -26H-16Q-22 -40 -18 -56Z', skin),
      gleam('M4 -46Q13 -42 10 -34', 5),
      inked(`M-18 -56L-9 -60L16 -32L8 -28Z${KILT}`, livery),
    ];
  return tunic(livery, look.head === 'helmet' ? IRON : '#8b7351');
}

function isRobed({ weapon, head }: FantasyLook): boolean {
  return weapon === 'staff' || weapon === 'scythe' || head === 'hat';
}

/** Standing on the origin and looking right; a human is about 90 tall. `variant` picks skin and hair. */
export function folkFigure(
  folk: Folk,
  look: FantasyLook,
  livery: string,
  variant: number,
  arm = ARMS[look.weapon](livery),
): Drawing[] {
  const { girth, height, head, skins } = BUILDS[folk];
  const skin = skins[variant % skins.length]!;
  const [shoulder, reach, elbow] = [
    Math.round(15 * girth),
    Math.round(15 * girth) + 12,
    Math.round(-37 * height),
  ];
  const top = Math.round(-53 * height);
  const clothed = FLESH.includes(skin) || folk === 'elf';
  const sleeve = isRobed(look) ? livery : clothed ? (look.head === 'helmet' ? IRON : '#e9dcb8') : skin;
  const build = `scale(${girth} ${height})`;
  const cloak = inked('M-15 -58H15L27 -8Q0 -2 -31 -6Z', '#6d2a63');
  const quiver = [
    rod(`M-8 ${top + 6}l-13 -16`, LEATHER, 7),
    stroke(`M-24 ${top - 13}l-4 -7m7 4l-1 -7`, BONE, 3),
  ];
  return [
    ...(look.head === 'crown' ? [transformed(build, cloak)] : []),
    ...(look.weapon === 'bow' ? quiver : []),
    rod(
      `M${-shoulder} ${top}L${4 - reach} ${elbow + 4}M${shoulder} ${top}L${reach} ${elbow}`,
      sleeve,
      folk === 'skeleton' ? 3.5 : 7 * girth,
    ),
    transformed(build, ...torso(folk, look, livery, skin)),
    transformed(
      `translate(1 ${Math.round(-58 * height - 12)}) scale(${head})`,
      ...FACES[folk](skin, HAIR[variant % HAIR.length]!),
      ...(folk === 'human' && look.head === 'hat' ? beard('#f1f1ec') : []),
      ...HEADGEAR[look.head](livery),
    ),
    placed(reach, elbow, ...arm),
    inked(disc(reach, elbow, 4.5) + disc(4 - reach, elbow + 5, 4.5), skin, 1.6),
    placed(7 - reach, elbow + 2, ...SHIELD_FACES[look.shield](livery)),
  ];
}
