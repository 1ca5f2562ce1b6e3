import Flatten from '@flatten-js/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bearingOf, compass, cosine, sine } from './angle.ts';
import { gap, gapToPoint, gapToSegment, overlapping, touching, within, type Body } from './body.ts';
import { FACES, squaredUp } from './contact.ts';
import { inches, toInches } from './length.ts';
import { bodiesNear, nearestFew, terrainNear } from './nearby.ts';
import { distance, toward, travel, type Point } from './point.ts';
import { contains, mayReach } from './polygon.ts';
import { distanceBetweenSegments } from './segment.ts';
import {
  coverOf,
  makeTerrain,
  obstacleUnder,
  onTable,
  roughLength,
  sightBlocker,
  type Terrain,
} from './terrain.ts';

const RADIANS = Math.PI / 180;
const whole = (min: number, max: number) => fc.integer({ min, max });
const point = fc.record({ x: whole(0, 3000), y: whole(0, 3000) });
const body = fc
  .tuple(point, whole(0, 359), whole(100, 1200), whole(100, 1200), fc.boolean())
  .map(([at, facing, width, depth, round]): Body => ({
    ...at,
    facing,
    width,
    depth: round ? width : depth,
    round,
  }));
/** Points on a coarse grid often fall on corners and edges. */
const gridPoint = fc
  .record({ x: whole(0, 6), y: whole(0, 6) })
  .map(({ x, y }) => ({ x: x * 500, y: y * 500 }));
const line = (...spots: [number, number][]): Point[] => spots.map(([x, y]) => ({ x, y }));
const NOTCHED = line([500, 500], [2500, 500], [2500, 2500], [1500, 1000], [500, 2500]);

const holds = <Values extends [unknown, ...unknown[]]>(property: fc.IProperty<Values>) =>
  fc.assert(property, { seed: 1, numRuns: 500 });
const flat = ({ x, y }: Point) => Flatten.point(x, y);
const segment = (a: Point, b: Point) => Flatten.segment(flat(a), flat(b));

function shapeOf({ x, y, facing, width, depth, round }: Body) {
  if (round) return new Flatten.Polygon(Flatten.circle(Flatten.point(x, y), width / 2));
  const box = new Flatten.Box(x - width / 2, y - depth / 2, x + width / 2, y + depth / 2);
  return new Flatten.Polygon(box).rotate(facing * RADIANS, Flatten.point(x, y));
}

function fieldWith(...pieces: (Partial<Terrain> & { points: Point[] })[]) {
  const traits = { rough: true, impassable: true, blocksSight: true, high: false, cover: 'light' } as const;
  const terrain = pieces.map((piece) => makeTerrain({ kind: 'wood', shape: 'area', ...traits, ...piece }));
  return { width: 3000, depth: 3000, terrain };
}

describe('angles and lengths', () => {
  test('the table of sines agrees with Math, and a bearing leads back to itself', () => {
    for (let angle = 0; angle < 360; angle++) {
      expect(Math.abs(sine(angle) - Math.sin(angle * RADIANS))).toBeLessThan(1e-6);
      expect(Math.abs(cosine(angle) - Math.cos(angle * RADIANS))).toBeLessThan(1e-6);
      expect(bearingOf(sine(angle), -cosine(angle))).toBe(angle);
    }
  });

  test('a bearing is the nearest whole degree', () =>
    holds(
      fc.property(point, point, (a, b) => {
        fc.pre(distance(a, b) > 0);
        const error = bearingOf(b.x - a.x, b.y - a.y) - Math.atan2(b.x - a.x, a.y - b.y) / RADIANS;
        expect(Math.abs(compass(error + 180) - 180)).toBeLessThan(0.51);
      }),
    ));

  test('a move toward a point never measures over its length, nor falls short', () =>
    holds(
      fc.property(point, point, whole(0, 3000), (from, to, length) => {
        const gone = distance(from, toward(from, to, length));
        expect(gone).toBeLessThanOrEqual(length);
        expect(gone).toBeGreaterThanOrEqual(Math.min(length, distance(from, to)) - 1);
      }),
    ));

  test('a length reads as it was written, and a hair more reads as more', () => {
    for (let tenths = 0; tenths < 500; tenths++) {
      expect(toInches(inches(tenths / 10))).toBe(tenths / 10);
      expect(toInches(inches(tenths / 10) + 2)).toBe((tenths + 1) / 10);
    }
  });

  test('mirrored armies move and measure alike', () => {
    const across = <At extends Point>(at: At) => ({ ...at, x: 3000 - at.x, y: 3000 - at.y });
    const turned = (piece: Body) => ({ ...across(piece), facing: compass(piece.facing + 180) });
    holds(
      fc.property(body, body, whole(0, 3000), (a, b, length) => {
        expect(travel(turned(a), turned(a).facing, length)).toEqual(across(travel(a, a.facing, length)));
        expect(toward(across(a), across(b), length)).toEqual(across(toward(a, b, length)));
        expect([gap(turned(a), turned(b)), gap(b, a)]).toEqual([gap(a, b), gap(a, b)]);
      }),
    );
  });
});

