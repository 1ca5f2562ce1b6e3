import type { Note, Odds, Plan } from '../../../contract/presenter.ts';
import { aimBetween, chanceOf } from '../../../contract/telling/plans.ts';
import type { MoveAnswer } from '../../../engine/questions.ts';
import { distance } from '../../../field/point.ts';
import { actRefusal, isFormation, takesAll } from '../actions.ts';
import { isFar } from '../activation/bag.ts';
import { attackOf, blowOf, fatigueToDestroy, type Attack } from '../attacks.ts';
import { fatigueFrom, type Blow } from '../dice.ts';
import type { Term } from '../events.ts';
import { movedTo } from '../movement.ts';
import { failureChances } from '../odds.ts';
import { findUnit, type Board, type Unit } from '../state.ts';
import type { Phrases } from './phrases.ts';

type Explanation = Omit<Plan, 'answer'>;

/** The board as it would be after some moves. */
export function afterMoves(
  board: Board,
  unit: Unit,
  { legs }: Pick<MoveAnswer, 'legs'>,
): { board: Board; unit: Unit } {
  const moved = movedTo(unit, legs.at(-1) ?? unit);
  const active = { ...board.active!, moves: board.active!.moves + legs.length };
  return {
    unit: moved,
    board: {
      ...board,
      active,
      units: board.units.map((other) => (other.slot === unit.slot ? moved : other)),
    },
  };
}

function oddsOf({ content, words }: Phrases, board: Board, attack: Attack, blow: Blow): Odds {
  const fatal = fatigueToDestroy(content, board.units, attack);
  const chances = new Map<number, number>();
  for (const [failures, chance] of failureChances(
    board.active!.dice,
    content.settings.attackNeed,
  ).entries()) {
    const fatigue = Math.min(fatal, fatigueFrom(content.settings, blow, failures));
    chances.set(fatigue, (chances.get(fatigue) ?? 0) + chance);
  }
  const results = Array.from(chances, ([fatigue, chance]): Odds['results'][number] => {
    if (fatigue === 0) return { label: words.say('odds.misses'), chance, tone: 'even' };
    return {
      label: words.say(fatigue === fatal ? 'odds.destroys' : 'odds.fatigue', { fatigue }),
      chance,
      tone: 'good',
    };
  });
  return { results };
}

function explainAttack(
  phrases: Phrases,
  board: Board,
  unit: Unit,
  { legs, action, target }: MoveAnswer,
): Explanation {
  const { content, words } = phrases;
  const { settings } = content;
  const attack = {
    ...attackOf(board, unit, findUnit(board, target)!, board.active!.moves > 0),
    boosted: action === 'press',
  };
  const aim = attack.kind === 'shoot' && {
    aim: aimBetween(unit, attack.target),
  };
  if (action === 'hold') {
    const text = words.say('note.hold', { allowance: settings.heldAllowance, fatigue: settings.heldFatigue });
    return {
      label: words.say('plan.hold'),
      caption: words.say('plan.holdCaption'),
      notes: [{ text, rule: 'C16' }],
      ...aim,
    };
  }
  const terms: Term[] = [];
  const blow = blowOf(content, board.units, attack, terms);
  const odds = oddsOf(phrases, board, attack, blow);
  const sum = {
    dice: board.active!.dice,
    need: settings.attackNeed,
    allowance: blow.allowance,
    terms: terms.length > 1 ? phrases.terms(terms) : 'none',
  };
  return {
    label:
      action === 'press'
        ? words.say('plan.press')
        : words.say('plan.attack', { kind: attack.kind, moves: legs.length, flank: String(attack.flank) }),
    caption: words.say('plan.chance', { chance: chanceOf('good', odds) }),
    notes: [{ text: words.say('note.attack', sum), rule: 'C15' }],
    odds: () => odds,
    ...aim,
  };
}

function explain(phrases: Phrases, before: Board, mover: Unit, answer: MoveAnswer): Explanation {
  const { content, words } = phrases;
  const { legs, action, target } = answer;
  const { board, unit } = afterMoves(before, mover, answer);
  if (target !== null) return explainAttack(phrases, board, unit, answer);
  const notes: Note[] = [];
  if (legs.length > 1) notes.push({ text: words.say('note.march'), rule: 'C14' });
  if (board.command.system === 'bag' && isFar(content, board.units, unit))
    notes.push({ text: words.say('note.strays'), rule: 'C7' });
  if (isFormation(action)) {
    const whole = String(takesAll(content, unit, board.active!, action));
    return {
      label: words.say('plan.form', { formation: action, moves: legs.length }),
      caption: words.say('plan.formCaption', { whole }),
      notes,
    };
  }
  if (legs.length === 0) return { label: words.say('plan.finish'), notes };
  const length = legs.reduce((sum, leg, index) => sum + distance(legs[index - 1] ?? mover, leg), 0);
  return {
    label: words.say(length > 0 ? 'plan.move' : 'plan.turn', {
      length: phrases.length(length),
      more: String(action === null),
    }),
    notes,
  };
}

/** An answer for the active unit, with all that explains it. */
export function planOf(phrases: Phrases, board: Board, unit: Unit, answer: MoveAnswer): Plan {
  const explanation = explain(phrases, board, unit, answer);
  const refusal = actRefusal(phrases.content, board, answer);
  return refusal ? { answer, label: explanation.label, refusal, notes: [] } : { answer, ...explanation };
}
