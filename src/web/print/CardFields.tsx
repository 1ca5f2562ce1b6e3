import type { ReactNode } from 'react';
import { useStore } from '../frame/store.ts';
import type { Product } from './address.ts';
import { Amount, Menu, Tick } from './fields.tsx';
import { habits, SIZES } from './habits.ts';
import { usePrintWords } from './words.ts';

interface Props {
  product: Product;
  only: string;
  onOnly: (only: string) => void;
}

export function CardFields({ product, only, onOnly }: Props): ReactNode {
  const words = usePrintWords();
  const { size } = useStore(habits);
  return (
    <fieldset>
      <legend>{words.say('cards')}</legend>
      <Menu
        name="size"
        label={words.say('size')}
        choices={SIZES}
        labelOf={(each) => words.say(`size.${each}`)}
      />
      {size === 'other' && (
        <>
          <Amount name="width" />
          <Amount name="height" />
        </>
      )}
      {(product === 'png' || product === 'tts') && <Amount name="dpi" />}
      <label className="field">
        <span>{words.say('only')}</span>
        <input
          type="search"
          value={only}
          placeholder={words.say('onlyHint')}
          onChange={({ target }) => onOnly(target.value)}
        />
      </label>
      <Tick name="inkSaving" />
      {product !== 'tts' && <Tick name="bleed" />}
    </fieldset>
  );
}
