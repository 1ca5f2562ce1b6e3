import type { Length } from '../field/length.ts';
import type { Words } from '../text/words.ts';
import type { Drawing } from './drawing.ts';
import type { CardFace } from './presenter.ts';

/** What a card is drawn on. */
export interface CardStock {
  width: Length;
  height: Length;
  /** Outlines on white, in place of painted grounds. */
  inkSaving: boolean;
  /** The pack's version, for a front to bear. */
  stamp?: string;
}

/** Mini Euro, in full colour: what the screen shows. */
export const USUAL_STOCK: CardStock = { width: 440, height: 680, inkSaving: false };

/** One side of a card. Its drawing has the proportions of its stock. */
export interface FittedFace extends CardFace {
  /** Some of its text does not fit even at the smallest size. All of it is still drawn. */
  overflows: boolean;
  /** The colour at its edge, which fills the bleed. */
  ground: string;
}

export interface PrintedCard {
  /** Its key in the pack, such as `201`. Two cards with one id look the same. */
  id: string;
  /** The pack's table that it comes from, such as `cards` or `spells`. */
  table: string;
  /** What it is sorted under: "Franks: Knights". The page's margin names it. */
  group?: string;
  /** One, unless it says. */
  copies?: number;
  front(stock: CardStock): FittedFace;
  /** Without one, its back bears the name of the game. */
  back?(stock: CardStock): FittedFace;
}

/** An empty string leaves room to write, and `boxes` are for ticking, `by` so many together. */
export type Cell = string | number | { boxes: number; by?: number };

/** Text for paper. The printer sets it, wraps it and turns the pages. */
export type Block =
  | { kind: 'heading'; text: string }
  /** `lead` is set in bold before the text, and `rule` is the number of the rule that it sums up. */
  | { kind: 'paragraph'; text: string; lead?: string; rule?: string }
  /** Numbered, as for a sequence of play. */
  | { kind: 'steps'; items: readonly string[] }
  | { kind: 'table'; columns: readonly string[]; rows: readonly (readonly Cell[])[] }
  /** Ruled lines to write on. */
  | { kind: 'lines'; count: number }
  /** Drawn about its own origin, at the top left, in tenths of a millimetre: true to size if it fits. */
  | { kind: 'picture'; drawing: Drawing; width: Length; height: Length };

/** Starts on a page of its own. */
export interface Sheet {
  title: string;
  blocks: readonly Block[];
}

/**
 * What a system gives to be printed. `words` holds the system's own messages, and a pack comes with every
 * setting decided. The map and the rulebook need nothing from here.
 */
export interface Printing<Pack, Content> {
  /** The whole set. By default, the cards of every scenario. */
  cards?(pack: Pack, words: Words): PrintedCard[];
  /** Exactly what one scenario needs, sorted by unit. By default, a card for each piece on its table. */
  scenarioCards?(content: Content, words: Words): PrintedCard[];
  /** One side's forces. By default, a table of its pieces and their facts. */
  roster?(content: Content, side: string, words: Words): Block[];
  /** The rules in brief, set in two columns on one page. By default, the settings in force. */
  reference?(content: Content, words: Words): Block[];
  /** Whatever else the kit should hold, such as a record sheet or measuring sticks. */
  sheets?(content: Content, words: Words): Sheet[];
}
