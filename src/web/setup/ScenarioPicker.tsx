import './picker.css';
import { useCallback, type ReactNode } from 'react';
import { Problems } from '../frame/Problems.tsx';
import { useWords } from '../frame/words.ts';
import { useLoaded, useTask } from '../frame/work.ts';
import { isOwn, packIn } from '../workshop/own-content.ts';
import { HouseRules } from './HouseRules.tsx';
import { menuFor, usualScenario } from './menu.ts';
import { useSetupWords } from './messages.ts';
import { UnfitProjects } from './UnfitProjects.tsx';

export interface Picked {
  /** `attrition/ford`, or `my-k3x9q2/ford` in one of the user's projects. */
  scenario: string;
  houseRules: readonly string[];
}

interface Props {
  picked: Picked;
  onChange: (picked: Picked) => void;
  /** The label of a first option in each pack, whose value is the pack's id alone. */
  wholePack?: string;
  houseRules: 'shown' | 'folded' | 'none';
}

/** Chooses a game, a scenario and house rules, among the shipped ones and the user's own. */
export function ScenarioPicker({ picked, onChange, wholePack, houseRules: listing }: Props): ReactNode {
  const words = useWords();
  const own = useSetupWords();
  const pack = packIn(picked.scenario);
  const { value: menu, problems } = useLoaded(useCallback(() => menuFor(pack), [pack]));
  const switching = useTask();
  const failure = <Problems title={words.say('failed.action')} problems={problems ?? switching.problems} />;
  if (!menu) return failure;

  const switchTo = async (system: string): Promise<void> =>
    onChange({ scenario: wholePack ? system : usualScenario(await menuFor(system), system), houseRules: [] });
  return (
    <div className="scenario-picker">
      <label className="field">
        <span>{own.say('game')}</span>
        <select
          value={menu.system}
          onChange={({ target: { value } }) => switching.run(() => switchTo(value))}
        >
          {menu.systems.map(({ id, name }) => (
            <option key={id} value={id}>
              {words.read(name)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        <span>{words.say('setup.scenario')}</span>
        <select
          value={picked.scenario}
          onChange={({ target: { value } }) =>
            onChange({ scenario: value, houseRules: picked.houseRules.filter((id) => id !== packIn(value)) })
          }
        >
          {menu.packs.map(({ id, name, scenarios }) => (
            <optgroup key={id} label={isOwn(id) ? own.say('ownPack', { name }) : words.read(name)}>
              {wholePack && <option value={id}>{wholePack}</option>}
              {scenarios.map((scenario) => (
                <option key={scenario.id} value={scenario.id}>
                  {words.read(scenario.name)}
                  {isOwn(id) && ` (${words.read(name)})`}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </label>
      {listing !== 'none' && (
        <HouseRules
          offered={menu.houseRules.filter(({ id }) => id !== pack)}
          folded={listing === 'folded'}
          chosen={picked.houseRules}
          onChange={(houseRules) => onChange({ ...picked, houseRules })}
        />
      )}
      <UnfitProjects menu={menu} />
      {failure}
    </div>
  );
}
