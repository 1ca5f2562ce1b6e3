import type { Drawing } from '../../contract/drawing.ts';
import type { Language } from '../../text/language.ts';
import type { Estimate } from '../interval.ts';
import type { PlaytestPlan } from '../plan.ts';

/** What a run found, in one language. The terminal, the file and the app all show this. */
export interface Report {
  language: Language;
  /** "Bot playtest · Attrition". */
  kind: string;
  title: string;
  /** A study's. Its findings are then of equal weight. */
  method?: string;
  /** The changes in force, the battles and the bots. */
  about: string[];
  /** The one that answers the question comes first. */
  findings: Finding[];
  sections: Section[];
  /** What bots cannot show. */
  caveats: string[];
  /** What each `Watch` refers to. */
  variants: { plan: PlaytestPlan; battles: number }[];
}

export interface Finding {
  text: string;
  /** What a designer might do about it. */
  advice?: string | undefined;
  warning?: boolean;
}

/** The battles behind a number. */
export interface Watch {
  variant: number;
  /** See `tagsOf`. With spaces between several, any of them will do; with none, any battle will. */
  tag: string;
}

export interface Cell {
  text: string;
  /** Its interval, in words. */
  range?: string | undefined;
  /** A side's. */
  colour?: string | undefined;
  /** Drawn between `least` and `most`, with a line at `mark`. */
  bar?: Estimate & { least?: number; most: number; mark?: number | undefined };
  /** How far it leans, from −1 to 1, in a grid. */
  lean?: number;
  strong?: boolean;
  /** In full, where `text` needs its row and column to make sense. */
  label?: string;
  watch?: Watch | undefined;
}

/** Each row starts with its name. A row of one cell heads those that follow. */
export interface Table {
  kind: 'table';
  head?: string[];
  rows: Cell[][];
}

/** A table of like numbers, shaded by how they lean. */
export interface Grid {
  kind: 'grid';
  corner: string;
  head: string[];
  rows: Cell[][];
  /** Those of leaning down and up. */
  colours: [string, string];
}

export interface Histogram {
  kind: 'histogram';
  axis: string;
  columns: { name: string; cell: Cell }[];
}

/** It is drawn only if it is shown. */
export interface Picture {
  kind: 'picture';
  caption: string;
  draw: () => Drawing;
}

export interface Battles {
  kind: 'battles';
  battles: { variant: number; battle: number; name: string; text: string }[];
}

/** What each colour stands for. */
export interface Key {
  kind: 'key';
  entries: { name: string; colour: string }[];
}

export type Block = Table | Grid | Histogram | Picture | Battles | Key | { kind: 'code'; text: string };

export interface Section {
  id: string;
  title: string;
  note?: string | undefined;
  /** It takes the page's whole width. */
  wide?: boolean;
  blocks: Block[];
}

/** One subject's share of a report. */
export interface Part {
  findings: Finding[];
  sections: Section[];
}
