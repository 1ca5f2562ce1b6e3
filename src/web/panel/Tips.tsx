import type { ReactNode } from 'react';
import type { Tip } from '../../content/pack.ts';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { NoteText } from '../rules/NoteText.tsx';

export function Tips({ tips, onDismiss }: { tips: readonly Tip[]; onDismiss: () => void }): ReactNode {
  const words = useWords();
  if (tips.length === 0) return null;
  return (
    <section className="tips" aria-label={words.say('tip')} tabIndex={0}>
      <IconButton icon="close" label={words.say('tip.dismiss')} onClick={onDismiss} />
      <h2>{words.say('tip')}</h2>
      {tips.map(({ text, rule }) => (
        <p key={text.en}>
          <NoteText note={{ text: words.read(text), rule }} />
        </p>
      ))}
    </section>
  );
}
