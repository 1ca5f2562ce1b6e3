import type { ReactNode } from 'react';
import type { Text } from '../../../text/language.ts';
import { Icon } from '../../frame/Icon.tsx';
import { capitalised } from '../model/naming.ts';
import { useWorkshopWords } from '../shop.ts';

export type Options = readonly (readonly [value: string, label: string])[];

export function useOptions(choices: Readonly<Record<string, Text>>, sorted = false): Options {
  const words = useWorkshopWords();
  const options = Object.entries(choices).map(([key, name]) => {
    const label = capitalised(words.read(name));
    return [key, /^\d{3,}$/.test(key) ? `${key} ${label}` : label] as const;
  });
  return sorted
    ? options.sort(([, a], [, b]) => a.localeCompare(b, words.language, { numeric: true }))
    : options;
}

function find(options: Options, value: string): Options[number] | undefined {
  return (
    options.find(([key]) => key === value) ??
    options.find(([key]) => key.toLowerCase() === value.toLowerCase())
  );
}

interface OneProps {
  label: string;
  options: Options;
  value: string;
  /** Whether it may be left empty. */
  optional?: boolean;
  invalid?: boolean;
  /** For a row of controls, where the value speaks for itself. */
  bare?: boolean;
  onChange: (value: string) => void;
}

/** A value that is not among the options stays on show, as it was written. */
export function ChooseOne({ label, options, value, optional, invalid, bare, onChange }: OneProps): ReactNode {
  const known = find(options, value);
  const select = (
    <select
      aria-label={label}
      aria-invalid={invalid}
      value={known?.[0] ?? value}
      onChange={({ target }) => onChange(target.value)}
    >
      {(optional ?? (value === '' && !known)) && <option value="">—</option>}
      {!known && value !== '' && <option value={value}>{value}</option>}
      {options.map(([key, name]) => (
        <option key={key} value={key}>
          {name}
        </option>
      ))}
    </select>
  );
  if (bare) return select;
  return (
    <label className="shop-field">
      <span aria-hidden="true">{label}</span>
      {select}
    </label>
  );
}

const NEW = '+';

interface SeveralProps {
  label: string;
  /** On the list that adds one. */
  prompt: string;
  options: Options;
  values: readonly string[];
  most: number;
  onChange: (values: string[]) => void;
  /** Offers to make a new one, at the head of the list. */
  making?: { label: string; start: () => void } | undefined;
  onOpen?: (value: string) => void;
}

export function ChooseSeveral({
  label,
  prompt,
  options,
  values,
  most,
  onChange,
  making,
  onOpen,
}: SeveralProps): ReactNode {
  const words = useWorkshopWords();
  return (
    <div className="shop-field wide" role="group" aria-label={label}>
      <span>{label}</span>
      <div className="chips">
        {values.map((value, index) => {
          const known = find(options, value);
          const name = known?.[1] ?? value;
          return (
            <span className="chip" key={index}>
              {onOpen && known ? (
                <button className="plain" onClick={() => onOpen(known[0])}>
                  {name}
                </button>
              ) : (
                <span>{name}</span>
              )}
              <button
                aria-label={words.say('removeNamed', { name })}
                onClick={() => onChange(values.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </button>
            </span>
          );
        })}
        {values.length < most && (
          <select
            aria-label={prompt}
            value=""
            onChange={({ target }) =>
              target.value === NEW ? making?.start() : onChange([...values, target.value])
            }
          >
            <option value="">{prompt}</option>
            {making && <option value={NEW}>{making.label}</option>}
            {options
              .filter(([key]) => !values.includes(key))
              .map(([key, name]) => (
                <option key={key} value={key}>
                  {name}
                </option>
              ))}
          </select>
        )}
      </div>
    </div>
  );
}
