import type { ReactNode } from 'react';
import { signed } from '../../../../content/abilities.ts';
import { added, possibleTotals } from '../../dice.ts';
import { notation } from '../../presentation/arithmetic.ts';
import { NumberField } from '../fields/NumberField.tsx';
import { useHeroesWords } from '../words.ts';
import type { Form } from './running.ts';

/** A box for what the dice show, if someone rolls real ones. Left empty, they are rolled here. */
export function CalledRoll({ form, who, name }: { form: Form; who: number; name: string }): ReactNode {
  const words = useHeroesWords();
  const due = form.due.find((roll) => roll.who === who);
  if (!due) return null;
  const { what, handful, terms, difficulty } = due;
  const { typed } = form.jotting;
  const [least, most] = possibleTotals(handful);
  const bonus = added(terms) === 0 ? '' : signed(added(terms));
  const caption =
    what === 'damage' || what === 'healing' ? (
      words.say(`due.${what}`)
    ) : (
      <>
        <b>{bonus}</b>{' '}
        {difficulty === undefined ? words.say('term.artOfWar') : words.say('due.against', { difficulty })}
      </>
    );
  return (
    <NumberField
      label={words.say('due.label', { name, dice: notation(handful) })}
      caption={caption}
      typed={typed[who] ?? ''}
      range={[least, most]}
      blank={notation(handful)}
      refusal={words.say('due.impossible', {
        least,
        most,
        dice: notation(handful),
        bonus: String(bonus !== '' && what !== 'damage'),
      })}
      onChange={(text) => form.jot({ typed: { ...typed, [who]: text } })}
    />
  );
}
