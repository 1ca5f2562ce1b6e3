import type { ReactNode } from 'react';
import type { Text } from '../../../../text/language.ts';
import { USUAL_SIZE } from '../../pack/schema.ts';
import type { Host } from '../../presentation/panorama.ts';
import { isWithin } from '../../refusals.ts';
import { ALLIES, CAMPS, type Camp } from '../../state.ts';
import { MORALES, RANGES, TEMPERS, TROOPS, type Morale } from '../../terms.ts';
import { Panorama } from '../board/Art.tsx';
import { ChoiceField, Switch, TextField } from '../fields/Fields.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { numberIn } from '../fields/typed.ts';
import { useHeroesWords } from '../words.ts';
import type { Planning } from './drafts.ts';
import { settingIn } from './GameFields.tsx';
import { UNNAMED } from './pack-file.ts';
import type { ArmyPlan, Plan } from './plan.ts';

const { broken: _, ...UNBROKEN } = MORALES;

function hostOf({ colour, troops, size, walls }: ArmyPlan): Host {
  const steps = numberIn(size) ?? NaN;
  return {
    colour,
    troops,
    size: isWithin(steps, RANGES.size) ? steps : USUAL_SIZE,
    lost: 0,
    walls: numberIn(walls) ? 'standing' : 'none',
  };
}

function Army({ plan, change, camp }: Planning & { camp: Camp }): ReactNode {
  const words = useHeroesWords();
  const army = plan.armies[camp];
  const set = (changes: Partial<ArmyPlan>): void =>
    change({ armies: plan.armies.with(camp, { ...army, ...changes }) as Plan['armies'] });
  const number = (
    field: 'artOfWar' | 'size' | 'difficulty' | 'walls' | 'supplies',
    blank: string,
  ): ReactNode => (
    <NumberField
      label={words.say(`field.${field}`)}
      typed={army[field]}
      range={RANGES[field === 'artOfWar' ? 'skill' : field]}
      blank={blank}
      onChange={(typed) => set({ [field]: typed })}
    />
  );
  const title = words.say(camp === ALLIES ? 'prepare.allies' : 'prepare.enemy');
  return (
    <div className="h-host" role="group" aria-label={title} style={{ borderColor: army.colour }}>
      <h3>{title}</h3>
      <div className="h-fields">
        <TextField
          label={words.say('written.name')}
          text={army.name}
          placeholder={words.read(UNNAMED.armies[camp])}
          onChange={(name) => set({ name })}
        />
        {number('size', String(USUAL_SIZE))}
      </div>
      <div className="h-fields">
        <TextField
          label={words.say('sheet.general')}
          text={army.general}
          onChange={(general) => set({ general })}
        />
        {number('artOfWar', settingIn(plan, 'usualSkill'))}
      </div>
      <details>
        <summary>{words.say('prepare.armyMore')}</summary>
        <div className="h-fields">
          <ChoiceField
            label={words.say('field.morale')}
            choices={UNBROKEN as Record<Morale, Text>}
            chosen={army.morale}
            onChange={(morale) => set({ morale })}
          />
          <ChoiceField
            label={words.say('prepare.temper')}
            choices={TEMPERS}
            chosen={army.temper}
            onChange={(temper) => set({ temper })}
          />
          {number('difficulty', settingIn(plan, 'difficulty'))}
          {number('walls', '0')}
          {number('supplies', '∞')}
          <ChoiceField
            label={words.say('prepare.troops')}
            choices={TROOPS}
            chosen={army.troops}
            onChange={(troops) => set({ troops })}
          />
          <label className="h-switch">
            <input
              type="color"
              value={army.colour}
              onChange={({ target }) => set({ colour: target.value })}
            />
            {words.say('prepare.colour')}
          </label>
          <Switch
            label={words.say('prepare.tireless')}
            on={army.tireless}
            onChange={(tireless) => set({ tireless })}
          />
        </div>
      </details>
    </div>
  );
}

export function ArmiesFields(planning: Planning): ReactNode {
  const words = useHeroesWords();
  return (
    <fieldset>
      <legend>{words.say('chronicle.armiesTitle')}</legend>
      <div className="h-hosts">
        <Panorama sight={{ hosts: planning.plan.armies.map(hostOf), day: 0 }} />
        {CAMPS.map((camp) => (
          <Army key={camp} {...planning} camp={camp} />
        ))}
      </div>
    </fieldset>
  );
}
