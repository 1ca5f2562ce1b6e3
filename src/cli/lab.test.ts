import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Workplace, YARDSTICK } from './testing/command.ts';

const MIRROR = ['yardstick/mirror', ...YARDSTICK];

test('a plugin’s comparison writes the same report, CSV and JSON on one thread and on two', async () => {
  const place = new Workplace();
  const change = ['--set', 'scenarios.mirror.sides.west.units=8', '--precision', '10%'];
  const filesOn = async (threads: string): Promise<string[]> => {
    const args = [...change, '--report', 'r.html', '--json', '--threads', threads];
    const { code, out } = await place.run('compare', ...MIRROR, ...args);
    expect(code).toBe(0);
    return [out, ...['json', 'csv', 'html'].map((ending) => readFileSync(place.path(`r.${ending}`), 'utf8'))];
  };
  const files = await filesOn('1');
  expect(await filesOn('2')).toEqual(files);
  const [out, json, csv, html] = files as [string, string, string, string];
  const { before, after, difference, interval } = JSON.parse(out);
  expect(json).toBe(out);
  expect(difference).toBeCloseTo((after.sides[0].wins - before.sides[0].wins) / after.battles, 5);
  expect(interval[0]).toBeGreaterThan(0);
  expect(interval[1] - interval[0]).toBeLessThanOrEqual(0.2);
  expect(csv).toContain(`difference,west,${after.battles},${difference},`);
  expect(html).toContain('The change helps West');
});

test('a report does not replace a sheet of the same name', async () => {
  const place = new Workplace({ 'troops.csv': 'number,name\n' });
  const { code, out, errors } = await place.run('playtest', ...MIRROR, '--report', 'troops.html');
  expect([code, out, readFileSync(place.path('troops.csv'), 'utf8')]).toEqual([2, '', 'number,name\n']);
  expect(errors).toContain('“troops.csv”');
});
