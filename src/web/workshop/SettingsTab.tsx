import './settings.css';
import { useState, type ReactNode } from 'react';
import { folded } from '../../content/sheets/spelling.ts';
import type { Setting, SettingValue } from '../../content/settings.ts';
import { rulebookUnder } from '../../contract/rulebook.ts';
import { playtestAddress } from '../playtest/address.ts';
import { Paragraphs } from '../rules/Book.tsx';
import { settingText } from '../rules/setting-text.ts';
import { SettingInput } from '../setup/SettingFields.tsx';
import { RuleTables } from './RuleTables.tsx';
import { FindBox } from './fields/FindBox.tsx';
import { FlawNotes } from './Flaws.tsx';
import { valueAt } from './model/changes.ts';
import { flawsUnder, readBase } from './model/reading.ts';
import { alternatives, ruledIn, type Ruled } from './model/rulings.ts';
import { canPlay } from './model/sound-part.ts';
import { useShop, useWorkshopWords } from './shop.ts';

const FILTERS = ['ours', 'all', 'changed'] as const;

function Decision({ name: key, setting }: { name: string; setting: Setting }): ReactNode {
  const words = useWorkshopWords();
  const { bench, project, reading, scenario, leave } = useShop();
  const path = ['settings', key];
  const shipped = readBase(bench.base).pack.settings[key]!;
  const value = reading.pack.settings[key]!;
  const played = reading.pack.scenarios[scenario];
  const overruled = played?.settings[key];
  const inPlay = overruled ?? value;
  const others = alternatives(setting, inPlay, overruled ?? shipped);
  const text = (each: SettingValue): string => settingText(setting, each, words);
  const quoted = (each: SettingValue): string => words.say('settings.quoted', { value: text(each) });
  const name = words.read(setting.name);

  const comparedWith = (): string => {
    if (setting.kind === 'switch') return words.say('settings.withSwitch', { on: String(others[0]) });
    if (setting.kind === 'choice' && others.length > 1)
      return words.say('settings.withChoices', { count: others.length });
    return words.say('settings.with', {
      values: words.list(others.map(setting.kind === 'choice' ? quoted : text)),
    });
  };
  const compare = (): void => {
    const errand = { scenario: `${project.id}/${scenario}`, run: true };
    const values =
      setting.kind === 'number'
        ? [inPlay, ...others].sort((a, b) => Number(a) - Number(b))
        : [inPlay, ...others];
    leave(
      others.length === 1
        ? playtestAddress({ ...errand, tool: 'compare', set: { [key]: others[0]! } })
        : playtestAddress({ ...errand, tool: 'sweep', vary: [`${key}=${values.join()}`] }),
    );
  };
  return (
    <div className="decision" role="group" aria-label={name} data-changed={value !== shipped || undefined}>
      <label>
        <span>
          <strong>{name}</strong>
          <small>{words.read(setting.meaning)}</small>
        </span>
        <SettingInput
          setting={setting}
          value={value}
          onChange={(next) => bench.edit([{ path, value: next === shipped ? undefined : next }])}
        />
      </label>
      <button
        disabled={!played || others.length === 0 || !canPlay(bench.base, reading, scenario)}
        onClick={compare}
      >
        {words.say('settings.compare')}
        <small>{comparedWith()}</small>
      </button>
      {valueAt(reading.own, path) !== undefined && (
        <button className="plain" onClick={() => bench.edit([{ path, value: undefined }])}>
          {words.say('settings.restore', { value: text(shipped) })}
        </button>
      )}
      {played && overruled !== undefined && (
        <small className="wide">
          {words.say('settings.overruled', { scenario: played.name, value: text(overruled) })}
        </small>
      )}
      <FlawNotes flaws={flawsUnder(reading, path)} />
    </div>
  );
}

function RuleDecisions({ rule, rulings, settings, ours }: Ruled & { ours: boolean }): ReactNode {
  const words = useWorkshopWords();
  const { pack } = useShop().reading;
  return (
    <article className="ruled">
      <div>
        <h2>
          <span className="quiet">{rule.id}</span> {words.read(rule.title)}
        </h2>
        <Paragraphs rule={ours ? { ...rule, paragraphs: rulings } : rule} settings={pack.settings} />
      </div>
      <div className="decisions">
        {settings.map(({ key, setting }) => (
          <Decision key={key} name={key} setting={setting} />
        ))}
        {settings.length === 0 && <small>{words.say('settings.fixed')}</small>}
      </div>
      <RuleTables rule={rule.id} />
    </article>
  );
}

/** Each rule beside the settings that change it. Its text follows them. */
export function SettingsTab(): ReactNode {
  const words = useWorkshopWords();
  const { bench, system, reading, scenario } = useShop();
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('ours');
  const [sought, setSought] = useState('');
  const term = folded(sought.trim());
  const ours = filter === 'ours' && term === '';
  const kept = ({ key, setting, ours: isOurs }: Ruled['settings'][number]): boolean => {
    if (term)
      return folded([setting.rule, words.read(setting.name), words.read(setting.meaning)].join(' ')).includes(
        term,
      );
    return filter === 'all' || (ours ? isOurs : valueAt(reading.own, ['settings', key]) !== undefined);
  };
  const shown = ruledIn({ ...system, rulebook: rulebookUnder(system.rulebook, reading.pack) })
    .map((ruled) => ({ ...ruled, settings: ruled.settings.filter(kept) }))
    .filter(({ settings, rulings }) => settings.length > 0 || (ours && rulings.length > 0));
  const strays = flawsUnder(reading, ['settings']).filter(
    ({ path }) => !Object.hasOwn(system.format.settings, path[1] ?? ''),
  );

  return (
    <div className="settings-tab">
      <div className="row">
        <div className="segments" role="group" aria-label={words.say('settings.show')}>
          {FILTERS.map((name) => (
            <button key={name} aria-pressed={name === filter} onClick={() => setFilter(name)}>
              {words.say(`settings.${name}`)}
            </button>
          ))}
        </div>
        <FindBox value={sought} onChange={setSought} />
      </div>
      <p>
        {ours && words.say('settings.oursMeaning')}{' '}
        {words.say('settings.compareMeaning', { scenario: reading.pack.scenarios[scenario]?.name ?? '…' })}{' '}
        {reading.flaws.length > 0 && !canPlay(bench.base, reading, scenario) && (
          <strong>{words.say('settings.flawed')}</strong>
        )}
      </p>
      <FlawNotes flaws={strays} />
      {[
        ...shown.filter(({ settings }) => settings.length > 0),
        ...shown.filter(({ settings }) => settings.length === 0),
      ].map((ruled) => (
        <RuleDecisions key={ruled.rule.id} {...ruled} ours={ours} />
      ))}
      {shown.length === 0 && <p className="quiet">{words.say('settings.none')}</p>}
    </div>
  );
}
