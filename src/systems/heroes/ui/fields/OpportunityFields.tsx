import type { ReactNode } from 'react';
import { EFFECTS, RANGES } from '../../terms.ts';
import { useHeroesWords } from '../words.ts';
import { ChoiceField, TextField } from './Fields.tsx';
import { NumberField } from './NumberField.tsx';
import type { Written } from './written.ts';

interface Props {
  written: Written;
  onChange: (written: Written) => void;
}

/** A name and an objective are enough. */
export function OpportunityFields({ written, onChange }: Props): ReactNode {
  const words = useHeroesWords();
  const text = (field: 'name' | 'objective' | 'scene' | 'opposition'): ReactNode => (
    <TextField
      label={words.say(`written.${field}`)}
      text={written[field]}
      needed={field === 'name' || field === 'objective'}
      long={field !== 'name'}
      onChange={(value) => onChange({ ...written, [field]: value })}
    />
  );
  const number = (field: 'score' | 'rounds' | 'burden' | 'experience', blank?: string): ReactNode => (
    <NumberField
      label={words.say(`written.${field}`)}
      typed={written[field]}
      range={RANGES[field]}
      blank={blank}
      stepped={field === 'score'}
      onChange={(typed) => onChange({ ...written, [field]: typed })}
    />
  );
  const effect = (field: 'onSuccess' | 'onFailure'): ReactNode => (
    <ChoiceField
      label={words.say(`written.${field}`)}
      choices={EFFECTS}
      chosen={written[field]}
      onChange={(chosen) => onChange({ ...written, [field]: chosen })}
    />
  );
  return (
    <>
      <div className="h-fields">
        {text('name')}
        {text('objective')}
        {number('score')}
        {number('rounds', '–')}
      </div>
      <details>
        <summary>{words.say('written.more')}</summary>
        <div className="h-fields">
          {text('scene')}
          {text('opposition')}
          {effect('onSuccess')}
          {effect('onFailure')}
          {number('burden', '0')}
          {number('experience', '–')}
        </div>
      </details>
    </>
  );
}
