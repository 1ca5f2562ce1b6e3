import { InputError } from '../../../text/problem.ts';
import { sheetDesk } from '../sheet/connect.ts';
import { say } from '../words.ts';
import type { Bench, Intake } from './bench.ts';
import { takeCells } from './intake.ts';
import { bytesOf } from './opening.ts';

/** What is dropped on the page may be anything. */
const NO_SPREADSHEET = /^(image|audio|video)\/|^application\/(pdf|json)$/;

export async function takeSpreadsheet(bench: Bench, file: File): Promise<Intake> {
  if (NO_SPREADSHEET.test(file.type)) throw InputError.of(say('flaw.otherKind'), { file: file.name });
  const { sheets = {} } = bench.base.system.format;
  const read = await sheetDesk().read(sheets, bench.work.get().reading.data, file.name, await bytesOf(file));
  if (!bench.work.get().reading.own) throw InputError.of(say('flaw.yamlFirst'), { file: file.name });
  return takeCells(bench, read, file.name);
}
