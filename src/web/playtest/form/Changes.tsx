import { useState, type ReactNode } from 'react';
import type { Errand } from '../address.ts';
import { findDial, type Dial, type Reach, type Shelf } from '../dials.ts';
import { useLabWords } from '../messages.ts';
import { dialName, valueName } from '../naming.ts';
import { DialCard } from './DialCard.tsx';
import { DialPicker } from './DialPicker.tsx';

interface FieldProps {
  label: string;
  /** Missing for a value that only an address names. */
  reach: Reach | undefined;
  value: string;
  onChange: (value: string) => void;
}

function ValueField({ label, reach, value, onChange }: FieldProps): ReactNode {
  const words = useLabWords();
  const shared = {
    'aria-label': label,
    required: true,
    value,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  if (reach?.kind === 'number')
    return (
      <input {...shared} type="number" min={reach.least} max={reach.most} step={reach.whole ? 1 : 'any'} />
    );
  if (reach?.kind !== 'choice') return <input {...shared} type="text" placeholder={reach?.example} />;
  return (
    <select {...shared}>
      {!Object.hasOwn(reach.choices, value) && <option>{value}</option>}
      {Object.entries(reach.choices).map(([choice, name]) => (
        <option key={choice} value={choice}>
          {words.read(name)}
        </option>
      ))}
    </select>
  );
}

/** A choice starts as another than the one in force, which is often all that was wanted. */
function firstValue({ value, reach }: Dial): string {
  return reach.kind === 'choice'
    ? (Object.keys(reach.choices).find((choice) => choice !== value) ?? value)
    : value;
}

interface Props {
  shelves: readonly Shelf[];
  set: Errand['set'];
  onChange: (set: Errand['set']) => void;
}

export function Changes({ shelves, set, onChange }: Props): ReactNode {
  const words = useLabWords();
  const [fresh, setFresh] = useState<string>();
  const add = (dial: Dial): void => {
    setFresh(dial.name);
    onChange({ ...set, [dial.name]: set[dial.name] ?? firstValue(dial) });
  };
  return (
    <fieldset>
      <legend>{words.say('changes')}</legend>
      {Object.entries(set).map(([key, value]) => {
        const found = findDial(shelves, key);
        const name = found ? dialName(found.owner, found.dial, words) : key;
        return (
          <DialCard
            key={key}
            name={name}
            note={found && words.say('changes.was', { value: valueName(found.dial, words) })}
            fresh={key === fresh}
            onRemove={() =>
              onChange(Object.fromEntries(Object.entries(set).filter(([other]) => other !== key)))
            }
          >
            <ValueField
              label={name}
              reach={found?.dial.reach}
              value={String(value)}
              onChange={(typed) => onChange({ ...set, [key]: typed })}
            />
          </DialCard>
        );
      })}
      <DialPicker label={words.say('changes.add')} shelves={shelves} onPick={add} />
    </fieldset>
  );
}
