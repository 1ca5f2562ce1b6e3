import type { PlayingCard } from '../../../dice/playing-cards.ts';
import type { Seat } from '../../../engine/seats.ts';
import type { Bag } from '../dice.ts';

export interface BagCommand {
  system: 'bag';
  /** C4: a division's number, once it is revealed. */
  focus: [number | null, number | null];
  bags: [Bag, Bag];
  discards: [Bag, Bag];
  /** C7: the unit activated just before, in this phase. */
  previous: string | null;
  /** C7: those that it touched before it moved. */
  followers: string[];
  /** C8: a red has come out in this phase. */
  red: boolean;
  /** C8: phases running in which nothing was drawn. */
  idle: number;
}

/** What everyone knows of the cards. */
export interface Piles {
  deck: number;
  hands: [number, number];
  buried: [number, number];
  /** Every card that has been face up in this turn, jokers included. */
  shown: PlayingCard[];
}

export interface DivisionsCommand {
  system: 'divisions';
  piles: Piles;
  /** C10: the cards that each hand is made up to. */
  sizes: [number, number];
  /** C9: who took the initiative at the start of the last turn. */
  initiative: Seat | null;
  /** The division that is being activated. */
  current: number | null;
  done: [number[], number[]];
  passes: number;
}

export interface SuitsCommand {
  system: 'suits';
  piles: Piles;
  /** The card that is waiting to be used. */
  turned: PlayingCard | null;
  kept: [PlayingCard[], PlayingCard[]];
}

export interface HandCommand {
  system: 'hand';
  piles: Piles;
  /** The side that is playing has had its go. */
  played: boolean;
  /** It wants nothing more from this turn. */
  stoodDown: [boolean, boolean];
}

/** The public state of whichever activation system is in use. */
export type Command = BagCommand | DivisionsCommand | SuitsCommand | HandCommand;
