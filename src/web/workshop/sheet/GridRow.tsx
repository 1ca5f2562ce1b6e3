import type { ReactNode } from 'react';
import { appliesTo } from '../../../content/sheets/fields.ts';
import { followedText } from '../model/cells.ts';
import { startsWith, valueAt } from '../model/changes.ts';
import { entryIn } from '../model/entries.ts';
import { flawsUnder, settingsIn } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { shownText } from './rows.ts';

const MARKS = { flawed: '!', added: '+', changed: '•' };
/** In letters. A longer text may be cut short, so it is also shown on hovering. */
const SURELY_SEEN = 12;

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
  const numbered = sheet.key.kind === 'whole';
  const settings = settingsIn(reading, shop.scenario);
  return (
    <div role="row" aria-rowindex={index + 2} aria-selected={active !== undefined}>
      <span role={numbered ? 'rowheader' : 'gridcell'} className="sheet-key" onClick={() => onCell(0)}>
        {state && (
          <span className="sheet-mark" data-state={state} role="img" aria-label={words.say(`grid.${state}`)}>
            {MARKS[state]}
          </span>
        )}
        {numbered && key}
      </span>
      {sheet.columns.map((column, place) => {
        const field = column.field.split('.');
        const flaw = flaws.find(({ path }) => startsWith(path.slice(2), field));
        const here = active?.place === place;
        const text = shownText(shop, table, key, column, words);
        const followed = text === '' && followedText(column, entry, settings);
        return (
          <span
            key={column.field}
            id={here ? active.id : undefined}
            role={!numbered && place === 0 ? 'rowheader' : 'gridcell'}
            aria-invalid={flaw && true}
            aria-readonly={!appliesTo(column, entry, sheet.columns) || undefined}
            title={flaw ? words.read(flaw.message) : text.length > SURELY_SEEN ? text : undefined}
            style={{ width: widths[place] }}
            data-kind={column.kind}
            data-active={here || undefined}
            data-changed={(!isNew && valueAt(own, field) !== undefined) || undefined}
            onClick={() => onCell(place)}
          >
            {(here && editor) ||
              text ||
              (followed && (
                <i className="quiet" title={words.say('grid.followed')}>
                  {followed}
                </i>
              ))}
          </span>
        );
      })}
    </div>
  );
}
