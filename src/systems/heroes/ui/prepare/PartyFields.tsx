import type { ReactNode } from 'react';
import { IconButton } from '../../../../web/frame/Icon.tsx';
import { FIGURES, keysOf, RANGES, type Figure } from '../../terms.ts';
import { Portrait } from '../board/Art.tsx';
import { Switch, TextField } from '../fields/Fields.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { useHeroesWords } from '../words.ts';
import type { Planning } from './drafts.ts';
import { settingIn } from './GameFields.tsx';
import { isSomebody, newCharacter, type CharacterPlan } from './plan.ts';

function Character({ plan, change, hero }: Planning & { hero: number }): ReactNode {
  const words = useHeroesWords();
  const { party } = plan;
  const character = party[hero] ?? newCharacter(hero);
  const set = (changes: Partial<CharacterPlan>): void =>
    change({ party: party.toSpliced(hero, 1, { ...character, ...changes }) });
  const needed = isSomebody(character) || (hero === 0 && !party.some(isSomebody));
  const health = settingIn(plan, 'health') as 'hitPoints' | 'woundLevels';
  const of = (field: string): string => words.say('prepare.ofCharacter', { field, number: hero + 1 });
  return (
    <div className="h-fields h-character">
      <span className="h-figure">
        <Portrait figure={character.figure} hero={hero} />
        <select
          aria-label={of(words.say('prepare.figure'))}
          value={character.figure}
          onChange={({ target }) => set({ figure: target.value as Figure })}
        >
          {keysOf(FIGURES).map((figure) => (
            <option key={figure} value={figure}>
              {words.read(FIGURES[figure])}
            </option>
          ))}
        </select>
      </span>
      <TextField
        label={of(words.say('written.name'))}
        caption={words.say('written.name')}
        placeholder={needed ? undefined : words.say('prepare.another')}
        text={character.name}
        needed={needed}
        onChange={(name) => set({ name })}
      />
      <NumberField
        label={of(words.say('field.sense'))}
        caption={words.say('field.sense')}
        typed={character.sense}
        range={RANGES.skill}
        blank={needed ? undefined : ''}
        onChange={(sense) => set({ sense })}
      />
      {isSomebody(character) && (
        <div className="h-fields h-extras">
          <NumberField
            label={of(words.say(`field.${health}`))}
            caption={words.say(`field.${health}`)}
            typed={character.health}
            range={RANGES.health}
            blank={settingIn(plan, health)}
            onChange={(typed) => set({ health: typed })}
          />
          <Switch
            label={of(words.say('field.armour'))}
            caption={words.say('field.armour')}
            on={character.armour}
            onChange={(armour) => set({ armour })}
          />
          <IconButton
            icon="bin"
            label={of(words.say('prepare.remove'))}
            onClick={() => change({ party: party.toSpliced(hero, 1) })}
          />
        </div>
      )}
    </div>
  );
}

/** There is always an empty row for the next character, so that nobody has to be added. */
export function PartyFields({
  usual,
  ...planning
}: Planning & { usual: CharacterPlan[] | undefined }): ReactNode {
  const words = useHeroesWords();
  const { party } = planning.plan;
  const rows = Math.min(RANGES.party[1], party.length + Number(party.slice(-1).every(isSomebody)));
  return (
    <fieldset>
      <legend>{words.say('chronicle.party')}</legend>
      {Array.from({ length: rows }, (_, hero) => (
        <Character key={hero} {...planning} hero={hero} />
      ))}
      {usual && usual.length > 0 && JSON.stringify(usual) !== JSON.stringify(party) && (
        <button onClick={() => planning.change({ party: usual })}>
          {words.say('prepare.usualParty', { names: words.list(usual.map(({ name }) => words.read(name))) })}
        </button>
      )}
    </fieldset>
  );
}
