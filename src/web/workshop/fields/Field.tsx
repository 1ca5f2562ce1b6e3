import { useState, type ReactNode } from 'react';
import { cellText, choicesOf } from '../../../content/sheets/cells.ts';
import type { Column } from '../../../content/sheets/sheet.ts';
import type { Data } from '../../../content/source.ts';
import type { Change, Ticks } from '../../../contract/editing.ts';
import { valueAt } from '../model/changes.ts';
import { followedText, listIn, referenceTo, typedValue, wordIn } from '../model/cells.ts';
import { begun, templatesFor } from '../model/entries.ts';
import { capitalised } from '../model/naming.ts';
import { settingsIn, textOf } from '../model/reading.ts';
import { NameDialog } from '../NameDialog.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { ChooseOne, ChooseSeveral, useOptions } from './Choosers.tsx';
import { TextBox } from './TextBox.tsx';
import { WordingField } from './WordingField.tsx';

interface Props<Kind> {
  column: Kind;
  /** An entry, or an item of one of its lists. */
  entry: Data;
  invalid: boolean;
  /** `also` is made in the same step. */
  onChange: (value: unknown, also?: Change[]) => void;
}

function References({ column, entry, onChange }: Props<Column & { kind: 'references' }>): ReactNode {
  const words = useWorkshopWords();
  const { system, reading, show } = useShop();
  const [naming, setNaming] = useState(false);
  const options = useOptions(choicesOf(column, reading.data), true);
  const values = listIn(valueAt(entry, column.field.split('.'))).map(wordIn);
  const label = capitalised(words.read(column.name));
  const template =
    column.to === 'abilities' && system.format.sheets?.abilities
      ? templatesFor(system, column.to)[0]
      : undefined;
  const write = (keys: string[], also?: Change[]): void => onChange(keys.map(referenceTo), also);
  const make = (name: string): void => {
    const { key, changes } = begun(template!, reading.pack, reading.data, name);
    write([...values, key], changes);
    show([column.to, key]);
  };
  return (
    <>
      <ChooseSeveral
        label={label}
        prompt={words.say('field.add')}
        options={options}
        values={values}
        most={column.most}
        onChange={write}
        making={template && { label: `${words.read(template.name)}…`, start: () => setNaming(true) }}
        onOpen={(key) => show([column.to, key])}
      />
      {naming && template && (
        <NameDialog title={words.read(template.name)} onName={make} onClose={() => setNaming(false)} />
      )}
    </>
  );
}

function OneOf({ column, entry, invalid, onChange }: Props<Column>): ReactNode {
  const words = useWorkshopWords();
  const isReference = column.kind === 'reference';
  const options = useOptions(choicesOf(column, useShop().reading.data), isReference);
  return (
    <ChooseOne
      label={capitalised(words.read(column.name))}
      options={options}
      value={wordIn(valueAt(entry, column.field.split('.')) ?? column.default)}
      optional={(!column.required && column.default === undefined) || undefined}
      invalid={invalid}
      onChange={(key) => onChange(key === '' ? undefined : isReference ? referenceTo(key) : key)}
    />
  );
}

function TickBoxes({ column, entry, onChange }: Props<Ticks>): ReactNode {
  const label = capitalised(useWorkshopWords().read(column.name));
  const written = entry[column.field];
  const ticked = written === undefined ? column.values : listIn(written).map(Number);
  const toggle = (value: number): void => {
    const next = column.values.filter((other) => ticked.includes(other) !== (other === value));
    if (next.length > 0) onChange(next.length === column.values.length ? undefined : next);
  };
  return (
    <div className="shop-field wide" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="row">
        {column.values.map((value) => (
          <label className="check" key={value}>
            <input type="checkbox" checked={ticked.includes(value)} onChange={() => toggle(value)} />
            {value}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A sentence gets more room than a name. */
function isProse({ field }: Column | Ticks, value: unknown): boolean {
  return field === 'summary' || (field !== 'name' && /[.!?…]$/.test(textOf(value)?.en ?? ''));
}

/** The control for one column of one entry. */
export function Field({ column, ...props }: Props<Column | Ticks>): ReactNode {
  const words = useWorkshopWords();
  const { reading, scenario } = useShop();
  const { data } = reading;
  const { entry, invalid, onChange } = props;
  const label = capitalised(words.read(column.name));
  const value = valueAt(entry, column.field.split('.'));
  const [prose] = useState(() => isProse(column, value));
  switch (column.kind) {
    case 'ticks':
      return <TickBoxes column={column} {...props} />;
    case 'references':
      return <References column={column} {...props} />;
    case 'choice':
    case 'reference':
      return <OneOf column={column} {...props} />;
    case 'text':
      return (
        <WordingField
          label={label}
          value={value}
          required={column.field === 'name' || column.required}
          lines={prose ? 2 : undefined}
          onChange={onChange}
        />
      );
    case 'switch':
      return (
        <label className="check wide">
          <input
            type="checkbox"
            checked={(value ?? column.default) === true}
            onChange={({ target }) => onChange(target.checked)}
          />
          {label}
        </label>
      );
    default: {
      const text = cellText(column, entry, data, words.language);
      const counted = column.kind === 'whole' && /^-?\d*$/.test(text);
      return (
        <label className={`shop-field ${column.kind === 'nested' ? 'wide' : 'narrow'}`}>
          <span>{label}</span>
          <TextBox
            {...(counted && { type: 'number', min: column.least, max: column.most })}
            aria-invalid={invalid}
            placeholder={
              followedText(column, entry, settingsIn(reading, scenario)) ||
              (column.kind === 'notation'
                ? words.say('field.example', { example: column.example })
                : wordIn(column.default))
            }
            value={text}
            onCommit={(typed) => onChange(typedValue(column, entry, typed, data, words.language))}
          />
        </label>
      );
    }
  }
}
