import { useEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '../../frame/Icon.tsx';
import { useLabWords } from '../messages.ts';

interface Props {
  name: string;
  note: string | undefined;
  /** It has just been chosen, and takes the keyboard. */
  fresh: boolean;
  onRemove: () => void;
  children: ReactNode;
}

/** One change, or one thing that a sweep varies. */
export function DialCard({ name, note, fresh, onRemove, children }: Props): ReactNode {
  const words = useLabWords();
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!fresh) return undefined;
    // Until the dialog has gone, the rest of the page is inert.
    const frame = requestAnimationFrame(() => {
      const field = card.current?.querySelector<HTMLElement>('input, select');
      field?.focus();
      if (field instanceof HTMLInputElement) field.select();
    });
    return () => cancelAnimationFrame(frame);
  }, [fresh]);
  return (
    <div className="dial-card" role="group" aria-label={name} ref={card}>
      <p>
        <strong>{name}</strong> {note && <small>{note}</small>}
      </p>
      <div className="dial-values">{children}</div>
      <IconButton icon="close" label={words.say('changes.remove', { name })} onClick={onRemove} />
    </div>
  );
}
