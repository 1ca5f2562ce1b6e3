import type { MoveAnswer } from '../../engine/questions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Content } from './pack/content.ts';
import type { Board, Umpire, Unit, View } from './state.ts';

/** Something that an optional rule or a version lets the active unit do, besides moving and attacking. */
export interface Deed {
  /** Its actions are this word, alone or followed by a colon and what is used: `lend:301`. */
  verb: string;
  /** Whether the unit might do it, going only by what everyone can see. Its activation stays open while it might. */
  open(content: Content, board: Board, unit: Unit): boolean;
  /** The actions to offer, given its hand. */
  actions(content: Content, board: Board, unit: Unit, cards: readonly number[]): string[];
  /** `unit` stands where the answer's moves leave it. */
  refusal(content: Content, view: View, unit: Unit, answer: MoveAnswer): Refusal | null;
  perform(umpire: Umpire, unit: Unit, answer: MoveAnswer): void;
}

export function verbOf(action: string): string {
  return action.split(':', 1)[0]!;
}

/** What an action uses: the `301` of `lend:301`. */
export function objectOf({ action }: Pick<MoveAnswer, 'action'>): string {
  return action!.slice(action!.indexOf(':') + 1);
}
