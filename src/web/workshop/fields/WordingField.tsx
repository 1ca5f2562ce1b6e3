import type { ReactNode } from 'react';
import { textOf } from '../model/reading.ts';
import { useWorkshopWords } from '../shop.ts';
import { TextBox } from './TextBox.tsx';

interface Props {
  label: string;
  value: unknown;
  /** A text that must be there is left as it was when its box is emptied. */
  required?: boolean | undefined;
  lines?: number | undefined;
  onChange: (value: unknown) => void;
}

/** A name or a sentence, with its translation beside it. An empty translation reads as the original. */
export function WordingField({ label, value, required, lines, onChange }: Props): ReactNode {
  const words = useWorkshopWords();
  const { language } = words;
  const other = language === 'en' ? 'fr' : 'en';
  const text = textOf(value);
  const mine = text?.[language] ?? '';
  const theirs = text && text.en !== text.fr ? text[other] : '';
  const write = (first: string, second: string): void => {
    if (first !== '')
      onChange(
        second === '' || second === first ? first : { en: '', fr: '', [language]: first, [other]: second },
      );
    else if (!required) onChange(undefined);
  };
  return (
    <div className="wording wide" data-long={lines !== undefined}>
      <label className="shop-field">
        <span>{label}</span>
        <TextBox value={mine} lines={lines} onCommit={(typed) => write(typed.trim(), theirs)} />
      </label>
      {text && (
        <label className="shop-field">
          <span aria-hidden="true">{words.say('translation')}</span>
          <TextBox
            aria-label={words.say('translationOf', { label })}
            lang={other}
            value={theirs}
            lines={lines}
            placeholder={mine}
            onCommit={(typed) => write(mine, typed.trim())}
          />
        </label>
      )}
    </div>
  );
}
