import type { Game } from '../engine/rules.ts';
import type { Text } from '../text/language.ts';
import { assign, type Counter, type Settable } from './umpiring.ts';

/** The fields of something that hold a value of some type. */
type Holding<Holder, Value> = {
  [Key in keyof Holder]: Holder[Key] extends Value ? Key : never;
}[keyof Holder] &
  string;

type Setter<G extends Game, Value> = Settable<G, Value>['set'];

/** Counters that are plain fields, each under its field's name. `set` is for one whose change has more to it. */
export interface FieldCounters<G extends Game, Holder> {
  number(
    key: Holding<Holder, number>,
    name: Text,
    least: number,
    most: number,
    set?: Setter<G, number>,
  ): Counter<G>;
  flag(key: Holding<Holder, boolean>, name: Text, set?: Setter<G, boolean>): Counter<G>;
  choice(
    key: Holding<Holder, string>,
    name: Text,
    options: Readonly<Record<string, Text>>,
    set?: Setter<G, string>,
  ): Counter<G>;
}

/** `shown` is a piece or a side as a view has it, and `find` finds it again in the state that is to change. */
export function fieldCounters<G extends Game, Holder extends object>(
  shown: Holder,
  find: (state: G['state']) => Holder,
): FieldCounters<G, Holder> {
  function field<Value>(key: keyof Holder & string, name: Text, set?: Setter<G, Value>): Settable<G, Value> {
    const write: Setter<G, Value> = ({ state }, value) => assign<object>(find(state), { [key]: value });
    return { key, name, value: shown[key] as Value, set: set ?? write };
  }
  return {
    number: (key, name, least, most, set) => ({ kind: 'number', ...field(key, name, set), least, most }),
    flag: (key, name, set) => ({ kind: 'flag', ...field(key, name, set) }),
    choice: (key, name, options, set) => ({ kind: 'choice', ...field(key, name, set), options }),
  };
}
