import './sheet.css';
import { useMemo, useState, type ReactNode } from 'react';
import { pasteCells } from '../../../content/sheets/paste.ts';
import type { Template } from '../../../contract/editing.ts';
import { FileButton } from '../../frame/FileButton.tsx';
import { Icon } from '../../frame/Icon.tsx';
import { keysOf, valueAt } from '../model/changes.ts';
import { begun, templatesFor } from '../model/entries.ts';
import { entryName } from '../model/naming.ts';
import { SPREADSHEETS } from '../model/opening.ts';
import { takeCells } from '../model/spreadsheets.ts';
import { NameDialog } from '../NameDialog.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { FlawNotes } from '../Flaws.tsx';
import { flawsUnder } from '../model/reading.ts';
import { EntryPanel } from './EntryPanel.tsx';
import { Grid } from './Grid.tsx';
import { PasteDialog } from './PasteDialog.tsx';
import { rowsFound } from './rows.ts';

/** Shipped entries that the project deletes, which have no row to be restored from. */
function Deleted({ table }: { table: string }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const { data } = bench.base;
  return keysOf(reading.own?.[table])
    .filter(
      (key) => valueAt(data, [table, key]) !== undefined && valueAt(reading.data, [table, key]) === undefined,
    )
    .map((key) => (
      <button
        key={key}
        className="plain"
        onClick={() => bench.edit([{ path: [table, key], value: valueAt(data, [table, key]) }])}
      >
        {words.say('entry.bringBack', { name: entryName(system, data, table, key, words) })}
      </button>
    ));
}

export function SheetTab({ table, onFile }: { table: string; onFile: (file: File) => void }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading, chosen, choose } = useShop();
  const sheets = system.format.sheets!;
  const [sought, setSought] = useState('');
  const [ownOnly, setOwnOnly] = useState(false);
  const [place, setPlace] = useState(0);
  const [template, setTemplate] = useState<Template>();
  const [pasting, setPasting] = useState(false);
  const keys = useMemo(
    () => rowsFound({ system, reading }, table, sought, ownOnly, words),
    [system, reading, table, sought, ownOnly, words],
  );
  const wanted = chosen[table];
  const key = wanted !== undefined && valueAt(reading.data, [table, wanted]) !== undefined ? wanted : keys[0];
  const row = keys.indexOf(key ?? '');

  const add = (name: string): void => {
    const made = begun(template!, reading.pack, reading.data, name);
    bench.edit(made.changes);
    setSought('');
    choose(table, made.key);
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
        <div className="row">
          {templatesFor(system, table).map((each, index) => (
            <button key={index} onClick={() => setTemplate(each)}>
              <Icon name="plus" />
              {words.read(each.name)}
            </button>
          ))}
          <FileButton label={words.say('grid.open')} accept={SPREADSHEETS} onFile={onFile} />
          <button onClick={() => setPasting(true)}>{words.say('grid.paste')}</button>
          <input
            type="search"
            aria-label={words.say('find')}
            placeholder={words.say('find')}
            value={sought}
            onChange={({ target }) => setSought(target.value)}
          />
          <label className="check">
            <input type="checkbox" checked={ownOnly} onChange={({ target }) => setOwnOnly(target.checked)} />
            {words.say('grid.ownOnly')}
          </label>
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
        />
        <p className="row">
          <small>{words.say('grid.help', { count: keys.length })}</small>
          <Deleted table={table} />
        </p>
      </div>
      {key !== undefined && <EntryPanel key={key} table={table} entryKey={key} />}
      {template && (
        <NameDialog title={words.read(template.name)} onName={add} onClose={() => setTemplate(undefined)} />
      )}
      {pasting && <PasteDialog onPaste={paste} onClose={() => setPasting(false)} />}
    </div>
  );
}
