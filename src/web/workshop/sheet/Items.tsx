import type { ReactNode } from 'react';
import { describeChange, worded } from '../../../content/abilities.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import { isData, type Data, type Path } from '../../../content/source.ts';
import type { Change, ItemForm } from '../../../contract/editing.ts';
import { Icon, IconButton } from '../../frame/Icon.tsx';
import { ChooseOne, ChooseSeveral, useOptions } from '../fields/Choosers.tsx';
import { NumberField } from '../fields/TextBox.tsx';
import { FlawNotes } from '../Flaws.tsx';
import { listIn, wordIn } from '../model/cells.ts';
import { withValue } from '../model/changes.ts';
import { blankEffect, itemForm } from '../model/entries.ts';
import { capitalised } from '../model/naming.ts';
import { flawsUnder } from '../model/reading.ts';
import { useShop, useWorkshopWords } from '../shop.ts';
import { Fields } from './Fields.tsx';

const MOST_ADDED = 20;

interface EffectProps {
  effect: Data;
  path: Path;
  onChange: (effect: Data) => void;
}

/** Reads as the sentence that the card will bear: so much, at this point, when these hold. */
function Effect({ effect, path, onChange }: EffectProps): ReactNode {
  const words = useWorkshopWords();
  const { system, reading } = useShop();
  const vocabulary = worded(system.format.vocabulary, reading.pack.settings);
  const add = typeof effect.add === 'number' ? effect.add : 1;
  const points = useOptions(
    Object.fromEntries(
      Object.keys(vocabulary.points).map((point) => [point, describeChange(vocabulary, point, add)]),
    ),
  );
  const conditions = useOptions(vocabulary.conditions);
  const set = (field: string, value: unknown): void => onChange(withValue(effect, [field], value) as Data);
  return (
    <div className="shop-fields effect">
      <NumberField
        label={words.say('effect.amount')}
        value={add}
        least={-MOST_ADDED}
        most={MOST_ADDED}
        onChange={(value) => set('add', value)}
      />
      <ChooseOne
        label={words.say('effect.point')}
        options={points}
        value={wordIn(effect.at)}
        onChange={(point) => set('at', point)}
      />
      {conditions.length > 0 && (
        <ChooseSeveral
          label={words.say(listIn(effect.when).length > 0 ? 'effect.when' : 'effect.always')}
          prompt={words.say('effect.addCondition')}
          options={conditions}
          values={listIn(effect.when).map(wordIn)}
          most={conditions.length}
          onChange={(when) => set('when', when.length > 0 ? when : undefined)}
        />
      )}
      <FlawNotes flaws={flawsUnder(reading, path)} />
    </div>
  );
}

interface Props {
  column: Column;
  /** Of the list. */
  path: Path;
  value: unknown;
  /** For a list that every system has, in place of the system's own form. */
  form?: ItemForm;
}

/** A list inside an entry: an ability's effects, or what its system gives a form for. */
export function Items({ column, path, value, form: given }: Props): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading } = useShop();
  const form = given ?? itemForm(system, String(path[0]), column);
  const items = listIn(value).map((item) => (isData(item) ? item : {}));
  const name = capitalised(words.read(column.name));
  const write = (next: Data[], also: Change[] = []): void => bench.edit([...also, { path, value: next }]);
  return (
    <fieldset className="items wide">
      <legend>{name}</legend>
      {items.map((item, index) => (
        <div className="item" key={index} role="group" aria-label={`${name} ${index + 1}`}>
          {form ? (
            <Fields
              columns={form.fields}
              entry={item}
              path={[...path, index]}
              onChange={(next, also) => write(items.with(index, next), also)}
            />
          ) : (
            <Effect
              effect={item}
              path={[...path, index]}
              onChange={(next) => write(items.with(index, next))}
            />
          )}
          <IconButton
            icon="bin"
            label={words.say('remove')}
            onClick={() => write(items.toSpliced(index, 1))}
          />
        </div>
      ))}
      <FlawNotes flaws={flawsUnder(reading, path).filter((flaw) => flaw.path.length === path.length)} />
      <button onClick={() => write([...items, form ? form.blank(reading.pack) : blankEffect(system)])}>
        <Icon name="plus" />
        {form ? words.read(form.add) : words.say('effect.add')}
      </button>
    </fieldset>
  );
}
