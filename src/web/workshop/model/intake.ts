import type { CellsRead } from '../../../content/sheets/sheet.ts';
import type { Bench, Intake } from './bench.ts';
import { changed, same, valueAt } from './changes.ts';
import { readOwn } from './reading.ts';

/** A row that only spells out what its entry already means is no change, so a workbook can go out and come back. */
export function takeCells(bench: Bench, { tables, problems }: CellsRead, file?: string): Intake {
  const rows = Object.entries(tables).flatMap(([table, entries]) =>
    Object.entries(entries).map(([key, value]) => ({ path: [table, key] as [string, string], value })),
  );
  const { own = {}, pack, data, flaws } = bench.work.get().reading;
  const after = readOwn(bench.base, '', changed(bench.base.underlay, own, rows));
  const flawed = new Set([...flaws, ...after.flaws].map(({ path }) => path.slice(0, 2).join()));
  const changes = rows.filter(({ path }) => {
    const meant = valueAt(after.pack, path);
    return meant === undefined || flawed.has(path.join()) || !same(valueAt(pack, path), meant);
  });
  bench.edit(changes);
  const replaced = changes.filter(({ path }) => valueAt(data, path) !== undefined).length;
  const intake = { file, count: rows.length, replaced, problems, first: (changes[0] ?? rows[0])?.path };
  bench.intake.set(intake);
  return intake;
}
