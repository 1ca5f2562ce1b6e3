import { expect, test } from 'vitest';
import { foremost, nearFirst, nextFew, surroundings } from './crowd.ts';

/** Friends stand at the even places of a line, and enemies at the odd. */
const line = Array.from({ length: 100 }, (_, place) => place);
const around = (centre, more) =>
  surroundings(line, {
    squaredTo: (place) => (place - centre) ** 2,
    isEnemy: (place) => place % 2 === 1,
    enemies: 2,
    reach: 0,
    ...more,
  });

test('a piece’s surroundings hold its nearest enemies, all in reach and whoever matters, in their order', () => {
  expect(around(50)).toEqual([49, 50, 51]);
  expect(around(50, { reach: 2 })).toEqual([48, 49, 50, 51, 52]);
  expect(around(50, { matters: (place) => place === 0 })).toEqual([0, 49, 50, 51]);
  expect(around(50, { enemies: 60 })).toEqual(line);
});

test('only a crowd is cut to a shortlist', () => {
  expect(nextFew(line, line.slice(0, 40))).toEqual(line);
  expect(nextFew(line, line.slice(0, 41))).toEqual(line.slice(0, 8));
  expect(foremost(line, Array(200), (place) => -place)).toEqual(line.slice(-8));
  expect(foremost(line, Array(60), (place) => -place)).toEqual(line.slice(-20));
});

test('an answer that something further off makes illegal is thought out again', () => {
  const refusing = (illegal) => ({ check: (answer) => (answer === illegal ? { reason: 'inTheWay' } : null) });
  expect(nearFirst(refusing('near'), 'whole', 'near', (table) => table)).toBe('whole');
  expect(nearFirst(refusing('other'), 'whole', 'near', (table) => table)).toBe('near');
});
