import type { ReactNode } from 'react';
import { keysOf, valueAt } from './model/changes.ts';
import { entryName } from './model/naming.ts';
import { useShop, useWorkshopWords } from './shop.ts';

/** Shipped entries that the project deletes, which have no row to be restored from. */
export function Deleted({ table }: { table: string }): ReactNode {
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
