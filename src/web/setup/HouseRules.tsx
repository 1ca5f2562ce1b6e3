import { useState, type ReactNode } from 'react';
import type { HouseRule } from '../../systems/catalogue.ts';
import { useWords } from '../frame/words.ts';

interface Props {
  offered: readonly HouseRule[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
  /** Folds the list away, on a page where it is seldom what the reader came for. */
  folded?: boolean;
  children?: ReactNode;
}

export function HouseRules({ offered, chosen, onChange, folded, children }: Props): ReactNode {
  const words = useWords();
  const [open, setOpen] = useState(chosen.length > 0);
  if (offered.length === 0 && !children) return null;
  const list = (
    <fieldset>
      <legend className={folded ? 'unseen' : undefined}>{words.say('houseRules')}</legend>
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
  if (!folded) return list;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{words.say('houseRules.count', { count: chosen.length })}</summary>
      {list}
    </details>
  );
}
