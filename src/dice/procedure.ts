import type { Text } from '../text/language.ts';
import type { Chance } from './chance.ts';

export type Parameter = { name: Text } & (
  | { kind: 'number'; default: number; least: number; most: number }
  | {
      kind: 'counts';
      default: readonly number[];
      labels: readonly Text[];
      most: number;
      /** What is typed between the counts, if not a comma: `k` for `4k3`. In lower case. */
      separator?: string;
    }
  | { kind: 'choice'; default: string; choices: Readonly<Record<string, Text>> }
  | { kind: 'switch'; default: boolean }
);

export type Arguments = Readonly<Record<string, Parameter['default']>>;

/** A rule function that stands on its own: the one that battles call, given a small record in place of a battle. */
export interface Procedure<Settings = unknown, Args extends Arguments = Arguments> {
  name: Text;
  rule: string;
  /** What the value is, such as "cards lost, gold included". */
  meaning: Text;
  parameters: { readonly [Name in keyof Args]: Parameter };
  /** The names of the values, when they are words and not numbers. */
  values?: Readonly<Record<string, Text>>;
  run(chance: Chance, args: Args, settings: Settings): number | string;
}

export function defaultArguments(procedure: Procedure): Arguments {
  return Object.fromEntries(Object.entries(procedure.parameters).map(([name, spec]) => [name, spec.default]));
}

export function numberParameter(name: Text, example: number, least: number, most: number): Parameter {
  return { kind: 'number', name, default: example, least, most };
}
