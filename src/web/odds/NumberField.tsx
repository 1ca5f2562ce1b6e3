import { useState, type ReactNode } from 'react';

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** Reports only whole numbers within its range, and lets the typing pass through others on the way. */
export function NumberField({ label, value, least, most, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <label className="odds-number">
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        max={most}
        value={draft ?? value}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}
