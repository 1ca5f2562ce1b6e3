import type { ReactNode } from 'react';
import { appliesTo } from '../../../content/sheets/fields.ts';
import { startsWith, valueAt } from '../model/changes.ts';
import { entryIn } from '../model/entries.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { shownText } from './rows.ts';

const MARKS = { flawed: '!', added: '+', changed: '•' };

interface Props {
  table: string;
  entryKey: string;
  index: number;
  widths: readonly string[];
  active: { place: number; id: string } | undefined;
  /** It takes the place of the active cell's text. */
  editor: ReactNode;
  onCell: (place: number) => void;
}

export function GridRow({ table, entryKey: key, index, widths, active, editor, onCell }: Props): ReactNode {
  const words = useWorkshopWords();
  const shop = useShop();
  const { bench, system, reading } = shop;
  const sheet = system.format.sheets![table]!;
  const entry = entryIn(reading.data, table, key);
  const flaws = flawsUnder(reading, [table, key]);
  const own = valueAt(reading.own, [table, key]);
  const isNew = valueAt(bench.base.data, [table, key]) === undefined;
  const state = flaws.length > 0 ? 'flawed' : isNew ? 'added' : own !== undefined && 'changed';
  return (
    <div role="row" aria-rowindex={index + 2} aria-selected={active !== undefined}>
      <span role="rowheader" className="sheet-key" onClick={() => onCell(0)}>
        {state && (
          <span className="sheet-mark" data-state={state} role="img" aria-label={words.say(`grid.${state}`)}>
            {MARKS[state]}
          </span>
        )}
        {sheet.key.kind === 'whole' && key}
      </span>
      {sheet.columns.map((column, place) => {
        const field = column.field.split('.');
        const flaw = flaws.find(({ path }) => startsWith(path.slice(2), field));
        const here = active?.place === place;
        return (
          <span
            key={column.field}
            id={here ? active.id : undefined}
            role="gridcell"
            aria-invalid={flaw && true}
            aria-readonly={!appliesTo(column, entry, sheet.columns) || undefined}
            title={flaw && words.read(flaw.message)}
            style={{ width: widths[place] }}
            data-kind={column.kind}
            data-active={here || undefined}
            data-changed={(!isNew && valueAt(own, field) !== undefined) || undefined}
            onClick={() => onCell(place)}
          >
            {(here && editor) || shownText(shop, table, key, column, words)}
          </span>
        );
      })}
    </div>
  );
}
