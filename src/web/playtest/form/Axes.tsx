import { useState, type ReactNode } from 'react';
import { findDial, usualAxis, type Dial, type Reach, type Shelf } from '../dials.ts';
import { useLabWords } from '../messages.ts';
import { dialName, valueName } from '../naming.ts';
import { DialCard } from './DialCard.tsx';
import { DialPicker } from './DialPicker.tsx';

const MOST_AXES = 2;
/** Any part may be empty while it is being typed. */
const RANGE = /^([^,]*?)\.\.([^,:]*)(?::([^,]*))?$/;
const PARTS = ['from', 'to', 'step'] as const;

interface ValuesProps {
  reach: Reach | undefined;
  /** `1..5:2` or `lost,carried`. */
  values: string;
  onChange: (values: string) => void;
}

function Values({ reach, values, onChange }: ValuesProps): ReactNode {
  const words = useLabWords();
  if (reach?.kind === 'choice') {
    const chosen = values.split(',');
    const toggle = (choice: string): void =>
      onChange(
        Object.keys(reach.choices)
          .filter((each) => chosen.includes(each) !== (each === choice))
          .join(),
      );
    return Object.entries(reach.choices).map(([choice, name]) => (
      <label className="check" key={choice}>
        <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
        {words.read(name)}
      </label>
    ));
  }
  const range = RANGE.exec(values);
  if (reach?.kind !== 'number' || !range) {
    return (
      <label className="axis-list">
        <small>{words.say('axes.list')}</small>
        <input type="text" required value={values} onChange={({ target }) => onChange(target.value)} />
      </label>
    );
  }
  const parts = { from: range[1]!, to: range[2]!, step: range[3] ?? '1' };
  const write = ({ from, to, step }: typeof parts): void =>
    onChange(`${from}..${to}${step === '1' ? '' : `:${step}`}`);
  return PARTS.map((part) => (
    <label className="axis-part" key={part}>
      <small>{words.say(`axes.${part}`)}</small>
      <input
        type="number"
        required
        min={part === 'step' ? Number(reach.whole) : reach.least}
        max={part === 'step' ? undefined : reach.most}
        step={reach.whole ? 1 : 'any'}
        value={parts[part]}
        onChange={({ target }) => write({ ...parts, [part]: target.value })}
      />
    </label>
  ));
}

interface Props {
  shelves: readonly Shelf[];
  vary: readonly string[];
  onChange: (vary: string[]) => void;
}

const keyOf = (axis: string): string => axis.split('=')[0]!;

export function Axes({ shelves, vary, onChange }: Props): ReactNode {
  const words = useLabWords();
  const [fresh, setFresh] = useState<string>();
  const add = (dial: Dial): void => {
    setFresh(dial.name);
    if (!vary.map(keyOf).includes(dial.name)) onChange([...vary, usualAxis(dial)]);
  };
  return (
    <fieldset>
      <legend>{words.say('axes')}</legend>
      {vary.map((axis, place) => {
        const key = keyOf(axis);
        const found = findDial(shelves, key);
        return (
          <DialCard
            key={key}
            name={found ? dialName(found.owner, found.dial, words) : key}
            note={found && words.say('axes.now', { value: valueName(found.dial, words) })}
            fresh={key === fresh}
            onRemove={() => onChange(vary.toSpliced(place, 1))}
          >
            <Values
              reach={found?.dial.reach}
              values={axis.slice(key.length + 1)}
              onChange={(values) => onChange(vary.with(place, `${key}=${values}`))}
            />
          </DialCard>
        );
      })}
      {vary.length < MOST_AXES && (
        <DialPicker
          label={words.say(vary.length === 0 ? 'axes.first' : 'axes.second')}
          shelves={shelves}
          onPick={add}
        />
      )}
    </fieldset>
  );
}
