import '../setup/setup.css';
import type { ReactNode } from 'react';
import type { Settings } from '../../content/settings.ts';
import { writeArgument } from '../../dice/arguments.ts';
import { Problems } from '../frame/Problems.tsx';
import { address } from '../frame/route.ts';
import { useWords } from '../frame/words.ts';
import { settingText } from '../rules/setting-text.ts';
import { HouseRules } from '../setup/HouseRules.tsx';
import { SettingFields } from '../setup/SettingFields.tsx';
import { isOn, pairOf, readCall, writeCall, type Call } from './lines.ts';
import { useOffer } from './offers.ts';
import { ParameterField } from './ParameterField.tsx';
import { useOddsWords } from './words.ts';

interface Props {
  body: string;
  /** What the line last ran with. */
  decided: Settings | undefined;
  onChange: (body: string) => void;
}

/** A second way to write a procedure's line. It shows nothing until the line names a procedure. */
export function ProcedureForm({ body, decided = {}, onChange }: Props): ReactNode {
  const words = useOddsWords();
  const app = useWords();
  const call = readCall(body);
  const named = call.procedure.toLowerCase();
  const { offer: system, problems } = useOffer(named.split('.')[0]!);
  const procedure = system?.procedures.find(({ id }) => id.toLowerCase() === named);
  if (!system || !procedure) return <Problems title={words.say('failed.offers')} problems={problems} />;

  const change = (changes: Partial<Call>): void => onChange(writeCall({ ...call, ...changes }));
  const fields = Object.entries(procedure.parameters).map(([name, parameter]) => {
    const at = call.words.findIndex((word) => pairOf(word)[0].toLowerCase() === name.toLowerCase());
    const typed = at < 0 ? writeArgument(parameter, parameter.default) : pairOf(call.words[at]!)[1];
    const write = (value: string): void =>
      change({ words: call.words.toSpliced(at < 0 ? call.words.length : at, 1, `${name}=${value}`) });
    return <ParameterField key={name} parameter={parameter} typed={typed} onChange={write} />;
  });
  const changed = Object.entries(call.settings).map(
    ([name, typed]) => [name, system.settings[name]?.kind === 'switch' ? isOn(typed) : typed] as const,
  );
  const changes = call.houseRules.length + changed.length;
  const spelledOut = [
    ...system.houseRules.filter(({ id }) => call.houseRules.includes(id)).map(({ name }) => words.read(name)),
    ...changed.flatMap(([name, value]) => {
      if (!Object.hasOwn(system.settings, name)) return [];
      const setting = system.settings[name]!;
      return words.say('form.changed', { name: setting.name, value: settingText(setting, value, app) });
    }),
  ];
  return (
    <div className="odds-form" role="group" aria-label={words.read(procedure.name)}>
      <p>
        <strong>{words.read(procedure.name)}</strong> ·{' '}
        <a href={address('rules', system.id, procedure.rule)}>
          {words.say('form.rule', { system: system.name, rule: procedure.rule })}
        </a>
      </p>
      {spelledOut.map((text, index) => (
        <p className="odds-changed" key={index}>
          {text}
        </p>
      ))}
      {fields}
      <details className="odds-changes">
        <summary>{words.say('form.changes', { count: changes })}</summary>
        <HouseRules
          offered={system.houseRules}
          chosen={call.houseRules}
          onChange={(houseRules) => change({ houseRules })}
        />
        <SettingFields
          list={system.settings}
          decided={decided}
          changed={Object.fromEntries(changed)}
          onChange={(settings) =>
            change({
              settings: Object.fromEntries(
                Object.entries(settings).map(([name, value]) => [name, String(value)]),
              ),
            })
          }
        />
      </details>
    </div>
  );
}
