import { useState, type ReactNode } from 'react';
import { freshId } from '../../../content/fresh-id.ts';
import type { Data } from '../../../content/source.ts';
import { ChooseOne } from '../fields/Choosers.tsx';
import { keysOf, valueAt, withValue } from '../model/changes.ts';
import { entryName } from '../model/naming.ts';
import { NameDialog } from '../NameDialog.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';

/** What belongs to the scenario that is copied, and not to its table or its armies. */
const ITS_OWN = [['summary'], ['tips'], ['lesson']];
const SCENERY = [['table', 'terrain'], ['objectives']];

/** A new scenario starts as a copy of another, so that it can be played at once. */
export function NewScenario({ onClose }: { onClose: () => void }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading, scenario, show } = useShop();
  const source = keysOf(reading.pack.scenarios).length > 0 ? reading : bench.base;
  const ids = keysOf(source.pack.scenarios);
  const [from, setFrom] = useState(ids.includes(scenario) ? scenario : ids[0]!);
  const [bare, setBare] = useState(false);
  const original = valueAt(source.data, ['scenarios', from]) as Data;

  const create = (name: string): void => {
    const id = freshId(name, keysOf(reading.data.scenarios, bench.base.data.scenarios));
    const dropped = [...ITS_OWN, ...(bare ? SCENERY : []), ...(original.lesson ? [['settings']] : [])];
    const copy = dropped.reduce<unknown>((kept, path) => withValue(kept, path, undefined), {
      ...original,
      name,
    });
    bench.edit([{ path: ['scenarios', id], value: copy }]);
    show(['scenarios', id]);
  };
  return (
    <NameDialog title={words.say('scenario.new')} onName={create} onClose={onClose}>
      <ChooseOne
        label={words.say('scenario.from')}
        options={ids.map((id) => [id, entryName(system, source.data, 'scenarios', id, words)])}
        value={from}
        onChange={setFrom}
      />
      {original.table !== undefined && (
        <label className="check">
          <input type="checkbox" checked={bare} onChange={({ target }) => setBare(target.checked)} />
          {words.say('scenario.bare')}
        </label>
      )}
    </NameDialog>
  );
}
