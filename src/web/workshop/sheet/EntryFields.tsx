import type { ReactNode } from 'react';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Data, Path } from '../../../content/source.ts';
import { valueAt } from '../model/changes.ts';
import { useShop } from '../shop.ts';
import { Fields } from './Fields.tsx';
import { Items } from './Items.tsx';
import { hasForm } from './rows.ts';

interface Props {
  columns: readonly Column[];
  path: Path;
  entry?: Data;
  /** Whether the columns are only some of the entry's, so that its other problems are not theirs to show. */
  partial?: boolean;
}

/** A form for what is written at a path, its lists included. */
export function EntryFields({ columns, path, partial, entry: given }: Props): ReactNode {
  const shop = useShop();
  const entry = given ?? (valueAt(shop.reading.data, path) as Data);
  return (
    <Fields
      columns={columns}
      entry={entry}
      path={path}
      partial={partial}
      onChange={(value, also = []) => shop.bench.edit([...also, { path, value }])}
      special={(column) =>
        hasForm(shop, String(path[0]), column) && (
          <Items column={column} path={[...path, column.field]} value={entry[column.field]} />
        )
      }
    />
  );
}
