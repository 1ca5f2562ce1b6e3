import type { Drawing } from '../../contract/drawing.ts';
import type { Point } from '../../field/point.ts';
import { dashed, fill, inked, shifted, stroke } from '../colours.ts';
import { curve, line, lump, nudged, oval, pair, polar, tuft } from '../shapes.ts';
import { times } from '../whim.ts';
import { banksOf, edgesOf, flowAt, inset, stationsAlong, type Edge } from './outline.ts';
import { dealt, scatter, type Patch } from './patch.ts';
import { boulders } from './stone.ts';

const SHALLOWS = '#8fbdb4';
const FOAM = '#eef8f2';

function openWater(patch: Patch, edges: readonly Edge[], deep: string): Drawing[] {
  const { outline, whim } = patch;
  const shore = edges.map((edge) => line(...edge));
  const alongShore = (spacing: number): Point[] =>
    stationsAlong(edges, spacing)
      .filter(() => whim.between(0, 1) < 0.4)
      .map((spot) => polar(spot, spot.angle + Math.PI / 2, 38));
  return [
    stroke(shore, '#4a5a2c', 110, 0.22),
    fill(outline, deep),
    patch.clipped(
      ...times(6, (band) => stroke(shore, SHALLOWS, 520 - band * 70, 0.2)),
      dashed(stroke(shore, FOAM, 128, 0.55), '260 90 120 170', 'butt'),
      stroke(shore, '#b9a674', 100),
      dashed(stroke(shore, '#b9a674', 126), '90 330 200 410'),
    ),
    stroke(shore, '#5e5630', 18, 0.85),
    ...boulders(alongShore(290), 30, whim),
    stroke(
      alongShore(210).map((spot) => tuft(spot, 90, whim)),
      '#39552a',
      12,
    ),
  ];
}

function current(patch: Patch, spacing: number, margin: number): string[] {
  const edges = edgesOf(patch.points);
  return scatter(patch, spacing, margin).map((spot) => {
    const angle = flowAt(edges, spot);
    const half = patch.whim.between(60, 150);
    const bend = polar(polar(spot, angle, -half / 2), angle + Math.PI / 2, 24);
    return `M${pair(polar(spot, angle, -half))}Q${pair(bend)} ${pair(spot)}T${pair(polar(spot, angle, half))}`;
  });
}

export function river(patch: Patch): Drawing[] {
  const ripples = current(patch, 250, 130);
  return [
    ...openWater(patch, banksOf(patch.points), '#3f7c93'),
    shifted(12, 14, stroke(ripples, '#2b5f78', 12, 0.45)),
    stroke(ripples, FOAM, 11, 0.55),
  ];
}

export function pond(patch: Patch): Drawing[] {
  const { whim } = patch;
  const glints = scatter(patch, 380, 200).map((spot) => `M${pair(spot)}m-80 0h160m-110 34h80`);
  const lilies = inset(patch.points, 190, 330)
    .filter(() => whim.between(0, 1) < 0.45)
    .flatMap((spot) => times(3, () => nudged(spot, whim.about(70), whim.about(70))));
  return [
    ...openWater(patch, edgesOf(patch.points), '#2f6880'),
    stroke(glints, FOAM, 10, 0.5),
    inked(
      lilies.map((spot) => `M${pair(spot)}l30 -10a32 32 0 1 0 0 20Z`),
      '#76a050',
      6,
      '#2f5230',
    ),
    fill(
      lilies.filter((_, index) => index % 4 === 0).map((spot) => oval(spot, 12)),
      '#fbe9ee',
    ),
  ];
}

export function ford(patch: Patch): Drawing[] {
  const { outline, whim } = patch;
  const shoals = scatter(patch, 230, 90).map((spot) => curve(lump(spot, whim.between(110, 220), 7, whim)));
  const gravel = scatter(patch, 60, 15).map((spot) => oval(spot, whim.between(7, 15), whim.between(6, 11)));
  const stones = scatter(patch, 210, 60).filter(() => whim.between(0, 1) < 0.6);
  return [
    ...[130, 70].map((width) => stroke(outline, '#c9bf96', width, 0.3)),
    fill(outline, '#86b5b0'),
    patch.clipped(
      ...dealt(shoals, 3, whim).map((heap) => fill(heap, '#cfc59a', 0.4)),
      stroke(current(patch, 240, 60), FOAM, 9, 0.6),
    ),
    ...dealt(gravel, 2, whim).map((heap, index) => fill(heap, index ? '#6f7661' : '#e8e0c0', 0.5)),
    stroke(
      stones.map((spot) => `M${pair(nudged(spot, -74, 8))}a74 66 0 0 0 148 0`),
      FOAM,
      11,
      0.85,
    ),
    ...boulders(stones, 56, whim),
    dashed(stroke(outline, FOAM, 12, 0.6), '170 50 40 70'),
  ];
}

export function marsh(patch: Patch): Drawing[] {
  const { outline, whim } = patch;
  const pools = scatter(patch, 360, 60).flatMap((spot) =>
    times(2, () =>
      curve(lump(nudged(spot, whim.about(130), whim.about(40)), whim.between(90, 160), 7, whim)),
    ),
  );
  const roots = scatter(patch, 230, 70);
  const reeds = roots.map((spot) => tuft(spot, 115, whim));
  const heads = roots.map((spot) => line(nudged(spot, 4, -90), nudged(spot, 6, -122)));
  return [
    fill(outline, '#66723f', 0.92),
    fill(outline, patch.grain),
    patch.clipped(
      stroke(pools, '#474a2a', 44, 0.7),
      fill(pools, '#6c9a94'),
      stroke(outline, '#3c4726', 110, 0.3),
    ),
    stroke(
      roots.map((spot) => `M${pair(spot)}m-55 10h110`),
      FOAM,
      8,
      0.45,
    ),
    shifted(7, 4, stroke(reeds, '#2b3c1e', 13)),
    stroke(reeds, '#b5bd68', 10),
    stroke(heads, '#54331a', 20),
    stroke(outline, '#3c4726', 18, 0.75),
  ];
}
