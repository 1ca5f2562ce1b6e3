import type { ReactNode } from 'react';
import type { EntryOf } from '../../entries.ts';
import { inReserve } from '../../opportunity.ts';
import { Card, Score } from '../board/Card.tsx';
import { useStage } from '../board/Stage.tsx';
import { OpportunityFields } from '../fields/OpportunityFields.tsx';
import { useHeroesWords } from '../words.ts';
import type { Form } from './running.ts';

/** H8: one that was prepared, any other of the pack's, or one written on the spot. */
export function Offer({ form: { entry, jotting, jot } }: { form: Form }): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const { opportunities } = content;
  const { opportunity: chosen } = entry as EntryOf<'offer'>;
  const reserve = inReserve(content, view);
  const others = Object.keys(opportunities).filter((id) => !reserve.includes(id));
  const choose = (opportunity: string): void => jot({ opportunity, writing: false });
  const option = (id: string): ReactNode => (
    <option key={id} value={id}>
      {words.say('offer.listed', { name: opportunities[id]!.name, played: String(view.played.includes(id)) })}
    </option>
  );
  return (
    <>
      <div className="h-reserve" role="group" aria-label={words.say('sheet.opportunities')}>
        {reserve.map((id) => (
          <button key={id} className="h-prepared" aria-pressed={id === chosen} onClick={() => choose(id)}>
            <Score opportunity={opportunities[id]!} /> {words.read(opportunities[id]!.name)}
          </button>
        ))}
        <select
          aria-label={words.say('offer.other')}
          value=""
          onChange={({ target }) => choose(target.value)}
        >
          <option value="" disabled>
            {words.say('offer.other')}
          </option>
          <optgroup label={words.say('offer.prepared')}>{reserve.map(option)}</optgroup>
          <optgroup label={words.say('offer.others')}>{others.map(option)}</optgroup>
        </select>
        <button aria-pressed={jotting.writing} onClick={() => jot({ writing: !jotting.writing })}>
          {words.say('offer.write')}
        </button>
      </div>
      {typeof chosen === 'string' ? (
        <Card opportunity={opportunities[chosen]!} />
      ) : (
        <div className="h-writing">
          <OpportunityFields written={jotting.written} onChange={(written) => jot({ written })} />
        </div>
      )}
    </>
  );
}
