import { expect, test } from 'vitest';
import { aheadOf, corners, overlapping, rightOf, type Body } from './body.ts';
import { distance } from './point.ts';
import { clearWheel, wheel, wheelCost, wheelToward, wheelWithin } from './wheel.ts';

const line: Body = { x: 2000, y: 2000, facing: 0, width: 1200, depth: 400, round: false };

test('a quarter wheel swings a line about its inner front corner', () => {
  expect(wheel(line, 90)).toMatchObject({ x: 2400, y: 1200, facing: 90 });
  expect(wheel(line, -90)).toMatchObject({ x: 1600, y: 1200, facing: 270 });
  expect(wheel(line, 0)).toEqual(line);
});

test('the pivot stays put, and the cost is the path of the outer corner', () => {
  for (const facing of [0, 37, 200])
    for (const turn of [-120, -7, 15, 90]) {
      const body = { ...line, facing };
      const [inner, outer] = turn < 0 ? [0, 1] : [1, 0];
      expect(distance(corners(body)[inner]!, corners(wheel(body, turn))[inner]!)).toBeLessThanOrEqual(2);
      const chord = distance(corners(body)[outer]!, corners(wheel(body, turn))[outer]!);
      expect(wheelCost(line.width, turn)).toBeGreaterThanOrEqual(chord - 1);
    }
  expect(wheelCost(1200, -90)).toBe(1885);
});

test('a move pays for so many degrees and no more', () => {
  expect([wheelWithin(1200, 90, 1000), wheelWithin(1200, -90, 1000)]).toEqual([47, -47]);
  expect([wheelCost(1200, 47), wheelCost(1200, 48)]).toEqual([985, 1006]);
  expect([wheelWithin(1200, 10, 1000), wheelWithin(1200, -10, 0)]).toEqual([10, 0]);
});

test('a wheel toward a point leaves it straight ahead', () => {
  for (const [x, y] of [
    [2000, 0],
    [4000, 500],
    [100, 1900],
    [2100, 5000],
    [1000, 4000],
  ] as const) {
    const after = wheel(line, wheelToward(line, { x, y })!);
    expect(Math.abs(rightOf(after, { x, y }))).toBeLessThan(aheadOf(after, { x, y }) / 40);
  }
  expect(wheelToward(line, { x: 2500, y: 1700 })).toBeUndefined();
});

test('a wheel stops at what is in its way, even if its end would be clear', () => {
  const post: Body = { x: 1900, y: 1100, facing: 0, width: 200, depth: 200, round: true };
  const barred = (body: Body): boolean => overlapping(body, post);
  const made = clearWheel(line, 120, barred);
  expect([made, made + 1, 120].map((turn) => barred(wheel(line, turn)))).toEqual([false, true, false]);
  expect(clearWheel(line, -10, barred)).toBe(-10);
});
