import { inEveryLanguage, type Text } from '../text/language.ts';
import { complaint } from './messages.ts';
import type { Sheet } from './sheets/sheet.ts';
import { isData } from './source.ts';

/** Counts a table's entries as they were written, so that too many are refused before each is checked. */
export function limitProblem({ name, limit }: Sheet, entries: unknown): Text | undefined {
  if (!limit || !isData(entries)) return undefined;
  let count = 0;
  for (const entry of Object.values(entries)) {
    const times = limit.times !== undefined && isData(entry) ? Number(entry[limit.times]) : 1;
    count += times > 1 ? times : 1;
  }
  if (count <= limit.most) return undefined;
  const table = inEveryLanguage((language) => name[language].toLowerCase());
  return complaint(limit.times === undefined ? 'tooManyEntries' : 'tooManyCopies', {
    table,
    most: limit.most,
  });
}
