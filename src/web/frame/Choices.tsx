import type { ReactNode } from 'react';
import { LANGUAGES } from '../../text/language.ts';
import { Icon, type IconName } from './Icon.tsx';
import { prefer, preferences, SPEEDS, THEMES, type Preferences } from './preferences.ts';
import { useStore } from './store.ts';
import { useWords } from './words.ts';

const LANGUAGE_NAMES = { en: 'English', fr: 'Français' };

interface Props<Name extends keyof Preferences> {
  name: Name;
  choices: readonly Preferences[Name][];
  /** Stands for it where room is short. */
  icon?: IconName;
  labelOf: (choice: Preferences[Name]) => string;
}

function Preference<Name extends keyof Preferences>({
  name,
  choices,
  icon,
  labelOf,
}: Props<Name>): ReactNode {
  const words = useWords();
  const value = useStore(preferences)[name];
  return (
    <label className="field">
      {icon && <Icon name={icon} />}
      <span>{words.say(`prefer.${name}`)}</span>
      <select value={value} onChange={(event) => prefer(name, choices[event.target.selectedIndex]!)}>
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {labelOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function LanguageChoice(): ReactNode {
  return (
    <Preference
      name="language"
      icon="globe"
      choices={LANGUAGES}
      labelOf={(language) => LANGUAGE_NAMES[language]}
    />
  );
}

export function ThemeChoice(): ReactNode {
  const words = useWords();
  return (
    <Preference name="theme" icon="moon" choices={THEMES} labelOf={(theme) => words.say(`theme.${theme}`)} />
  );
}

export function SpeedChoice(): ReactNode {
  const words = useWords();
  return <Preference name="speed" choices={SPEEDS} labelOf={(speed) => words.say(`speed.${speed}`)} />;
}
