import type { ReactNode } from 'react';
import { Icon } from '../../../../web/frame/Icon.tsx';
import type { HeroesPack } from '../../pack/schema.ts';
import { isWithin } from '../../refusals.ts';
import { GENRES, RANGES } from '../../terms.ts';
import { Score } from '../board/Card.tsx';
import { Fault } from '../fields/Checked.tsx';
import { toggled } from '../fields/Fields.tsx';
import { OpportunityFields } from '../fields/OpportunityFields.tsx';
import { UNWRITTEN } from '../fields/written.ts';
import { useHeroesWords } from '../words.ts';
import type { Planning } from './drafts.ts';
import { preparedIn } from './pack-file.ts';

/** H8 */
export function ReserveFields({ plan, change, basis }: Planning & { basis: HeroesPack }): ReactNode {
  const words = useHeroesWords();
  const { written } = plan;
  const { opportunities } = basis;
  const prepared = preparedIn(plan, basis);
  const count = prepared.length + written.length;
  const [least, most] = RANGES.prepared;
  const faulty = !isWithin(count, RANGES.prepared);
  return (
    <fieldset>
      <legend>{words.say('sheet.opportunities')}</legend>
      <ul className="h-prepared">
        {prepared.map((id) => (
          <li key={id}>
            <Score opportunity={opportunities[id]!} /> {words.read(opportunities[id]!.name)}
          </li>
        ))}
      </ul>
      {faulty && <Fault>{words.say('prepare.howMany', { count, least, most })}</Fault>}
      <details>
        <summary data-faulty={faulty}>
          {words.say('prepare.choose', { count: Object.keys(opportunities).length })}
        </summary>
        <div className="h-shelf">
          {Object.entries(opportunities).map(([id, opportunity]) => (
            <label key={id} className="check">
              <input
                type="checkbox"
                checked={prepared.includes(id)}
                onChange={() => change({ prepared: toggled(prepared, id) })}
              />
              <span>
                <strong>{words.read(opportunity.name)}</strong>
                <small>
                  {words.read(opportunity.objective)} <i>{words.read(GENRES[opportunity.genre])}</i>
                </small>
              </span>
              <Score opportunity={opportunity} />
            </label>
          ))}
        </div>
      </details>
      {written.map((own, index) => (
        <div
          key={index}
          className="h-writing"
          role="group"
          aria-label={words.say('prepare.written', { number: index + 1 })}
        >
          <OpportunityFields
            written={own}
            onChange={(changed) => change({ written: written.with(index, changed) })}
          />
          <button className="plain" onClick={() => change({ written: written.toSpliced(index, 1) })}>
            <Icon name="bin" /> {words.say('prepare.remove')}
          </button>
        </div>
      ))}
      <p>
        <button onClick={() => change({ written: [...written, UNWRITTEN] })}>
          <Icon name="plus" /> {words.say('prepare.write')}
        </button>
      </p>
    </fieldset>
  );
}
