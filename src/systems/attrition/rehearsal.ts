import type { Chance } from '../../dice/chance.ts';
import { FaceReader } from '../../dice/sample.ts';
import type { AnswerTo, Option, PickOne, RuleQuestion } from '../../engine/questions.ts';
import type { Content } from './pack/content.ts';
import type { Party } from './hands.ts';
import {
  colouredCards,
  findUnit,
  type Board,
  type State,
  type Umpire,
  type Unit,
  type View,
} from './state.ts';

/** The policy of a preview: either side picks the card with the most morale icons, and the fullest hand pays for a win. */
export function mostMorale(content: Content, board: Board, { of, options }: PickOne): Option {
  const worth = (option: Option): number => {
    if (of === 'card') return content.cards[option as number]!.morale;
    return of === 'piece' ? colouredCards(findUnit(board, option as string)!) : 0;
  };
  return options.reduce((best, option) => (worth(option) > worth(best) ? option : best));
}

/** For a moment whose result no draw changes. */
const FIRST_CARDS: Chance = new FaceReader({ faces: () => [], pick: () => 0 });

function unheard(): void {}

/** Lets the rules play a moment on copies of a few units, with nobody asked and nothing told. */
export class Rehearsal implements Umpire {
  readonly heard = false;
  readonly content: Content;
  readonly state: State;
  readonly tell = unheard;
  readonly reveal = unheard;
  readonly schedule = unheard;
  readonly finish = unheard;
  private readonly dice: Chance;

  constructor(
    content: Content,
    view: Pick<View, 'board' | 'hands'>,
    cast: readonly Unit[],
    dice = FIRST_CARDS,
  ) {
    const units = cast.map((unit): Unit => ({ ...unit, seen: [...unit.seen] }));
    const commander = { hand: [], deck: [], discards: [] };
    this.content = content;
    this.dice = dice;
    // The rules replace a hand, and never change one in place.
    const hands = view.hands.slice() as number[][];
    this.state = { board: { ...view.board, units, lost: [] }, hands, commanders: [commander, commander] };
  }

  /** The party with its unit's copy, which must still be on the table. */
  party({ unit, hand, facts }: Party): Party {
    return { unit: findUnit(this.state.board, unit.id)!, hand, facts };
  }

  ask<const Q extends RuleQuestion>(question: Q): AnswerTo<Q> {
    return mostMorale(this.content, this.state.board, question as PickOne) as AnswerTo<Q>;
  }

  askAll<const Q extends RuleQuestion>(questions: readonly Q[]): AnswerTo<Q>[] {
    return questions.map((question) => this.ask(question));
  }

  chance(): Chance {
    return this.dice;
  }
}
