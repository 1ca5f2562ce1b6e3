import { useState, type ReactNode } from 'react';
import { IconButton } from '../../frame/Icon.tsx';
import { keysOf, same, valueAt } from '../model/changes.ts';
import { entryIn, freshKey } from '../model/entries.ts';
import { entryName, nameAt } from '../model/naming.ts';
import { NameDialog } from '../NameDialog.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { Tallies } from '../Tallies.tsx';
import { EntryFields } from './EntryFields.tsx';
import { LiveCard } from './LiveCard.tsx';

/** The entry in hand: its card as it would be printed, and a form for all of it. */
export function EntryPanel({ table, entryKey: key }: { table: string; entryKey: string }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading, choose } = useShop();
  const [copying, setCopying] = useState(false);
  const sheet = system.format.sheets![table]!;
  const path = [table, key];
  const entry = entryIn(reading.data, table, key);
  const shipped = valueAt(bench.base.data, path);
  const name = entryName(system, reading.data, table, key, words);
  const copy = (copyName: string): void => {
    const fresh = freshKey(sheet, keysOf(reading.data[table], bench.base.data[table]), copyName, key);
    bench.edit([{ path: [table, fresh], value: { ...entry, name: copyName } }]);
    choose(table, fresh);
  };

  return (
    <section className="entry" aria-label={name}>
      <LiveCard table={table} entryKey={key} />
      <div className="entry-form">
        <div className="entry-head">
          <h2>{name}</h2>
          <button onClick={() => setCopying(true)}>{words.say('entry.copy')}</button>
          <IconButton
            icon="bin"
            label={words.say('deleteNamed', { name })}
            onClick={() => bench.edit([{ path, value: undefined }])}
          />
        </div>
        <Tallies tallies={system.editing?.tallies?.(reading.pack, table, key) ?? []} />
        <EntryFields columns={sheet.columns} entry={entry} path={path} />
        {shipped !== undefined && !same(shipped, entry) && (
          <button className="plain" onClick={() => bench.edit([{ path, value: shipped }])}>
            {words.say('entry.restore')}
          </button>
        )}
      </div>
      {copying && (
        <NameDialog
          title={words.say('entry.copyOf', { name })}
          suggested={nameAt(reading.data, path, words)}
          onName={copy}
          onClose={() => setCopying(false)}
        />
      )}
    </section>
  );
}