describe('against a geometry library', () => {
  test('the gap between bodies', () =>
    holds(
      fc.property(body, body, whole(0, 1000), (a, b, length) => {
        const [first, second] = [shapeOf(a), shapeOf(b)];
        const inside = first.contains(flat(b)) || second.contains(flat(a));
        const expected = inside ? 0 : first.distanceTo(second)[0];
        expect(Math.abs(Math.max(0, gap(a, b)) - expected)).toBeLessThan(0.51);
        expect(within(a, b, length)).toBe(gap(a, b) <= length);
      }),
    ));

  test('the gap from a body to a segment, and between segments', () =>
    holds(
      fc.property(body, point, point, point, (piece, a, b, c) => {
        fc.pre(distance(a, b) > 0 && distance(c, piece) > 0);
        const shape = shapeOf(piece);
        const expected = shape.contains(flat(a)) ? 0 : shape.distanceTo(segment(a, b))[0];
        expect(Math.max(0, gapToSegment(piece, a, b))).toBeCloseTo(expected, 1);
        expect(distanceBetweenSegments(a, b, c, piece)).toBeCloseTo(
          segment(a, b).distanceTo(segment(c, piece))[0],
          3,
        );
      }),
    ));

  test('what a notched polygon contains, and how much of a path, counted once where areas overlap', () => {
    const polygon = new Flatten.Polygon(NOTCHED.map(flat));
    const field = fieldWith({ points: NOTCHED }, { points: NOTCHED });
    holds(
      fc.property(fc.oneof(point, gridPoint), gridPoint, (from, to) => {
        fc.pre(distance(from, to) > 0);
        expect(contains(NOTCHED, from)).toBe(polygon.contains(flat(from)));
        const path = segment(from, to);
        const stops = path.sortPoints([path.start, ...polygon.intersect(path), path.end]);
        const pieces = stops.slice(1).map((stop, index) => Flatten.segment(stops[index]!, stop));
        const inside = pieces.reduce(
          (sum, piece) => sum + (polygon.contains(piece.middle()) ? piece.length : 0),
          0,
        );
        expect(Math.abs(roughLength(field, from, to) - inside)).toBeLessThan(1.01);
      }),
    );
  });
});

describe('terrain and contact', () => {
  const [west, joint, east] = line([0, 1500], [1500, 1500], [3000, 1500]) as [Point, Point, Point];
  const walls = fieldWith({ shape: 'wall', points: [west, joint] }, { shape: 'wall', points: [joint, east] });
  const square = { x: 1500, y: 1700, facing: 0, width: 200, depth: 200, round: false };

  test('sight is the same both ways', () => {
    const field = fieldWith({ points: NOTCHED }, { shape: 'wall', points: line([0, 0], [500, 1500]) });
    holds(
      fc.property(gridPoint, gridPoint, (a, b) => sightBlocker(field, a, b) === sightBlocker(field, b, a)),
    );
  });

  test('sight does not slip through the joint between two walls', () =>
    holds(
      fc.property(whole(-999, 999), whole(1, 999), (x, y) => {
        expect(sightBlocker(walls, { x: 1500 + x, y: 1500 + y }, { x: 1500 - x, y: 1500 - y })).toBeDefined();
      }),
    ));

  test('one sees into a wood but not across it', () => {
    const wood = fieldWith({ points: NOTCHED });
    expect([1000, 2900].map((x) => sightBlocker(wood, { x: 0, y: 700 }, { x, y: 700 })?.kind)).toEqual([
      undefined,
      'wood',
    ]);
  });

  test('a wall covers those who line it, from the far side only, and nobody stands on it', () => {
    expect([0, 3000].map((y) => coverOf(walls, square, { x: 1500, y }, 100))).toEqual(['light', 'none']);
    expect(coverOf(walls, square, { x: 1500, y: 0 }, 99)).toBe('none');
    expect([1700, 1550].map((y) => obstacleUnder(walls, { ...square, y })?.shape)).toEqual([
      undefined,
      'wall',
    ]);
  });

  test('a corner that turns off the table is off it', () => {
    expect([0, 45].map((facing) => onTable(walls, { ...square, x: 100, facing }))).toEqual([true, false]);
  });

  test('a rectangle squared up to any face touches it without overlapping', () =>
    holds(
      fc.property(body, body, fc.constantFrom(...FACES), (mover, other, face) => {
        const target = { ...other, round: false };
        const placed = squaredUp({ ...mover, round: false }, target, face, mover);
        return touching(placed, target) && !overlapping(placed, target);
      }),
    ));
});

describe('what is nearby', () => {
  const huts = Array.from({ length: 30 }, (_, hut) => ({
    points: line([hut * 100, (hut * 700) % 3000], [hut * 100 + 150, ((hut * 700) % 3000) + 150]),
  }));
  const tables = [fieldWith(...huts), { ...fieldWith(...huts), width: 2000 }];

  test('no terrain within reach of a line is left out, whichever way the table lies', () =>
    holds(
      fc.property(fc.constantFrom(...tables), point, point, whole(0, 300), (table, from, to, margin) => {
        const inReach = ({ bounds }: Terrain) => mayReach(bounds, from, to, margin);
        expect(terrainNear(table, from, to, margin).filter(inReach)).toEqual(table.terrain.filter(inReach));
      }),
    ));

  test('the nearest few are those that a sort puts first, equals in their order', () =>
    holds(
      fc.property(fc.array(gridPoint), gridPoint, whole(1, 4), (points, centre, count) => {
        const sorted = points.toSorted((a, b) => distance(centre, a) - distance(centre, b));
        expect(nearestFew(points, centre, count)).toEqual(sorted.slice(0, count));
      }),
    ));

  test('distant terrain is left out', () => {
    expect(terrainNear(tables[0]!, { x: 0, y: 0 }, { x: 50, y: 3000 }, 0)).toHaveLength(1);
  });

  test('a body within reach of a point is kept, and a distant one is not', () =>
    holds(
      fc.property(body, point, whole(0, 1000), (piece, centre, reach) => {
        const kept = bodiesNear([piece], centre, reach).length === 1;
        const apart = gapToPoint(piece, centre);
        return kept ? apart <= reach + 1200 : apart > reach;
      }),
    ));
});
