import { Fragment, type ReactNode } from 'react';
import { appliesTo } from '../../../content/sheets/fields.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Data, Path } from '../../../content/source.ts';
import type { Change, Ticks } from '../../../contract/editing.ts';
import { Field } from '../fields/Field.tsx';
import { FlawNotes } from '../Flaws.tsx';
import { withField } from '../model/cells.ts';
import { startsWith } from '../model/changes.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop } from '../shop.ts';

interface Props {
  columns: readonly (Column | Ticks)[];
  entry: Data;
  path: Path;
  partial?: boolean | undefined;
  onChange: (entry: Data, also?: Change[]) => void;
  /** A form of its own for a column, which shows its own problems. */
  special?: (column: Column) => ReactNode;
}

/** A control for each column that applies, with each problem under its own. */
export function Fields({ columns, entry, path, partial, onChange, special }: Props): ReactNode {
  const flaws = flawsUnder(useShop().reading, path);
  const shown = columns.filter((column) => appliesTo(column, entry, columns));
  const pathOf = ({ field }: Column | Ticks): Path => [...path, ...field.split('.')];
  return (
    <div className="shop-fields wide">
      <FlawNotes
        flaws={flaws.filter(
          (flaw) => !partial && !shown.some((column) => startsWith(flaw.path, pathOf(column))),
        )}
      />
      {shown.map((column) => {
        const own = flaws.filter((flaw) => startsWith(flaw.path, pathOf(column)));
        return (
          <Fragment key={column.field}>
            {(column.kind === 'nested' && special?.(column)) || (
              <>
                <Field
                  column={column}
                  entry={entry}
                  invalid={own.length > 0}
                  onChange={(value, also) => onChange(withField(columns, entry, column.field, value), also)}
                />
                <FlawNotes flaws={own} />
              </>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
