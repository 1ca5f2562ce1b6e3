import type { ReactNode } from 'react';
import type { Parameter } from '../../dice/procedure.ts';
import { isOn, VARIABLE } from './lines.ts';
import { useOddsWords } from './words.ts';

interface NumberProps {
  label: string;
  least: number;
  most: number;
  /** What it goes back to when it stops varying. */
  usual: number;
  typed: string;
  onChange: (typed: string) => void;
}

function VariableNumber({ label, least, most, usual, typed, onChange }: NumberProps): ReactNode {
  const words = useOddsWords();
  const varies = typed === VARIABLE;
  return (
    <div className="odds-variable">
      <label>
        <span>{label}</span>
        <input
          type="number"
          min={least}
          max={most}
          disabled={varies}
          value={varies ? '' : typed}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      <button
        aria-pressed={varies}
        aria-label={words.say('form.vary', { name: label })}
        title={words.say('form.vary', { name: label })}
        onClick={() => onChange(varies ? String(usual) : VARIABLE)}
      >
        {VARIABLE}
      </button>
    </div>
  );
}

interface Props {
  parameter: Parameter;
  /** As it stands in the line. */
  typed: string;
  onChange: (typed: string) => void;
}

export function ParameterField({ parameter, typed, onChange }: Props): ReactNode {
  const words = useOddsWords();
  const name = words.read(parameter.name);
  switch (parameter.kind) {
    case 'number': {
      const { least, most } = parameter;
      return (
        <VariableNumber
          label={name}
          least={least}
          most={most}
          usual={parameter.default}
          typed={typed}
          onChange={onChange}
        />
      );
    }
    case 'counts': {
      const { labels, most, separator = ',' } = parameter;
      const parts = labels.map((_, index) => typed.split(separator)[index] ?? '');
      return (
        <fieldset className="odds-counts">
          <legend>{name}</legend>
          {labels.map((label, index) => (
            <VariableNumber
              key={index}
              label={words.read(label)}
              least={0}
              most={most}
              usual={parameter.default[index]!}
              typed={parts[index]!}
              onChange={(part) => onChange(parts.with(index, part).join(separator))}
            />
          ))}
        </fieldset>
      );
    }
    case 'choice':
      return (
        <label className="field">
          {name}
          <select value={typed} onChange={({ target }) => onChange(target.value)}>
            {Object.entries(parameter.choices).map(([choice, text]) => (
              <option key={choice} value={choice}>
                {words.read(text)}
              </option>
            ))}
          </select>
        </label>
      );
    case 'switch':
      return (
        <label className="check">
          <input
            type="checkbox"
            checked={isOn(typed)}
            onChange={({ target }) => onChange(String(target.checked))}
          />
          {name}
        </label>
      );
  }
}
