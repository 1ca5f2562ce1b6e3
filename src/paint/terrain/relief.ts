import type { Drawing } from '../../contract/drawing.ts';
import type { Point } from '../../field/point.ts';
import { dashed, fill, INK, SHADOW, shifted, stroke } from '../colours.ts';
import { angleOf, curve, line, nudged, partWay, polar, polygon } from '../shapes.ts';
import { times } from '../whim.ts';
import { PALETTES } from './ground.ts';
import { edgesOf, inset, lengthOf, stationsAlong, turnBetween, type Edge } from './outline.ts';
import { girthOf, type Patch } from './patch.ts';

const SMOOTHINGS = 12;

/** A level line so far inside the outline, worn smooth. */
function contourOf({ points, whim }: Patch, depth: number, step: number): Point[] {
  let contour: Point[] = stationsAlong(edgesOf(inset(points, depth, 60)), 60);
  const stride = Math.max(1, Math.round(step / 120));
  contour = contour
    .filter((_, index) => index % stride === 0)
    .map((spot) => nudged(spot, whim.about(step * 0.25), whim.about(step * 0.25)));
  for (let pass = 0; pass < SMOOTHINGS; pass++)
    contour = edgesOf(contour).map((edge) => partWay(...edge, 0.5));
  return contour;
}

export function hill(patch: Patch): Drawing[] {
  const { outline, points } = patch;
  const { slopes } = PALETTES[patch.ground];
  const step = girthOf(patch) / (slopes.length + 0.4);
  const contours = times(slopes.length - 1, (level) => contourOf(patch, step * (level + 1), step))
    .filter((contour) => contour.length > 3)
    .map(curve);
  const hachures = stationsAlong(edgesOf(points), 75).map((spot, index) =>
    line(spot, polar(spot, spot.angle + Math.PI / 2, Math.min(step, 220) * (index % 2 ? 0.4 : 0.7))),
  );
  const terraces = [outline, ...contours].flatMap((contour, level) => [
    shifted(48, 60, fill(contour, SHADOW, 0.16)),
    shifted(22, 28, fill(contour, SHADOW, 0.2)),
    shifted(-14, -16, fill(contour, '#fff6cf', 0.4)),
    fill(contour, slopes[level]!),
    stroke(contour, '#5d4a26', level === 0 ? 18 : 12, 0.65),
  ]);
  return [
    ...terraces.slice(0, 5),
    patch.clipped(stroke(hachures, '#5d4a26', 11, 0.4), ...terraces.slice(5)),
    fill(outline, patch.grain),
  ];
}

/** Where each corner's hip meets the ridge. */
function ridgeOf(edges: readonly Edge[], girth: number): Point[] {
  return edges.map((edge, index) => {
    const bend = turnBetween(edges.at(index - 1)!, edge) / 2;
    return polar(edge[0], angleOf(...edge) - bend + Math.PI / 2, girth / Math.max(0.4, Math.cos(bend)));
  });
}

export function building(patch: Patch): Drawing[] {
  const { outline } = patch;
  const edges = edgesOf(patch.points).filter((edge) => lengthOf(edge) > 0);
  const girth = Math.min(girthOf(patch) + 10, ...edges.map((edge) => Math.max(150, lengthOf(edge) / 2)));
  const ridge = ridgeOf(edges, girth);
  const pitches = edges.flatMap(([from, to], index) => {
    const [start, end] = [ridge[index]!, ridge[(index + 1) % ridge.length]!];
    const count = Math.ceil(girth / 70);
    const courses = times(count, (row) =>
      line(partWay(from, start, row / count), partWay(to, end, row / count)),
    );
    const sunlight = Math.cos(angleOf(from, to) + 0.5);
    const pitch = polygon([from, to, end, start]);
    return [
      fill(pitch, '#b8603a'),
      dashed(stroke(courses, '#d98a58', 46, 0.55), '26 22', 'butt'),
      stroke(courses, '#6e3119', 9, 0.7),
      fill(pitch, sunlight > 0 ? '#ffe2b0' : '#2a0f08', Math.abs(sunlight) * (sunlight > 0 ? 0.2 : 0.38)),
    ];
  });
  const hips = [polygon(ridge), ...edges.map(([corner], index) => line(corner, ridge[index]!))];
  return [
    shifted(70, 85, fill(outline, SHADOW, 0.22)),
    shifted(35, 42, fill(outline, SHADOW, 0.25)),
    fill(outline, '#cdbb94'),
    patch.clipped(...pitches, stroke(hips, '#5a2815', 40), stroke(hips, '#dc9868', 22)),
    stroke(outline, INK, 16),
  ];
}
