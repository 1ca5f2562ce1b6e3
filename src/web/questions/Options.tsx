import type { ReactNode } from 'react';
import type { Option, OptionKind, Question } from '../../engine/questions.ts';
import { useKit } from '../battle/kit.ts';
import { IconButton } from '../frame/Icon.tsx';
import { useWords } from '../frame/words.ts';
import { CardPicture } from '../panel/Cards.tsx';
import { useLookup } from '../rules/lookup.ts';

interface Props {
  question: Question & { of: OptionKind };
  options: readonly Option[];
  /** Positions, since a card may be listed twice. Without it a tap is the answer. */
  picked?: readonly number[];
  /** A word under each option. */
  captions?: readonly (string | undefined)[];
  onPick: (index: number) => void;
}

/** Options as buttons: cards as they are printed, anything else by name. */
export function Options({ question, options, picked, captions, onPick }: Props): ReactNode {
  const words = useWords();
  const { presenter } = useKit().voice;
  const lookUp = useLookup();
  const cards = question.of === 'card' && presenter.card ? options.map((face) => ({ face })) : [];
  return (
    <>
      {options.map((option, index) => (
        <button
          key={index}
          className={cards[index] ? 'card option' : 'option'}
          aria-pressed={picked?.includes(index)}
          onClick={() => onPick(index)}
        >
          {cards[index] ? <CardPicture card={cards[index]} /> : presenter.label(question, option)}
          {captions?.[index] && <span className="option-caption">{captions[index]}</span>}
        </button>
      ))}
      {cards.length > 0 && (
        <IconButton
          icon="magnify"
          label={words.say('ask.enlarge')}
          onClick={() => lookUp({ kind: 'cards', title: words.say('cards'), cards })}
        />
      )}
    </>
  );
}
