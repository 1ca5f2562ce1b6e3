import type { Drawing } from '../../contract/drawing.ts';
import { distance, type Point } from '../../field/point.ts';
import { boundsOf } from '../../field/polygon.ts';
import { dashed, fill, inked, SHADOW, shifted, stroke } from '../colours.ts';
import { angleOf, foliage, FULL_TURN, line, nudged, oval, pair, partWay, polar, tuft } from '../shapes.ts';
import { times, type Whim } from '../whim.ts';
import { inset, longestOf, stationsAlong } from './outline.ts';
import { dealt, scatter, type Patch } from './patch.ts';

type Leaves = readonly [dark: string, middle: string, light: string];

const OAKS: readonly Leaves[] = [
  ['#27472a', '#3a6334', '#5c8543'],
  ['#33522a', '#4d7435', '#7a9c48'],
  ['#405a28', '#628036', '#97ac52'],
];
const OLIVES: readonly Leaves[] = [
  ['#46593b', '#6c8158', '#a3b389'],
  ['#4d5f38', '#778a54', '#b0ba85'],
];
const THORNS: readonly Leaves[] = [
  ['#46522a', '#68763a', '#969e55'],
  ['#5c5830', '#847e42', '#b5aa60'],
];

/** Crowns lit from the north-west. */
function crowns(spots: readonly Point[], size: number, kinds: readonly Leaves[], whim: Whim): Drawing[] {
  const trees = spots.map((spot) => ({ ...spot, radius: size * whim.between(0.8, 1.15) }));
  const shadows = trees.map((tree) => oval(nudged(tree, size * 0.24), tree.radius));
  const layers = dealt(trees, kinds.length, whim).flatMap((heap, index) => {
    const [dark, middle, light] = kinds[index]!;
    const masses = (offset: number, scale: number, lobes: number): string[] =>
      heap.map((tree) => foliage(nudged(tree, -tree.radius * offset), tree.radius * scale, lobes, whim));
    const sprays = heap.flatMap((tree) =>
      times(size > 120 ? 5 : 2, () => {
        const spot = polar(
          nudged(tree, -tree.radius * 0.2),
          whim.between(0, FULL_TURN),
          tree.radius * whim.between(0.1, 0.42),
        );
        return foliage(spot, tree.radius * whim.between(0.16, 0.28), 5, whim);
      }),
    );
    return [
      inked(masses(0, 1, 11), dark, 8, '#1c2e18'),
      fill(masses(0.12, 0.76, 9), middle),
      fill(sprays, light, 0.9),
    ];
  });
  return [fill(shadows, SHADOW, 0.32), ...layers];
}

function frond(root: Point, angle: number, length: number): string {
  const point = (turn: number, share: number): Point => polar(root, angle + turn, length * share);
  return `M${pair(root)}Q${pair(point(-0.36, 0.7))} ${pair(point(0.14, 1))}Q${pair(point(0.24, 0.55))} ${pair(root)}`;
}

function palms(spots: readonly Point[], whim: Whim): Drawing[] {
  const fronds = (count: number, length: number): string[] =>
    spots.flatMap((spot) => {
      const start = whim.between(0, FULL_TURN);
      return times(count, (index) =>
        frond(spot, start + (index * FULL_TURN) / count, length * whim.between(0.85, 1.1)),
      );
    });
  const lower = fronds(10, 240);
  return [
    shifted(60, 70, fill(lower, SHADOW, 0.28)),
    inked(lower, '#3f6b33', 7, '#213a1d'),
    inked(fronds(7, 165), '#79a047', 7, '#2c4a22'),
    inked(
      spots.map((spot) => oval(spot, 20)),
      '#c2862f',
    ),
  ];
}

function floor(patch: Patch, colour: string, opacity: number, rim: string): Drawing[] {
  return [
    fill(patch.outline, colour, opacity),
    fill(patch.outline, patch.grain),
    patch.clipped(stroke(patch.outline, rim, 130, 0.2)),
    stroke(patch.outline, rim, 14, 0.55),
  ];
}

export function wood(patch: Patch): Drawing[] {
  const spots = [...inset(patch.points, 165, 310), ...scatter(patch, 320, 300)];
  const undergrowth = inset(patch.points, 60, 190).filter(() => patch.whim.between(0, 1) < 0.6);
  return [
    ...floor(patch, '#44552b', 0.92, '#26351b'),
    ...crowns(undergrowth, 62, OAKS, patch.whim),
    ...crowns(spots, 200, OAKS, patch.whim),
  ];
}

export function grove(patch: Patch): Drawing[] {
  const { ground, whim } = patch;
  const fringe = inset(patch.points, 170, 480);
  const clear = (spot: Point): boolean => fringe.every((tree) => distance(tree, spot) > 290);
  const spots = [...fringe, ...scatter(patch, 400, 170).filter(clear)];
  const grass = scatter(patch, 210, 60).map((spot) => tuft(spot, 55, whim));
  return [
    ...floor(patch, ground === 'desert' ? '#9ba05a' : '#a88d5a', 0.75, '#5d512b'),
    stroke(grass, '#56672f', 9, 0.7),
    ...(ground === 'desert' ? palms(spots, whim) : crowns(spots, 160, OLIVES, whim)),
  ];
}

export function scrub(patch: Patch): Drawing[] {
  const { whim } = patch;
  const grass = scatter(patch, 150, 50).map((spot) => tuft(spot, 70, whim));
  const bushes = scatter(patch, 270, 80).flatMap((spot) => [
    spot,
    polar(spot, whim.between(0, FULL_TURN), 70),
  ]);
  return [
    ...floor(patch, '#8f8248', 0.6, '#57522a'),
    stroke(grass, '#d8cb8a', 10, 0.8),
    patch.clipped(...crowns(bushes, 70, THORNS, whim)),
  ];
}

export function hedge(patch: Patch): Drawing[] {
  const { course, whim } = patch;
  const bushes = stationsAlong(course, 85).map((spot) => nudged(spot, whim.about(14), whim.about(14)));
  return [
    fill(patch.outline, '#44552b', 0.3),
    stroke(
      course.map((edge) => line(...edge)),
      '#27401f',
      110,
    ),
    ...crowns(bushes, 85, OAKS, whim),
  ];
}

export function crops(patch: Patch): Drawing[] {
  const { left, top, right, bottom } = boundsOf(patch.points);
  const centre = partWay({ x: left, y: top }, { x: right, y: bottom }, 0.5);
  const reach = Math.hypot(right - left, bottom - top) / 2;
  const angle = angleOf(...longestOf(patch.course));
  const spacing = 105;
  const rows = times(Math.ceil((2 * reach) / spacing), (row) => {
    const middle = polar(centre, angle + Math.PI / 2, row * spacing - reach);
    return line(polar(middle, angle, -reach - patch.whim.between(0, 200)), polar(middle, angle, reach));
  });
  return [
    fill(patch.outline, '#8d7038'),
    patch.clipped(
      stroke(rows, '#c2a24e', 80),
      dashed(stroke(rows, '#9c7628', 72, 0.55), '9 24 7 31', 'butt'),
      shifted(-8, -8, dashed(stroke(rows, '#e6d088', 22), '14 38 26 44')),
      stroke(patch.outline, '#7a5d30', 70),
    ),
    stroke(patch.outline, '#4f3d1f', 16, 0.8),
  ];
}
