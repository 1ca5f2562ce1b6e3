import { wrap, type Remote } from 'comlink';
import type { SheetDesk } from './worker.ts';

let desk: Remote<SheetDesk> | undefined;

/** The worker that reads and writes spreadsheets. It starts when it is first needed. */
export function sheetDesk(): Remote<SheetDesk> {
  desk ??= wrap<SheetDesk>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  return desk;
}
