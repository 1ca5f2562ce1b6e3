import type { ReactNode } from 'react';
import type { Decision } from '../../../contract/editing.ts';
import { ChooseOne } from '../fields/Choosers.tsx';
import { NumberField } from '../fields/TextBox.tsx';
import { capitalised } from '../model/naming.ts';
import { useShop, useWorkshopWords } from '../shop.ts';

interface Props {
  decisions: readonly Decision[] | undefined;
  /** Whose they are, if they sit on that one's line with no label of their own. */
  owner?: string | undefined;
}

export function Decisions({ decisions = [], owner }: Props): ReactNode {
  const words = useWorkshopWords();
  const { bench } = useShop();
  return decisions.map((decision, index) =>
    'options' in decision ? (
      <ChooseOne
        key={index}
        label={[words.read(decision.name), owner].filter(Boolean).join(', ')}
        bare={owner !== undefined}
        options={decision.options.map(({ value, name }) => [value, capitalised(words.read(name))])}
        value={decision.value}
        onChange={(value) => bench.edit(decision.set(value))}
      />
    ) : (
      <NumberField
        key={index}
        label={words.read(decision.name)}
        value={decision.value}
        least={decision.least}
        most={decision.most}
        onChange={(value) => bench.edit(decision.set(value))}
      />
    ),
  );
}

/** "Division 3, loose". A choice that was left blank goes without saying. */
export function Decided({ decisions }: { decisions: readonly Decision[] }): ReactNode {
  const words = useWorkshopWords();
  const told = decisions.flatMap((decision) =>
    'options' in decision
      ? decision.options
          .filter(({ value }) => value !== '' && value === decision.value)
          .map(({ name }) => words.read(name))
      : `${words.read(decision.name)} ${decision.value}`,
  );
  return <small className="quiet">{told.join(', ')}</small>;
}
