import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Text } from '../../../../text/language.ts';
import type { Entry } from '../../entries.ts';
import type { Value } from '../../events.ts';
import { fieldName } from '../../presentation/narrate.ts';
import type { Range } from '../../terms.ts';
import { useStage } from '../board/Stage.tsx';
import { Checked, CheckedButton } from '../fields/Checked.tsx';
import { ChoiceField, Switch } from '../fields/Fields.tsx';
import { NumberField } from '../fields/NumberField.tsx';
import { numberIn } from '../fields/typed.ts';
import { useKept } from '../kept.ts';
import { useHeroesWords } from '../words.ts';
import { useEnter } from './running.ts';

const changesSchema = z.record(z.string(), z.union([z.string(), z.boolean()]));
export type Changes = z.infer<typeof changesSchema>;

/** A number, which `blank` lets be none; one of some choices; or else yes or no. */
export interface Ruled {
  range?: Range;
  blank?: string;
  choices?: Readonly<Record<string, Text>>;
}

interface Props {
  subject: string;
  now: object;
  fields: (changes: Changes) => Readonly<Record<string, Ruled>>;
  entry: (set: Readonly<Record<string, Value>>) => Entry;
  onDone: () => void;
  children?: ReactNode;
}

/** The form of an override. It sends only what has been touched. */
export function Ruling({ subject, now, fields: fieldsFor, entry, onDone, children }: Props): ReactNode {
  const words = useHeroesWords();
  const enter = useEnter();
  const { id, content, log } = useStage();
  const [changes = {}, keep] = useKept(`${id}/${log.length}/${subject}`, changesSchema);
  const fields = Object.entries(fieldsFor(changes));
  const apply = async (): Promise<void> => {
    const set = fields.flatMap(([field]): [string, Value][] => {
      const [given, was] = [changes[field], Reflect.get(now, field) as Value];
      if (given === undefined) return [];
      return [
        [field, typeof given === 'string' && typeof was !== 'string' ? (numberIn(given) ?? null) : given],
      ];
    });
    if (set.length > 0 && !(await enter(entry(Object.fromEntries(set))))) return;
    keep();
    onDone();
  };
  return (
    <Checked className="h-stack">
      <div className="h-fields h-ruling">
        {fields.map(([field, { range, blank, choices }]) => {
          const value = changes[field] ?? (Reflect.get(now, field) as Value) ?? '';
          const shared = {
            label: fieldName(words, content, field),
            onChange: (given: string | boolean): void => keep({ ...changes, [field]: given }),
          };
          if (range)
            return (
              <NumberField
                key={field}
                {...shared}
                typed={String(value)}
                range={range}
                blank={blank}
                stepped
              />
            );
          if (choices)
            return <ChoiceField key={field} {...shared} choices={choices} chosen={String(value)} />;
          return <Switch key={field} {...shared} on={value === true} />;
        })}
      </div>
      <CheckedButton className="primary large" onValid={() => void apply()}>
        {words.say('ruling.apply')}
      </CheckedButton>
      {Object.keys(changes).length > 0 ? (
        <p className="row">
          <small>{words.say('ruling.pending')}</small>
          <button className="plain" onClick={() => keep()}>
            {words.say('ruling.forget')}
          </button>
        </p>
      ) : (
        <small>{words.say('ruling.logged')}</small>
      )}
      {children}
    </Checked>
  );
}
