import { LANGUAGES, pickLanguage, type Language } from '../../text/language.ts';
import { recall, remember } from './memory.ts';
import { Store } from './store.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;

export interface Preferences {
  language: Language;
  theme: (typeof THEMES)[number];
  speed: (typeof SPEEDS)[number];
}

function stored<Value>(name: keyof Preferences, choices: readonly Value[]): Value | undefined {
  const value = recall('localStorage', name);
  return choices.find((choice) => choice === value);
}

export const preferences = new Store<Preferences>({
  language: stored('language', LANGUAGES) ?? pickLanguage(navigator.languages),
  theme: stored('theme', THEMES) ?? 'auto',
  speed: stored('speed', SPEEDS) ?? 'normal',
});

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  remember('localStorage', name, value);
  preferences.set({ ...preferences.get(), [name]: value });
}
