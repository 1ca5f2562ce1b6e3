import type { ReactNode } from 'react';
import { describeAbility } from '../../content/abilities.ts';
import type { Pack } from '../../content/pack.ts';
import type { Settings } from '../../content/settings.ts';
import type { System } from '../../contract/system.ts';
import { useWords, type AppWords } from '../frame/words.ts';
import { usePresenter } from './lookup.ts';
import { RuleLink } from './NoteText.tsx';
import { settingText } from './setting-text.ts';

/** Some games call them attributes, or special rules. */
export function abilitiesTitle({ format }: System, words: AppWords): string {
  const name = format.sheets?.abilities?.name;
  return name ? words.read(name) : words.say('rules.abilities');
}

export function Abilities({ system, pack }: { system: System; pack: Pack }): ReactNode {
  const words = useWords();
  const presenter = usePresenter();
  const abilities = Object.entries(pack.abilities).sort(([, a], [, b]) =>
    words.read(a.name).localeCompare(words.read(b.name), words.language),
  );
  return (
    <section id="abilities">
      <h2>{abilitiesTitle(system, words)}</h2>
      <dl className="glossary">
        {abilities.map(([id, ability]) => (
          <div key={id}>
            <dt>{words.read(ability.name)}</dt>
            <dd>
              {presenter.ability?.(id) ?? words.read(describeAbility(system.format.vocabulary, ability))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function SettingList({ system, settings }: { system: System; settings: Settings }): ReactNode {
  const words = useWords();
  return (
    <section id="settings">
      <h2>{words.say('rules.settings')}</h2>
      <p className="quiet">{words.say('rules.settingsMeaning')}</p>
      <dl className="glossary">
        {Object.entries(system.format.settings).map(([name, setting]) => (
          <div key={name}>
            <dt>{words.read(setting.name)}</dt>
            <dd>
              {words.read(setting.meaning)} <RuleLink rule={setting.rule} />
              <br />
              <em>{words.say('rules.usually', { value: settingText(setting, settings[name]!, words) })}</em>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
