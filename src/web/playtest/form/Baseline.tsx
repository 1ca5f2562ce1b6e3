import { useCallback, useState, type ReactNode } from 'react';
import { useLoaded } from '../../frame/work.ts';
import { menuFor, type FullMenu } from '../../setup/menu.ts';
import { isOwn, packIn } from '../../workshop/own-content.ts';
import type { Errand } from '../address.ts';
import { useLabWords } from '../messages.ts';

interface Props {
  errand: Errand;
  menu: FullMenu;
  onChange: (change: Partial<Errand>) => void;
}

/** What a comparison plays first. */
export function Baseline({ errand: { scenario, against, base }, menu, onChange }: Props): ReactNode {
  const words = useLabWords();
  const [open] = useState(against !== undefined || base.length > 0);
  // A project's earlier version is on a menu only when it is named.
  const version =
    against && !menu.packs.some(({ id }) => id === packIn(against)) ? packIn(against) : undefined;
  const { value: wider } = useLoaded(
    useCallback(async () => (version ? menuFor(version) : undefined), [version]),
  );
  const packs = [...menu.packs, ...(wider?.packs.filter(({ id }) => id === version) ?? [])];
  const rules = menu.houseRules.filter(({ id }) => id !== packIn(scenario));
  return (
    <details open={open}>
      <summary>{words.say('against')}</summary>
      <select
        aria-label={words.say('against')}
        value={against ?? ''}
        onChange={({ target }) => onChange({ against: target.value || undefined })}
      >
        <option value="">{words.say('against.same')}</option>
        {packs.map(({ id: pack, name, scenarios }) => (
          <optgroup key={pack} label={words.read(name)}>
            {scenarios
              .filter(({ id }) => id !== scenario)
              .map((other) => (
                <option key={other.id} value={other.id}>
                  {words.read(other.name)}
                  {isOwn(pack) && ` (${words.read(name)})`}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {rules.length > 0 && (
        <fieldset>
          <legend>{words.say('base')}</legend>
          {rules.map(({ id, name }) => (
            <label className="check" key={id}>
              <input
                type="checkbox"
                checked={base.includes(id)}
                onChange={({ target }) =>
                  onChange({ base: target.checked ? [...base, id] : base.filter((other) => other !== id) })
                }
              />
              {words.read(name)}
            </label>
          ))}
        </fieldset>
      )}
    </details>
  );
}
