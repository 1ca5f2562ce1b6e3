import type { ReactNode } from 'react';
import { Swatch } from '../../frame/Swatch.tsx';
import { EntryFields } from '../sheet/EntryFields.tsx';
import { useShop, useWorkshopWords } from '../shop.ts';
import { useLayout } from './layout.ts';

/** For armies that are a few numbers each, and not a list of pieces. */
export function SideForms(): ReactNode {
  const words = useWorkshopWords();
  const { side = [], scenario: shared = [] } = useShop().system.editing?.fields ?? {};
  const { scenario, root } = useLayout();
  return (
    <div className="side-forms">
      {scenario.sides.map(({ name, colour }, seat) => (
        <fieldset className="item-set" key={seat}>
          <legend>
            <Swatch colour={colour} /> {words.read(name)}
          </legend>
          <EntryFields columns={side} path={[...root, 'sides', seat]} partial />
        </fieldset>
      ))}
      <EntryFields columns={shared} path={root} partial />
    </div>
  );
}
