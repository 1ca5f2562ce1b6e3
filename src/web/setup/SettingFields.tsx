import type { ReactNode } from 'react';
import type { Setting, SettingList, Settings, SettingValue } from '../../content/settings.ts';
import { useWords } from '../frame/words.ts';
import { NumberBox } from '../workshop/fields/TextBox.tsx';

interface InputProps {
  setting: Setting;
  value: SettingValue;
  onChange: (value: SettingValue) => void;
}

export function SettingInput({ setting, value, onChange }: InputProps): ReactNode {
  const words = useWords();
  switch (setting.kind) {
    case 'switch':
      return (
        <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />
      );
    case 'number':
      return (
        <NumberBox value={Number(value)} least={setting.least} most={setting.most} onChange={onChange} />
      );
    case 'choice':
      return (
        <select value={String(value)} onChange={({ target }) => onChange(target.value)}>
          {Object.entries(setting.choices).map(([choice, name]) => (
            <option key={choice} value={choice}>
              {words.read(name)}
            </option>
          ))}
        </select>
      );
  }
}

interface Props {
  list: SettingList;
  /** What the scenario and the house rules come to. */
  decided: Settings;
  changed: Settings;
  onChange: (changed: Settings) => void;
}

export function SettingFields({ list, decided, changed, onChange }: Props): ReactNode {
  const words = useWords();
  const count = Object.keys(changed).length;
  return (
    <details className="settings">
      <summary>{words.say('setup.settings', { count })}</summary>
      {Object.entries(list).map(([name, setting]) => (
        <label className="setting" key={name}>
          <span>
            {words.read(setting.name)}
            <small>{words.read(setting.meaning)}</small>
          </span>
          <SettingInput
            setting={setting}
            value={changed[name] ?? decided[name] ?? setting.default}
            onChange={(value) => onChange({ ...changed, [name]: value })}
          />
        </label>
      ))}
      <button type="button" disabled={count === 0} onClick={() => onChange({})}>
        {words.say('setup.reset')}
      </button>
    </details>
  );
}
