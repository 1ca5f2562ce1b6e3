import type { ReactNode } from 'react';
import type { HouseRule } from '../../systems/catalogue.ts';
import { useWords } from '../frame/words.ts';

interface Props {
  offered: readonly HouseRule[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
  children?: ReactNode;
}

export function HouseRules({ offered, chosen, onChange, children }: Props): ReactNode {
  const words = useWords();
  if (offered.length === 0 && !children) return null;
  return (
    <fieldset>
      <legend>{words.say('houseRules')}</legend>
      {offered.map(({ id, name, summary }) => (
        <label className="check" key={id}>
          <input
            type="checkbox"
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
          <span>
            {words.read(name)}
            {summary && <small>{words.read(summary)}</small>}
          </span>
        </label>
      ))}
      {children}
    </fieldset>
  );
}
