import { Fragment, type ReactNode } from 'react';
import type { ArmyOffer } from '../../content/armies.ts';
import type { Side } from '../../content/pack.ts';
import { Swatch } from '../frame/Swatch.tsx';
import { useWords } from '../frame/words.ts';

interface Props {
  offer: ArmyOffer;
  sides: readonly Side[];
  /** In the order of the sides. */
  picked: readonly string[];
  onChange: (picked: string[]) => void;
}

export function ArmyPicker({ offer, sides, picked, onChange }: Props): ReactNode {
  const words = useWords();
  return (
    <fieldset>
      <legend>{words.read(offer.name)}</legend>
      {sides.map((side, seat) => {
        const summary = offer.options.find(({ id }) => id === picked[seat])?.summary;
        return (
          <Fragment key={side.id}>
            <label className="field">
              <span>
                <Swatch colour={side.colour} /> {words.read(side.name)}
              </span>
              <select
                value={picked[seat]}
                onChange={({ target }) => onChange(picked.with(seat, target.value))}
              >
                {offer.options.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {words.read(name)}
                  </option>
                ))}
              </select>
            </label>
            {summary && <small>{words.read(summary)}</small>}
          </Fragment>
        );
      })}
    </fieldset>
  );
}
