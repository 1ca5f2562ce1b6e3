import { describe, expect, test } from 'vitest';
import { TERRAIN_KINDS } from '../content/table.ts';
import { toSvg } from '../contract/drawing.ts';
import type { SceneTable, SceneTerrain } from '../contract/scene.ts';
import { polygon } from './shapes.ts';
import { paintTable } from './terrain/table.ts';

function tableWith(
  kind: SceneTerrain['kind'],
  shape: SceneTerrain['shape'],
  ...spots: [number, number][]
): SceneTable {
  const terrain = [{ kind, shape, points: spots.map(([x, y]) => ({ x, y })), name: '', effect: '' }];
  return { width: 12_000, depth: 9000, ground: 'grass', unit: { length: 254, symbol: '″' }, terrain };
}

describe.each(TERRAIN_KINDS)('%s', (kind) => {
  const area = tableWith(kind, 'area', [1000, 1000], [3000, 1200], [2000, 2600]);

  test('is painted on the outline that the rules measure', () => {
    expect(toSvg(paintTable(area, 'a'))).toContain(`<path d="${polygon(area.terrain[0]!.points)}" fill=`);
  });

  test('is painted the same every time', () => {
    expect(paintTable(area, 'a')).toEqual(paintTable(area, 'a'));
  });

  test('can be a line, a speck or far larger than the table', () => {
    const tables = [
      tableWith(kind, 'wall', [0, 0], [0, 0], [4000, 500], [0, 0]),
      tableWith(kind, 'area', [5, 5], [5, 5], [5, 5]),
      tableWith(kind, 'area', [-99_000, -99_000], [99_000, -99_000], [0, 99_000]),
    ];
    for (const table of tables) {
      const svg = toSvg(paintTable(table, 'a'));
      expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      expect(svg.length).toBeLessThan(2_000_000);
    }
  });
});

test('two tables on one page share no id', () => {
  const table = tableWith('hill', 'area', [1000, 1000], [3000, 1200], [2000, 2600]);
  const ids = ['a', 'b'].flatMap((id) => toSvg(paintTable(table, id)).match(/ id="[^"]*"/g));
  expect(new Set(ids).size).toBe(ids.length);
});
