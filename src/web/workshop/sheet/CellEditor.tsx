import { useId, useRef, type ReactNode } from 'react';
import { choicesOf } from '../../../content/sheets/cells.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { capitalised } from '../model/naming.ts';
import { useShop, useWorkshopWords } from '../shop.ts';

interface Props {
  column: Column;
  start: string;
  /** No text if the edit was called off; the key that ended it, if one did. */
  onDone: (text: string | undefined, key?: string) => void;
}

/** As in a spreadsheet, any cell is typed in. One with set choices suggests them. */
export function CellEditor({ column, start, onDone }: Props): ReactNode {
  const words = useWorkshopWords();
  const { data } = useShop().reading;
  const list = useId();
  const ended = useRef(false);
  const suggested = ['choice', 'reference', 'references'].includes(column.kind)
    ? Object.values(choicesOf(column, data))
    : [];
  const end = (text: string | undefined, key?: string): void => {
    if (ended.current) return;
    ended.current = true;
    onDone(text, key);
  };
  return (
    <>
      <input
        type="text"
        autoFocus
        aria-label={capitalised(words.read(column.name))}
        defaultValue={start}
        list={list}
        onBlur={({ target }) => end(target.value)}
        onKeyDown={(event) => {
          event.stopPropagation();
          if (!['Enter', 'Tab', 'Escape'].includes(event.key)) return;
          event.preventDefault();
          end(event.key === 'Escape' ? undefined : event.currentTarget.value, event.key);
        }}
      />
      <datalist id={list}>
        {[...new Set(suggested.map((name) => words.read(name)))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
