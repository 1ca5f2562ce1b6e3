import { useState, type ReactNode } from 'react';
import { Icon } from '../../frame/Icon.tsx';
import { ChooseOne } from '../fields/Choosers.tsx';
import { begun, templatesFor } from '../model/entries.ts';
import { NameDialog } from '../NameDialog.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';

const MOST_BUTTONS = 2;

/** A button for each way to begin an entry, or one for them all if there are many. */
export function NewEntry({ table, onMade }: { table: string; onMade: (key: string) => void }): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const [chosen, setChosen] = useState<number>();
  const templates = templatesFor(system, table);
  const names = templates.map(({ name }) => words.read(name));
  const many = templates.length > MOST_BUTTONS;
  const add = (name: string): void => {
    const { key, changes } = begun(templates[chosen!]!, reading.pack, reading.data, name);
    bench.edit(changes);
    onMade(key);
  };
  return (
    <>
      {(many ? [words.say('entry.newOfKind')] : names).map((name, index) => (
        <button key={index} onClick={() => setChosen(index)}>
          <Icon name="plus" />
          {name}
        </button>
      ))}
      {chosen !== undefined && (
        <NameDialog title={names[chosen]!} onName={add} onClose={() => setChosen(undefined)}>
          {many && (
            <ChooseOne
              label={words.say('entry.kind')}
              options={names.map((name, index) => [String(index), name])}
              value={String(chosen)}
              onChange={(index) => setChosen(Number(index))}
            />
          )}
        </NameDialog>
      )}
    </>
  );
}
