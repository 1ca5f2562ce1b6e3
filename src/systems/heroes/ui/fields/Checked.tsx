import './fields.css';
import { createContext, use, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';

const Checking = createContext({ tried: false, setTried: (_: boolean): void => undefined });

/** Whether a button has been refused, after which blanks are pointed out too. */
export function useTried(): boolean {
  return use(Checking).tried;
}

/** Enter goes on to the next box, and from the last to the main button: it never rolls for those yet to speak. */
function goOn(event: KeyboardEvent<HTMLElement>): void {
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>('input[type=text], button.primary'),
  ].filter((stop) => !stop.closest('details:not([open])'));
  const at = stops.indexOf(event.target as HTMLElement);
  if (event.key !== 'Enter' || at < 0 || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  stops[at + 1]?.focus();
}

/** Fields, and the buttons that need them to be right. */
export function Checked({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const [tried, setTried] = useState(false);
  return (
    <Checking value={{ tried, setTried }}>
      <div className={className} data-checked onKeyDown={goOn}>
        {children}
      </div>
    </Checking>
  );
}

interface ButtonProps {
  className?: string;
  busy?: boolean;
  onValid: () => void;
  children: ReactNode;
}

/** It acts only if every field is right, and otherwise leads to the first that is not. */
export function CheckedButton({ className, busy, onValid, children }: ButtonProps): ReactNode {
  const { setTried } = use(Checking);
  const press = ({ currentTarget, detail }: MouseEvent): void => {
    // The second half of a double tap would play the next phase unseen.
    if (detail === 2) return;
    const faulty = currentTarget.closest('[data-checked]')!.querySelector<HTMLElement>('[data-faulty=true]');
    setTried(faulty !== null);
    faulty?.closest('details')?.setAttribute('open', '');
    faulty?.focus({ preventScroll: true });
    faulty?.scrollIntoView({ block: 'center' });
    if (!faulty) onValid();
  };
  return (
    <button className={className} aria-disabled={busy} onClick={press}>
      {children}
    </button>
  );
}

export function Fault({ id, children }: { id?: string; children: string }): ReactNode {
  return (
    <small id={id} className="h-fault" role="alert">
      {children}
    </small>
  );
}
