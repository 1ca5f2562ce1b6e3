import { useState, type ReactNode } from 'react';
import { Swatch } from '../../frame/Swatch.tsx';
import { takesWholePack, type Errand } from '../address.ts';
import { useLabWords } from '../messages.ts';
import type { Outfit } from '../worker/outfit.ts';

const USUAL_BOT = 'captain';
const LENGTHS = {
  usual: { battles: undefined, precision: undefined },
  battles: { battles: 5000, precision: undefined },
  precision: { battles: undefined, precision: 1 },
};
type Length = keyof typeof LENGTHS;

interface Props {
  errand: Errand;
  outfit: Outfit;
  onChange: (change: Partial<Errand>) => void;
}

function Bots({ errand: { tool, bots, swap }, outfit, onChange }: Props): ReactNode {
  const words = useLabWords();
  const seats = takesWholePack(tool) ? [undefined] : outfit.sides;
  const seated = seats.map((_, seat) => bots[seat] ?? bots[0] ?? USUAL_BOT);
  const mixed = new Set(seated).size > 1;
  const seat = (chosen: string[]): void =>
    onChange(
      new Set(chosen).size > 1
        ? { bots: chosen }
        : { bots: chosen[0] === USUAL_BOT ? [] : [chosen[0]!], swap: false },
    );
  return (
    <>
      {seats.map((side, place) => (
        <label className="field" key={place}>
          <span>
            {side && <Swatch colour={side.colour} />} {side ? words.read(side.name) : words.say('bots.all')}
          </span>
          <select
            className="lab-bot"
            value={seated[place]}
            onChange={({ target }) => seat(seated.with(place, target.value))}
          >
            {outfit.bots.map(({ id, name }) => (
              <option key={id} value={id}>
                {words.read(name)}
              </option>
            ))}
            {!outfit.bots.some(({ id }) => id === seated[place]) && <option>{seated[place]}</option>}
          </select>
        </label>
      ))}
      {seated.some((bot) => bot.startsWith('general')) && <small>{words.say('bots.slow')}</small>}
      {mixed && (
        <label className="check">
          <input
            type="checkbox"
            checked={swap}
            onChange={({ target }) => onChange({ swap: target.checked })}
          />
          {words.say('bots.swap')}
        </label>
      )}
    </>
  );
}

interface AmountProps {
  label: string;
  value: number;
  least: number;
  step?: 'any';
  onChange: (value: number) => void;
}

/** The typing may pass through what is no number. The form will not start a run until it is one. */
function Amount({ label, value, least, step, onChange }: AmountProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={least}
        step={step}
        value={draft ?? String(value)}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={({ target }) => target.validity.valid && setDraft(undefined)}
      />
    </label>
  );
}

/** Who plays, for how long, and with which dice. */
export function Manner({ errand, outfit, onChange }: Props): ReactNode {
  const words = useLabWords();
  const { tool, bots, battles, precision, seed } = errand;
  const length: Length = precision !== undefined ? 'precision' : battles !== undefined ? 'battles' : 'usual';
  const [open] = useState(bots.length > 0 || length !== 'usual' || seed !== undefined);
  return (
    <details open={open}>
      <summary>{words.say('manner')}</summary>
      <Bots errand={errand} outfit={outfit} onChange={onChange} />
      <label className="field">
        <span>{words.say('length')}</span>
        <select value={length} onChange={({ target }) => onChange(LENGTHS[target.value as Length])}>
          {(Object.keys(LENGTHS) as Length[]).map((each) => (
            <option key={each} value={each}>
              {words.say(`length.${each}`)}
            </option>
          ))}
        </select>
      </label>
      {battles !== undefined && (
        <Amount
          label={words.say(tool === 'playtest' || tool === 'price' ? 'battles' : 'battles.each')}
          value={battles}
          least={1}
          onChange={(value) => onChange({ battles: value })}
        />
      )}
      {precision !== undefined && (
        <Amount
          label={words.say('precision')}
          value={precision}
          least={0}
          step="any"
          onChange={(value) => onChange({ precision: value })}
        />
      )}
      <Amount
        label={words.say('seed')}
        value={seed ?? 1}
        least={0}
        onChange={(value) => onChange({ seed: value })}
      />
      <small>{words.say('seed.meaning')}</small>
    </details>
  );
}
