import { useId, type ChangeEvent, type ReactNode } from 'react';
import { inEveryLanguage, type Text } from '../../../../text/language.ts';
import { keysOf } from '../../terms.ts';
import { useHeroesWords } from '../words.ts';
import { Fault, useTried } from './Checked.tsx';
import { wordingIn } from './typed.ts';

const LONGEST = { line: 120, paragraph: 600 };

interface TextProps {
  label: string;
  caption?: string;
  text: Text;
  onChange: (text: Text) => void;
  placeholder?: string;
  needed?: boolean;
  long?: boolean;
}

/** What a game master writes reads the same in both languages. */
export function TextField({
  label,
  caption,
  text,
  onChange,
  placeholder,
  needed,
  long,
}: TextProps): ReactNode {
  const words = useHeroesWords();
  const id = useId();
  const faulty = needed === true && !wordingIn(text);
  const shown = useTried() && faulty;
  const box = {
    id,
    placeholder,
    value: words.read(text),
    autoComplete: 'off',
    'aria-label': label,
    'aria-invalid': shown,
    'aria-describedby': shown ? `${id}-fault` : undefined,
    'data-faulty': faulty,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(inEveryLanguage(() => target.value)),
  };
  return (
    <>
      <div className={long ? 'h-text long' : 'h-text'}>
        <label htmlFor={id}>{caption ?? label}</label>
        {long ? (
          <textarea rows={2} maxLength={LONGEST.paragraph} {...box} />
        ) : (
          <input type="text" enterKeyHint="next" maxLength={LONGEST.line} {...box} />
        )}
      </div>
      {shown && <Fault id={`${id}-fault`}>{words.say('fault.blank', { label })}</Fault>}
    </>
  );
}

interface ChoiceProps<Key extends string> {
  label: string;
  choices: Readonly<Record<Key, Text>>;
  chosen: Key;
  onChange: (chosen: Key) => void;
}

export function ChoiceField<Key extends string>({
  label,
  choices,
  chosen,
  onChange,
}: ChoiceProps<Key>): ReactNode {
  const words = useHeroesWords();
  const id = useId();
  return (
    <div className="h-choice">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={chosen} onChange={({ target }) => onChange(target.value as Key)}>
        {keysOf(choices).map((key) => (
          <option key={key} value={key}>
            {words.read(choices[key])}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  caption?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, caption, on, onChange }: SwitchProps): ReactNode {
  return (
    <label className="h-switch">
      <input
        type="checkbox"
        aria-label={label}
        checked={on}
        onChange={({ target }) => onChange(target.checked)}
      />
      {caption ?? label}
    </label>
  );
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
