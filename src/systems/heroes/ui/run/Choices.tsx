import type { ReactNode } from 'react';
import { HERO_NUMBERS } from '../../entries.ts';
import { available, stranded } from '../../heroic.ts';
import { takingPart } from '../../opportunity.ts';
import { isDown } from '../../state.ts';
import { sheltered } from '../../wounds.ts';
import { useStage } from '../board/Stage.tsx';
import { Switch, toggled } from '../fields/Fields.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { useHeroesWords } from '../words.ts';
import type { Form } from './running.ts';

interface Props {
  form: Form;
  hero: number;
  name: string;
}

/** H3 */
function Carrier({ form: { jotting, jot, entry }, hero, name }: Props): ReactNode {
  const words = useHeroesWords();
  const { content, view } = useStage();
  const carriers = ('carriers' in entry && entry.carriers) || {};
  const free = available(view).filter((by) => by === carriers[hero] || !Object.values(carriers).includes(by));
  return (
    <select
      aria-label={words.say('choice.carrier', { name })}
      value={carriers[hero] ?? ''}
      onChange={({ target: { value } }) =>
        jot({ carriers: { ...jotting.carriers, [hero]: value ? Number(value) : null } })
      }
    >
      <option value="">{words.say('choice.left')}</option>
      {free.map((by) => (
        <option key={by} value={by}>
          {words.say('choice.carriedBy', { name: content.party[by]!.name })}
        </option>
      ))}
    </select>
  );
}

/** The choice that one character has in this phase, if they have any. */
export function Choices(props: Props): ReactNode {
  const words = useHeroesWords();
  const { view } = useStage();
  const { form, hero, name } = props;
  const { jotting, jot, entry } = form;
  const own = view.party[hero]!;
  const among = (list: 'busy' | 'absent' | 'moving', caption: string): ReactNode => (
    <Switch
      label={words.say('choice.label', { name, choice: caption })}
      caption={caption}
      on={jotting[list].includes(hero) !== (list === 'absent')}
      onChange={() => jot({ [list]: toggled(jotting[list], hero) })}
    />
  );
  switch (entry.type) {
    case 'individual':
      return sheltered(view).includes(hero) && !isDown(own) && among('busy', words.say('choice.busy'));
    case 'heroic':
      return stranded(view).includes(hero) && <Carrier {...props} />;
    case 'offer':
      if (entry.leader !== hero && !available(view).includes(hero)) return null;
      return (
        <>
          {entry.leader !== hero && among('absent', words.say('choice.joins'))}
          <button
            aria-label={words.say('choice.label', { name, choice: words.say('choice.leads') })}
            aria-pressed={entry.leader === hero}
            onClick={() => jot({ leader: hero })}
          >
            {words.say('choice.leads')}
          </button>
        </>
      );
    case 'opportunity':
      if (!takingPart(view.exploit!).includes(hero)) return null;
      return (
        <NumberField
          label={words.say('choice.label', { name, choice: words.say('chronicle.wounds') })}
          caption={words.say('chronicle.wounds')}
          typed={jotting.typed[hero] ?? ''}
          range={HERO_NUMBERS.health}
          blank="0"
          onChange={(text) => jot({ typed: { ...jotting.typed, [hero]: text } })}
        />
      );
    case 'placement':
      return !isDown(own) && among('moving', words.say(`choice.from.${own.place}`));
    default:
      return null;
  }
}
