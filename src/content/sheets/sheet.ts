import type { Length } from '../../field/length.ts';
import type { Text } from '../../text/language.ts';
import type { Problem } from '../../text/problem.ts';
import type { Data } from '../source.ts';

/** What a cell holds. The pack's schema has the last word on every value; this says how to spell and offer it. */
export type CellKind =
  /** In one language or both. */
  | { kind: 'text' }
  | { kind: 'id' }
  | { kind: 'whole'; least: number; most: number }
  /** As a number of `unit`s. */
  | { kind: 'length'; unit: Length; least: number; most: number }
  | { kind: 'switch' }
  /** `spellings` are other words that people write, each with the choice that it means. */
  | { kind: 'choice'; choices: Readonly<Record<string, Text>>; spellings?: Readonly<Record<string, string>> }
  /** An entry of the pack's table `to`, by its name or its key. */
  | { kind: 'reference'; to: string }
  | { kind: 'references'; to: string; most: number }
  /** A short notation that the schema reads, such as `2 × 4`. A value with `parts` is written as their product. */
  | { kind: 'notation'; example: string; parts?: readonly string[] }
  /** Anything else, such as a list of effects, as one line of YAML. A grid gives it a form of its own. */
  | { kind: 'nested' };

export type Column = CellKind & {
  /** Where its value is in an entry: `melee`, or `look.mount`. It is also read as a heading. */
  field: string;
  /** Its heading, in lower case. */
  name: Text;
  /** Other headings that people give it. */
  also?: readonly string[];
  /** A spreadsheet must have this column. */
  required?: boolean;
  /** A spreadsheet without this column reads as if it were there and empty. Otherwise entries keep what they had. */
  implied?: boolean;
  /** What an empty cell means. */
  default?: number | string | boolean;
  /** An empty cell stands for this setting. In an entry of one figure, it stands first for the field `alone`. */
  follows?: { setting: string; alone?: string };
  /** It is only for entries whose `field` is one of these. */
  only?: { field: string; is: readonly string[] };
};

/** One of a pack's tables, such as `cards`, as rows and columns. It is plain data, so it can cross to a worker. */
export interface Sheet {
  name: Text;
  /** The first column, an `id` or a `whole`. It holds the entry's key, which is not in the entry. */
  key: Column;
  columns: readonly Column[];
  /** The most entries, each counting for the number in its field `times`. */
  limit?: { most: number; times?: string };
}

/** By the table's key in a pack, the main one first. */
export type Sheets = Readonly<Record<string, Sheet>>;

/** The systems that a spreadsheet may be for. Each takes a while to load, so those after a perfect fit never are. */
export type Candidates = readonly (() => Promise<Sheets>)[];

/** Entries by key, as a pack's YAML would give them. */
export type Entries = Record<string, Data>;

/** What came of reading or pasting cells. A cell with a problem changes nothing, and the others are kept. */
export interface CellsRead {
  /** By table: each entry that was touched, whole. */
  tables: Record<string, Entries>;
  problems: Problem[];
}

/** A cell's text, or why it has none that can be trusted. */
export type Cell = string | { flaw: Text };

/** A worksheet or a CSV file, as it lies. */
export interface Grid {
  file?: string;
  /** The worksheet's name. */
  sheet?: string;
  rows: Cell[][];
}
