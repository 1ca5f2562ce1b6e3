import type { ReactNode } from 'react';
import { PARTS, type Part } from '../../print/options.ts';
import { PRODUCTS, type Product } from './address.ts';
import { usePrintWords } from './words.ts';

export function Products({
  product,
  onChange,
}: {
  product: Product;
  onChange: (product: Product) => void;
}): ReactNode {
  const words = usePrintWords();
  return (
    <fieldset>
      <legend>{words.say('product')}</legend>
      <div className="print-products">
        {PRODUCTS.map((each) => (
          <label key={each} className="check">
            <input type="radio" name="product" checked={each === product} onChange={() => onChange(each)} />
            <span>
              <strong>{words.say(`product.${each}`)}</strong>
              <small>{words.say(`product.${each}.about`)}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function KitParts({
  parts,
  onChange,
}: {
  parts: readonly Part[];
  onChange: (parts: Part[]) => void;
}): ReactNode {
  const words = usePrintWords();
  return (
    <fieldset>
      <legend>{words.say('parts')}</legend>
      <div className="print-parts">
        {PARTS.map((part) => (
          <label key={part} className="check">
            <input
              type="checkbox"
              checked={parts.includes(part)}
              onChange={({ target }) =>
                onChange(target.checked ? [...parts, part] : parts.filter((other) => other !== part))
              }
            />
            {words.say(`part.${part}`)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
