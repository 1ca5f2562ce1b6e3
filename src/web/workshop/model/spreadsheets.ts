import type { CellsRead } from '../../../content/sheets/sheet.ts';
import { sheetDesk } from '../sheet/connect.ts';
import type { Bench, Intake } from './bench.ts';
import { same, valueAt } from './changes.ts';
import { bytesOf } from './opening.ts';

export function takeCells(bench: Bench, { tables, problems }: CellsRead, file?: string): Intake {
  const changes = Object.entries(tables).flatMap(([table, entries]) =>
    Object.entries(entries).map(([key, value]) => ({ path: [table, key] as [string, string], value })),
  );
  const { data } = bench.work.get().reading;
  const replaced = changes.filter(
    ({ path, value }) => valueAt(data, path) !== undefined && !same(valueAt(data, path), value),
  ).length;
  bench.edit(changes);
  const intake = { file, count: changes.length, replaced, problems, first: changes[0]?.path };
  bench.intake.set(intake);
  return intake;
}

export async function takeSpreadsheet(bench: Bench, file: File): Promise<Intake> {
  const { sheets = {} } = bench.base.system.format;
  const read = await sheetDesk().read(sheets, bench.work.get().reading.data, file.name, await bytesOf(file));
  return takeCells(bench, read, file.name);
}
