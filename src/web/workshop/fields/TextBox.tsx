import {
  useEffect,
  useEffectEvent,
  useState,
  type ChangeEvent,
  type InputHTMLAttributes,
  type ReactNode,
} from 'react';

const PAUSE_MILLISECONDS = 700;

interface Props extends Omit<InputHTMLAttributes<HTMLElement>, 'value' | 'onChange'> {
  value: string;
  onCommit: (text: string) => void;
  lines?: number;
}

/** Hands over what is typed at each pause, and on leaving, so that a word is one step to undo and not ten. */
export function TextBox({ value, onCommit, lines, type = 'text', ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; given: boolean }>();
  const give = (): void => {
    if (typed && !typed.given) onCommit(typed.text);
  };
  const atPause = useEffectEvent(() => {
    give();
    setTyped(typed && { ...typed, given: true });
  });
  useEffect(() => {
    if (!typed || typed.given) return;
    const timer = setTimeout(atPause, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);

  const finish = (): void => {
    give();
    setTyped(undefined);
  };
  const shared = {
    ...rest,
    value: typed?.text ?? value,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyped({ text: target.value, given: false }),
    onBlur: finish,
  };
  if (lines) return <textarea rows={lines} {...shared} />;
  return (
    <input
      type={type}
      {...shared}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        // In a form, it would submit what the box held before.
        event.preventDefault();
        finish();
      }}
    />
  );
}

interface NumberProps {
  value: number;
  least: number;
  most: number;
  /** A whole number if it is left out. */
  step?: number;
  onChange: (value: number) => void;
}

/** It only ever hands over a number within its range. */
export function NumberBox({
  label,
  value,
  least,
  most,
  step,
  onChange,
}: NumberProps & { label?: string }): ReactNode {
  const commit = (text: string): void => {
    if (text.trim() === '') return;
    onChange(Math.min(most, Math.max(least, step ? Number(text) : Math.round(Number(text)))));
  };
  return (
    <TextBox
      type="number"
      aria-label={label}
      min={least}
      max={most}
      step={step}
      value={String(value)}
      onCommit={commit}
    />
  );
}

export function NumberField({ label, ...number }: NumberProps & { label: string }): ReactNode {
  return (
    <label className="shop-field narrow">
      <span>{label}</span>
      <NumberBox {...number} />
    </label>
  );
}
