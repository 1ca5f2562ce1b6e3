import { inEveryLanguage, type Language, type Text } from '../../text/language.ts';
import { wordsFor } from '../../text/words.ts';
import { isData, type Data } from '../source.ts';
import { appliesTo, decidingValue, setValue, valueIn } from './fields.ts';
import { slip } from './messages.ts';
import { readCell } from './read-cell.ts';
import type { Cell, Column, Sheet } from './sheet.ts';
import { wording } from './spelling.ts';

/** What one column of a grid holds. */
export interface Heading {
  column: Column;
  /** Which cell of each row, from 0. */
  index: number;
  /** For text, as in `name (fr)`. */
  language?: Language | undefined;
  written: string;
}

export interface RowContext {
  sheet: Sheet;
  headings: readonly Heading[];
  /** Where names are looked up. */
  pack: object;
  /** In a grid, text that was in two languages changes only in this one. */
  editedIn?: Language | undefined;
}

export interface RowRead {
  /** What the row changes. A field that it empties is there, as `undefined`. */
  patch: Data;
  problems: { heading: Heading; message: Text }[];
}

type Said = Partial<Record<Language | 'plain', string | undefined>>;

/** A plain column speaks for each language that has none of its own. */
function textOf(said: Said, before: unknown, editedIn: Language | undefined): unknown {
  const wasTwofold = isData(before) && wording(before, 'en') !== wording(before, 'fr');
  if (editedIn && wasTwofold && said.plain && Object.keys(said).length === 1)
    return { ...before, [editedIn]: said.plain };
  const { en, fr } = inEveryLanguage((language) => {
    const isGiven = language in said || 'plain' in said;
    return isGiven ? (said[language] ?? said.plain ?? '') : wording(before, language);
  });
  return en && fr && en !== fr ? { en, fr } : en || fr || undefined;
}

function notForThis({ columns }: Sheet, { name, only }: Column): Text {
  const decider = columns.find(({ field }) => field === only!.field)!;
  const choices = inEveryLanguage((language) => {
    const names = only!.is.map((key) => (decider.kind === 'choice' ? decider.choices[key]![language] : key));
    return wordsFor({}, language).list(names, 'or');
  });
  return slip('notForThis', { name, field: decider.name, choices });
}

/** Reads one row's cells, but for its key, as changes to the entry that it was `before`. */
export function readRow(context: RowContext, cells: readonly Cell[], before: Data = {}): RowRead {
  const { sheet, headings, pack, editedIn } = context;
  const patch: Data = {};
  const problems: RowRead['problems'] = [];
  const texts = new Map<Column, Said>();
  for (const heading of headings) {
    const { column, index, language = 'plain' } = heading;
    if (column === sheet.key) continue;
    const reading = readCell(column, cells[index] ?? '', pack);
    if ('problem' in reading) problems.push({ heading, message: reading.problem });
    else if (column.kind !== 'text') setValue(patch, column.field, reading.value);
    else texts.set(column, { ...texts.get(column), [language]: reading.value as string | undefined });
  }
  for (const [column, said] of texts)
    setValue(patch, column.field, textOf(said, valueIn(before, column), editedIn));

  const after = { ...before, ...patch };
  for (const column of sheet.columns) {
    const { only, field } = column;
    if (!only || appliesTo(column, after, sheet.columns)) continue;
    const isInDoubt = problems.some(({ heading }) => heading.column.field === only.field);
    if (decidingValue(only, after, isInDoubt ? [] : sheet.columns) === undefined) continue;
    const value = valueIn(patch, column);
    if (value !== undefined && value !== column.default && !isInDoubt) {
      const heading = headings.find((other) => other.column === column)!;
      problems.push({ heading, message: notForThis(sheet, column) });
    }
    setValue(patch, field, undefined);
  }
  return { patch, problems };
}
