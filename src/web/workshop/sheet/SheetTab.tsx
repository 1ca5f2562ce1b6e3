import './sheet.css';
import { useMemo, useState, type ReactNode } from 'react';
import { pasteCells } from '../../../content/sheets/paste.ts';
import { FileButton } from '../../frame/FileButton.tsx';
import { Deleted } from '../Deleted.tsx';
import { valueAt } from '../model/changes.ts';
import { SPREADSHEETS } from '../model/opening.ts';
import { takeCells } from '../model/intake.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { FindBox } from '../fields/FindBox.tsx';
import { FlawNotes } from '../Flaws.tsx';
import { flawsUnder } from '../model/reading.ts';
import { EntryPanel } from './EntryPanel.tsx';
import { Grid } from './Grid.tsx';
import { NewEntry } from './NewEntry.tsx';
import { PasteDialog } from './PasteDialog.tsx';
import { inOrder, nextOrder, rowsFound, type Order } from './rows.ts';

export function SheetTab({ table, onFile }: { table: string; onFile: (file: File) => void }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading, chosen, choose } = useShop();
  const sheets = system.format.sheets!;
  const [sought, setSought] = useState('');
  const [ownOnly, setOwnOnly] = useState(false);
  const [place, setPlace] = useState(0);
  const [order, setOrder] = useState<Order>();
  const [pasting, setPasting] = useState(false);
  const keys = useMemo(
    () => inOrder(rowsFound({ system, reading }, table, sought, ownOnly, words), order),
    [system, reading, table, sought, ownOnly, order, words],
  );
  const wanted = chosen[table];
  const key = wanted !== undefined && valueAt(reading.data, [table, wanted]) !== undefined ? wanted : keys[0];
  const seek = (text: string): void => {
    setSought(text);
    const found = inOrder(rowsFound({ system, reading }, table, text, ownOnly, words), order);
    const next = found.find((each) => each === key) ?? found[0];
    if (next !== undefined) choose(table, next);
  };
  const row = keys.indexOf(key ?? '');

  const reveal = (made: string): void => {
    setSought('');
    choose(table, made);
  };
  const paste = (text: string): void => {
    const from = {
      keys: keys.slice(Math.max(0, row)),
      fields: sheets[table]!.columns.slice(place).map(({ field }) => field),
    };
    const { first } = takeCells(bench, pasteCells(sheets, table, reading.data, text, from, words.language));
    if (first) choose(...first);
  };

  return (
    <div className="sheet-tab">
      <div className="sheet-side">
        <div className="row sheet-tools">
          <NewEntry table={table} onMade={reveal} />
          <div className="row sheet-imports">
            <FileButton label={words.say('grid.open')} accept={SPREADSHEETS} onFile={onFile} />
            <button onClick={() => setPasting(true)}>{words.say('grid.paste')}</button>
          </div>
          <div className="row sheet-filter">
            <FindBox value={sought} onChange={seek} />
            <label className="check">
              <input
                type="checkbox"
                checked={ownOnly}
                onChange={({ target }) => setOwnOnly(target.checked)}
              />
              {words.say('grid.ownOnly')}
            </label>
          </div>
        </div>
        <FlawNotes flaws={flawsUnder(reading, [table]).filter(({ path }) => path.length === 1)} />
        <Grid
          table={table}
          keys={keys}
          row={row}
          place={place}
          onMove={(next, at) => {
            if (keys[next] !== undefined) choose(table, keys[next]);
            setPlace(at);
          }}
          onPaste={paste}
          order={order}
          onSort={(column) => setOrder(nextOrder({ system, reading }, table, column, order, words))}
        />
        <p className="row">
          <small>{words.say('grid.help', { count: keys.length })}</small>
          <Deleted table={table} />
        </p>
      </div>
      {key !== undefined && <EntryPanel key={key} table={table} entryKey={key} />}
      {pasting && <PasteDialog onPaste={paste} onClose={() => setPasting(false)} />}
    </div>
  );
}
