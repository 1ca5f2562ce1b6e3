import { useId, useState, type ReactNode } from 'react';
import { IconButton } from '../../../../web/frame/Icon.tsx';
import { figure } from '../../presentation/arithmetic.ts';
import { isWithin } from '../../refusals.ts';
import type { Range } from '../../terms.ts';
import { useHeroesWords } from '../words.ts';
import { Fault, useTried } from './Checked.tsx';
import { numberIn, withOtherSign } from './typed.ts';

interface Props {
  label: string;
  /** What is shown of the label, where the row says the rest. */
  caption?: ReactNode;
  typed: string;
  range: Range;
  onChange: (typed: string) => void;
  /** What a blank stands for. Without one, a number is needed. */
  blank?: string;
  stepped?: boolean;
  /** In place of the usual word on its range. */
  refusal?: string;
}

/** An iPhone's keypad has no minus. The field keeps the focus, and so the keypad stays up. */
function SignKey({ label, onPress }: { label: string; onPress: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="h-sign"
      tabIndex={-1}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      +/−
    </button>
  );
}

export function NumberField({
  label,
  caption,
  typed,
  range,
  onChange,
  blank,
  stepped,
  refusal,
}: Props): ReactNode {
  const words = useHeroesWords();
  const id = useId();
  const tried = useTried();
  const [typing, setTyping] = useState(false);
  const [least, most] = range;
  const value = numberIn(typed);
  const faulty = value === undefined ? blank === undefined : !isWithin(value, range);
  // "1" may be on its way to "12", and "-" to "-1".
  const unfinished = value === undefined || (typing && (value < least || /^\s*[-+−]$/.test(typed)));
  const shown = faulty && (tried || !unfinished);
  const step = (by: number): void => onChange(String(Math.max(least, Math.min(most, (value || 0) + by))));
  return (
    <>
      <div className={stepped ? 'h-number stepped' : 'h-number'}>
        <label htmlFor={id}>{caption ?? label}</label>
        {stepped && <IconButton icon="minus" label={words.say('less', { label })} onClick={() => step(-1)} />}
        <input
          id={id}
          type="text"
          inputMode="numeric"
          enterKeyHint="next"
          autoComplete="off"
          maxLength={12}
          value={typed}
          placeholder={blank}
          aria-label={label}
          aria-invalid={shown}
          aria-describedby={shown ? `${id}-fault` : undefined}
          data-faulty={faulty}
          onChange={({ target }) => onChange(target.value)}
          onFocus={({ target }) => {
            target.select();
            setTyping(true);
          }}
          onBlur={() => setTyping(false)}
        />
        {typing && least < 0 && !stepped && (
          <SignKey label={words.say('sign', { label })} onPress={() => onChange(withOtherSign(typed))} />
        )}
        {stepped && <IconButton icon="plus" label={words.say('more', { label })} onClick={() => step(1)} />}
      </div>
      {shown && (
        <Fault id={`${id}-fault`}>
          {refusal ?? words.say('fault.number', { label, least: figure(least), most: figure(most) })}
        </Fault>
      )}
    </>
  );
}
