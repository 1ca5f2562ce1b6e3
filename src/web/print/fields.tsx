import type { ReactNode } from 'react';
import { useStore } from '../frame/store.ts';
import { changeHabits, habits, type Habits } from './habits.ts';
import { usePrintWords } from './words.ts';

export function Tick({ name }: { name: 'marks' | 'bleed' | 'inkSaving' }): ReactNode {
  const words = usePrintWords();
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={useStore(habits)[name]}
        onChange={({ target }) => changeHabits({ [name]: target.checked })}
      />
      {words.say(name)}
    </label>
  );
}

interface AmountProps {
  name: 'width' | 'height' | 'right' | 'down' | 'margin' | 'dpi';
}

export function Amount({ name }: AmountProps): ReactNode {
  const words = usePrintWords();
  return (
    <label className="field">
      <span>{words.say(name)}</span>
      <input
        type="number"
        step="any"
        value={useStore(habits)[name]}
        onChange={({ target }) => changeHabits({ [name]: target.value })}
      />
    </label>
  );
}

interface MenuProps<Name extends keyof Habits> {
  name: Name;
  label: string;
  choices: readonly Habits[Name][];
  labelOf: (choice: Habits[Name]) => string;
}

export function Menu<Name extends 'size' | 'paper' | 'backs'>({
  name,
  label,
  choices,
  labelOf,
}: MenuProps<Name>): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={useStore(habits)[name]}
        onChange={({ target }) => changeHabits({ [name]: target.value })}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}
