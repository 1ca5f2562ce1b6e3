import {
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { appliesTo } from '../../../content/sheets/fields.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { typedValue, withField } from '../model/cells.ts';
import { entryIn } from '../model/entries.ts';
import { capitalised } from '../model/naming.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { CellEditor } from './CellEditor.tsx';
import { GridRow } from './GridRow.tsx';
import { columnWidths, hasForm, shownText, type Order } from './rows.ts';
import { ROW_PIXELS, useRowWindow } from './window.ts';

const PAGE_ROWS = 12;
const [LETTER_REMS, MARGIN_REMS] = [0.48, 1.2];
const STEPS: Readonly<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

interface Props {
  table: string;
  keys: readonly string[];
  /** The cell in hand. */
  row: number;
  place: number;
  onMove: (row: number, place: number) => void;
  onPaste: (text: string) => void;
  order: Order | undefined;
  onSort: (column: Column) => void;
}

/** A table's entries, moved through and typed over as in a spreadsheet. */
export function Grid({ table, keys, row, place, onMove, onPaste, order, onSort }: Props): ReactNode {
  const words = useWorkshopWords();
  const shop = useShop();
  const { bench, system, reading } = shop;
  const sheet = system.format.sheets![table]!;
  const { columns } = sheet;
  const cellId = useId();
  const [grid, setGrid] = useState<HTMLDivElement | null>(null);
  const [typing, setTyping] = useState<string>();
  const { first, last } = useRowWindow(grid, keys.length, row);
  const widths = useMemo(
    // Measured once, so that no column moves under the typist.
    () =>
      columnWidths({ system, reading: bench.work.get().reading }, table, words).map(
        (letters) => `${letters * LETTER_REMS + MARGIN_REMS}rem`,
      ),
    [bench, system, table, words],
  );
  const [key, column] = [keys[row], columns[place]!];
  const entry = entryIn(reading.data, table, key ?? '');
  const text = key === undefined ? '' : shownText(shop, table, key, column, words);
  const editable = key !== undefined && appliesTo(column, entry, columns) && !hasForm(shop, table, column);

  const step = ([down, across]: [number, number]): void => {
    const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));
    onMove(within(row + down, keys.length), within(place + across, columns.length));
  };
  const write = (typed: string): void => {
    if (!editable || typed === text) return;
    const value = typedValue(column, entry, typed, reading.data, words.language);
    bench.edit([{ path: [table, key], value: withField(columns, entry, column.field, value) }]);
  };
  const finish = (typed: string | undefined, ending?: string): void => {
    setTyping(undefined);
    if (typed !== undefined) write(typed);
    if (ending) grid?.focus();
    if (ending === 'Enter' || ending === 'Tab') step(ending === 'Enter' ? [1, 0] : [0, 1]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== grid || ((event.ctrlKey || event.metaKey) && !event.altKey)) return;
    if (event.altKey && event.key === 'ArrowDown') onSort(column);
    else if (STEPS[event.key]) step(STEPS[event.key]!);
    else if (!editable) return;
    else if (event.key === 'Enter' || event.key === 'F2') setTyping(text);
    else if (event.key === 'Delete' || event.key === 'Backspace') write('');
    else if (event.key.length === 1) setTyping(event.key);
    else return;
    event.preventDefault();
  };

  // Only a text box is sure to get these events, so they are heard on the whole document.
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    if (document.activeElement !== grid) return;
    event.preventDefault();
    if (event.type === 'copy') event.clipboardData?.setData('text/plain', text);
    else onPaste(event.clipboardData?.getData('text/plain') ?? '');
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'paste'] as const)
      document.addEventListener(type, (event) => onClipboard(event), listening);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (document.activeElement === grid)
      document.getElementById(cellId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [grid, cellId, place]);

  const numbered = sheet.key.kind === 'whole';
  return (
    <div
      className="sheet"
      ref={setGrid}
      role="grid"
      tabIndex={0}
      aria-label={words.read(sheet.name)}
      aria-rowcount={keys.length + 1}
      aria-activedescendant={row >= first && row < last ? cellId : undefined}
      data-numbered={numbered}
      onKeyDown={onKeyDown}
    >
      <div className="sheet-body" role="rowgroup" style={{ height: (keys.length + 1) * ROW_PIXELS }}>
        <div role="row" aria-rowindex={1} className="sheet-head">
          <span role="columnheader" className="sheet-key">
            <span className={numbered ? undefined : 'unseen'}>
              {words.say(numbered ? 'grid.number' : 'grid.state')}
            </span>
          </span>
          {columns.map((each, index) => (
            <span
              key={each.field}
              role="columnheader"
              aria-sort={order?.field === each.field ? order.way : undefined}
              title={words.say('grid.sort', { name: each.name })}
              data-kind={each.kind}
              style={{ width: widths[index] }}
              onClick={() => onSort(each)}
            >
              {capitalised(words.read(each.name))}
            </span>
          ))}
        </div>
        <div role="presentation" style={{ height: first * ROW_PIXELS }} />
        {keys.slice(first, last).map((each, index) => (
          <GridRow
            key={each}
            table={table}
            entryKey={each}
            widths={widths}
            index={first + index}
            active={first + index === row ? { place, id: cellId } : undefined}
            editor={
              first + index === row &&
              typing !== undefined && <CellEditor column={column} start={typing} onDone={finish} />
            }
            onCell={(at) =>
              each === key && at === place && editable ? setTyping(typing ?? text) : onMove(first + index, at)
            }
          />
        ))}
      </div>
    </div>
  );
}
