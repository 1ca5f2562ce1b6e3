import type { Drawing } from '../../contract/drawing.ts';
import type { FantasyLook } from '../../contract/look.ts';
import type { Point } from '../../field/point.ts';
import { fill, GOLD, INK, inked, IVORY, rod, stroke, transformed } from '../colours.ts';
import { oval } from '../shapes.ts';
import { IRON, LEATHER, STEEL, WOOD, type Kit } from './kit.ts';

/** A weapon is drawn pointing north from the hand that holds it. */
interface Weapon {
  hand: Point;
  /** Degrees clockwise from straight ahead. */
  tilt: number;
  /** How far one figure's tilt may differ from the next's. */
  sway: number;
  /** Where the other hand is, if it is needed too. */
  otherHand?: Point;
  paint: (kit: Kit) => Drawing[];
}

function point(tip: number, length: number, breadth: number): Drawing {
  return inked(
    `M0 ${tip}l${breadth} ${length * 0.7}L0 ${tip + length}l${-breadth} ${-length * 0.3}Z`,
    STEEL,
    6,
  );
}

const RAISED: Point = { x: 76, y: -22 };

export const WEAPONS: Readonly<Record<FantasyLook['weapon'], Weapon>> = {
  staff: {
    hand: RAISED,
    tilt: 4,
    sway: 10,
    paint: () => [rod('M0 70V-140', WOOD, 10), inked(oval({ x: 0, y: -150 }, 21), '#8ff0e6', 6)],
  },
  hammer: {
    hand: RAISED,
    tilt: 0,
    sway: 14,
    paint: () => [
      rod('M0 40V-110', WOOD, 10),
      inked('M-42 -146H42V-96H-42Z', STEEL),
      stroke('M0 -142V-100', GOLD, 16),
    ],
  },
  dagger: {
    hand: RAISED,
    tilt: -14,
    sway: 24,
    paint: () => [inked('M-13 -14L0 -96L13 -14Z', STEEL, 6), rod('M-18 -14H18', LEATHER, 6)],
  },
  scythe: {
    hand: RAISED,
    tilt: 4,
    sway: 10,
    paint: () => [rod('M0 60V-160', WOOD, 9), inked('M8 -168Q-70 -190 -124 -122Q-60 -150 8 -136Z', STEEL)],
  },
  claws: {
    hand: { x: 70, y: -66 },
    otherHand: { x: -70, y: -58 },
    tilt: 0,
    sway: 6,
    paint: () => [
      rod('M-18 -8L-26 -44M0 -12V-52M18 -8L24 -44M-158 0L-164 -36M-140 -4V-44M-122 0L-114 -36', IVORY, 7),
    ],
  },
  banner: {
    hand: RAISED,
    tilt: -4,
    sway: 3,
    paint: ({ livery }) => [
      inked('M0 -250Q-70 -280 -140 -248T-290 -250L-240 -166L-290 -80Q-210 -48 -140 -78T0 -80Z', GOLD, 9),
      fill('M-14 -232Q-76 -256 -134 -228T-250 -218L-218 -166L-256 -94Q-200 -76 -146 -100T-14 -106Z', livery),
      inked('M-112 -216L-74 -168L-112 -120L-150 -168Z', IVORY, 5),
      rod('M0 60V-262', '#e8d5a4', 11),
      inked(oval({ x: 0, y: -274 }, 18), GOLD, 6),
    ],
  },
  lance: {
    hand: { x: 84, y: -6 },
    tilt: 1,
    sway: 3,
    paint: ({ livery }) => [
      inked('M0 -300q50 4 104 36l-52 8l46 38q-54 -8 -98 -4Z', livery, 6),
      stroke('M8 -262l34 4', IVORY, 11),
      rod('M0 110V-300', '#e8d5a4', 11),
      point(-362, 66, 14),
    ],
  },
  spear: {
    hand: { x: 84, y: -10 },
    tilt: 2,
    sway: 3,
    paint: () => [rod('M0 70V-262', '#dcb878', 11), point(-334, 84, 20)],
  },
  sword: {
    hand: RAISED,
    tilt: -8,
    sway: 22,
    paint: () => [
      inked('M-17 -20V-124L0 -156L17 -124V-20Z', '#f6fafc', 7),
      stroke('M0 -28V-116', IRON, 5),
      rod('M-28 -20H28M0 0V20', GOLD, 8),
    ],
  },
  axe: {
    hand: RAISED,
    tilt: -4,
    sway: 16,
    paint: () => [
      rod('M0 44V-125', WOOD, 10),
      inked('M-8 -118Q28 -118 48 -146Q76 -102 48 -58Q28 -90 -8 -90Z', STEEL),
    ],
  },
  mace: {
    hand: RAISED,
    tilt: 4,
    sway: 20,
    paint: () => [
      rod('M0 24V-80', LEATHER, 10),
      inked(
        'M0 -138l11 18l20 -5l-3 21l14 14l-20 8l-3 20l-19 -10l-19 10l-3 -20l-20 -8l14 -14l-3 -21l20 5Z',
        IRON,
      ),
      fill(oval({ x: -3, y: -101 }, 13), STEEL),
    ],
  },
  club: {
    hand: RAISED,
    tilt: 6,
    sway: 24,
    paint: () => [
      inked('M-7 24L-22 -96Q-22 -128 2 -128Q26 -126 22 -94L7 24Z', WOOD),
      stroke('M-6 -102v6M8 -76v6M-4 -52v6', INK, 8),
    ],
  },
  bow: {
    hand: { x: 12, y: -14 },
    otherHand: { x: 8, y: -112 },
    tilt: 0,
    sway: 5,
    paint: () => [
      stroke('M-90 -22L0 0L82 -22', IVORY, 4),
      rod('M-90 -22C-78 -124 70 -124 82 -22', '#ffd966', 16),
      stroke('M0 0L-4 -132', IVORY, 6),
      inked('M-5 -156l12 28h-23Z', STEEL, 5),
    ],
  },
  crossbow: {
    hand: { x: 34, y: -34 },
    otherHand: { x: 22, y: -76 },
    tilt: -3,
    sway: 5,
    paint: () => [
      stroke('M-78 -66L0 -26L78 -66', IVORY, 6),
      stroke(oval({ x: 0, y: -114 }, 15), INK, 8),
      rod('M-80 -66Q0 -118 80 -66', STEEL, 12),
      rod('M0 30V-96', '#c4843c', 17),
    ],
  },
  javelin: {
    hand: { x: 84, y: 14 },
    tilt: -12,
    sway: 8,
    paint: () => [
      transformed('translate(-160 -10) rotate(-4)', rod('M0 70L-10 -90M8 70L20 -84', '#e8d5a4', 5)),
      rod('M0 76V-110', '#e8d5a4', 7),
      point(-158, 52, 12),
    ],
  },
  sling: {
    hand: RAISED,
    tilt: 0,
    sway: 30,
    paint: () => [
      stroke('M-74 -58A94 94 0 0 1 -22 -92M-58 -42A72 72 0 0 1 -24 -68', IVORY, 9, 0.9),
      stroke('M0 0L-2 -86M0 0L26 -80', IVORY, 6),
      inked(oval({ x: 12, y: -90 }, 24, 17), LEATHER),
      fill(oval({ x: 12, y: -93 }, 11), STEEL),
    ],
  },
  firepot: {
    hand: RAISED,
    tilt: 0,
    sway: 14,
    paint: () => [
      inked(oval({ x: 0, y: -26 }, 33), '#b8603a'),
      inked(
        'M0 -36Q-40 -62 -16 -104Q-12 -86 -2 -84Q-6 -116 16 -136Q14 -104 28 -86Q38 -52 0 -36Z',
        '#f0801f',
        5,
        '#8c2a0c',
      ),
      fill('M0 -42Q-18 -60 4 -88Q24 -58 0 -42Z', '#ffe66e'),
    ],
  },
};
