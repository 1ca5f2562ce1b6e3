import { expose } from 'comlink';
import { readSpreadsheet } from '../../../content/sheets/read.ts';
import { writeCsv, writeWorkbook } from '../../../content/sheets/write.ts';
import { carryProblems } from '../../worker/errors.ts';

const sheetDesk = { read: readSpreadsheet, writeCsv, writeWorkbook };

export type SheetDesk = typeof sheetDesk;

carryProblems();
expose(sheetDesk);
