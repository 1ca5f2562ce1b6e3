import type { Drawing } from '../../contract/drawing.ts';
import type { Point } from '../../field/point.ts';
import { fill, inked, SHADOW, shifted, stroke } from '../colours.ts';
import { block, line, lump, nudged, oval, partWay, polygon, tuft } from '../shapes.ts';
import type { Whim } from '../whim.ts';
import { inset, stationsAlong, type Station } from './outline.ts';
import { dealt, scatter, type Patch } from './patch.ts';

const MORTAR = '#453d31';
const ASHLARS = ['#d5cbb2', '#bdb39a', '#a79e88'];

export function boulders(spots: readonly Point[], size: number, whim: Whim): Drawing[] {
  const stones = spots.map((spot) => {
    const radius = size * whim.between(0.65, 1.25);
    const foot = lump(spot, radius, 7, whim);
    return { foot, top: foot.map((corner) => partWay(corner, nudged(spot, -radius * 0.42), 0.42)) };
  });
  const feet = stones.map(({ foot }) => polygon(foot));
  const clefts = stones.flatMap(({ foot, top }) => foot.map((corner, index) => line(corner, top[index]!)));
  return [
    shifted(size * 0.22, size * 0.26, fill(feet, SHADOW, 0.35)),
    inked(feet, '#8c8573', 4 + size / 20, MORTAR),
    stroke(size > 80 ? clefts : [], MORTAR, 6, 0.5),
    fill(
      stones.map(({ top }) => polygon(top)),
      '#c8c1ab',
    ),
  ];
}

function masonry(stations: readonly Station[], length: number, breadth: number, whim: Whim): Drawing[] {
  const stones = stations.map((station) =>
    polygon(block(station, station.angle + whim.about(0.07), length, breadth * whim.between(0.88, 1.1))),
  );
  return [
    shifted(34, 42, fill(stones, SHADOW, 0.38)),
    ...dealt(stones, ASHLARS.length, whim).map((heap, index) => inked(heap, ASHLARS[index]!, 11, MORTAR)),
  ];
}

export function rocks(patch: Patch): Drawing[] {
  const { outline, whim } = patch;
  return [
    fill(outline, '#968767', 0.7),
    fill(outline, patch.grain),
    stroke(outline, '#5c533f', 14, 0.55),
    ...boulders(scatter(patch, 150, 35), 28, whim),
    ...boulders(scatter(patch, 260, 80), 85, whim),
    ...boulders(scatter(patch, 430, 170), 175, whim),
  ];
}

export function wall({ course, outline, whim }: Patch): Drawing[] {
  const spine = course.map((edge) => line(...edge));
  const piers = [...new Set(course.flat())].map((corner) => ({ ...corner, angle: 0 }));
  return [
    fill(outline, '#9a8f74', 0.3),
    stroke(spine, MORTAR, 110),
    ...masonry(stationsAlong(course, 125), 122, 110, whim),
    ...masonry(piers, 150, 150, whim),
  ];
}

export function ruin(patch: Patch): Drawing[] {
  const { outline, points, whim } = patch;
  const run = inset(points, 62, 130);
  const standing = run.filter((_, index) => index % 13 < 6 || index % 17 < 3);
  const fallen = run.filter((station) => !standing.includes(station));
  const flags = scatter(patch, 190, 150).map((spot) => polygon(block(spot, run[0]?.angle ?? 0, 150, 120)));
  const columns = scatter(patch, 560, 300);
  const drums = columns.map((spot) => oval(spot, 62));
  const blocks = scatter(patch, 480, 200).map((spot) => ({ ...spot, angle: whim.about(2) }));
  return [
    fill(outline, '#9c8e6e', 0.92),
    inked(flags, '#b3a788', 7, '#857a5e'),
    fill(outline, patch.grain),
    stroke(outline, '#5c533f', 16, 0.7),
    stroke(
      scatter(patch, 330, 80).map((spot) => tuft(spot, 65, whim)),
      '#4f672e',
      11,
    ),
    ...boulders(
      [...fallen.map((spot) => nudged(spot, whim.about(30), whim.about(30))), ...scatter(patch, 330, 110)],
      34,
      whim,
    ),
    ...masonry(blocks, 120, 75, whim),
    stroke(
      columns.map((spot) => line(spot, nudged(spot, 70, 85))),
      SHADOW,
      120,
      0.32,
    ),
    inked(drums, '#e2dac4', 11, MORTAR),
    stroke(
      columns.map((spot) => oval(spot, 34)),
      '#a79e88',
      9,
    ),
    ...masonry(standing, 128, 118, whim),
  ];
}
