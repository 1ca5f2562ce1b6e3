import type { ReactNode } from 'react';
import type { SettingList } from '../../../../content/settings.ts';
import { SETTINGS } from '../../settings/index.ts';
import { keysOf } from '../../terms.ts';
import { ChoiceField, Switch } from '../fields/Fields.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { useHeroesWords } from '../words.ts';
import type { Planning } from './drafts.ts';
import { typedSettings, type Plan } from './plan.ts';
import type { Preset } from './sources.ts';

export function settingIn({ settings }: Plan, name: keyof typeof SETTINGS): string {
  return String(settings[name] ?? '').trim() || String(SETTINGS[name].default);
}

/** H3, H4: the group's dice, and how its game counts harm. */
export function GameFields({ plan, change, presets }: Planning & { presets: readonly Preset[] }): ReactNode {
  const words = useHeroesWords();
  const set = (settings: Plan['settings']): void => change({ settings: { ...plan.settings, ...settings } });
  const chosen = presets.find(({ settings }) =>
    Object.entries(typedSettings(settings)).every(([name, typed]) => plan.settings[name] === typed),
  );
  return (
    <fieldset>
      <legend>{words.say('prepare.game')}</legend>
      <div className="h-toggles">
        {presets.map((preset) => (
          <button
            key={preset.id}
            aria-pressed={preset === chosen}
            onClick={() => set(typedSettings(preset.settings))}
          >
            {words.read(preset.name)}
          </button>
        ))}
      </div>
      <small>{chosen?.summary ? words.read(chosen.summary) : words.say('prepare.ownDice')}</small>
      <div className="h-toggles">
        {keysOf(SETTINGS.health.choices).map((health) => (
          <button
            key={health}
            aria-pressed={health === settingIn(plan, 'health')}
            onClick={() => set({ health })}
          >
            {words.say(`field.${health}`)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function RuleFields({ plan, change }: Planning): ReactNode {
  const words = useHeroesWords();
  return (
    <details className="h-rules">
      <summary>{words.say('prepare.rules')}</summary>
      {Object.entries(SETTINGS as SettingList).map(([name, setting]) => {
        const value = plan.settings[name] ?? setting.default;
        const shared = {
          label: words.read(setting.name),
          onChange: (given: string | boolean): void =>
            change({ settings: { ...plan.settings, [name]: given } }),
        };
        return (
          <div key={name} className="h-fields">
            {setting.kind === 'number' && (
              <NumberField
                {...shared}
                typed={String(value)}
                range={[setting.least, setting.most]}
                blank={String(setting.default)}
              />
            )}
            {setting.kind === 'choice' && (
              <ChoiceField {...shared} choices={setting.choices} chosen={String(value)} />
            )}
            {setting.kind === 'switch' && <Switch {...shared} on={value === true} />}
            <small>{words.read(setting.meaning)}</small>
          </div>
        );
      })}
    </details>
  );
}
