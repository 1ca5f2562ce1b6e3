import { endsOf } from '../../engine/questions.ts';
import { isUse, teamings, verbOf } from './actions.ts';
import { moveQuestion } from './activation.ts';
import { resolveVolley } from './attacks.ts';
import type { Content } from './content.ts';
import { testMental } from './control.ts';
import { sees } from './ground.ts';
import { afterMove, isLocked, move } from './movement.ts';
import { prepareArms, preparersOf } from './preparing.ts';
import {
  headOf,
  kitOf,
  unitAt,
  type Board,
  type Occasion,
  type Reaction,
  type Umpire,
  type Unit,
} from './state.ts';
import { ableOf, volleyOf } from './volleys.ts';

const USES = ['cast', 'shoot', 'fight'] as const;

/** A chance to react. */
export interface Opening {
  unit: Unit;
  target: Unit;
  occasion: Occasion;
}

export const RULE_OF_OCCASION: Readonly<Record<Occasion, string>> = {
  defence: 'F6',
  barrage: 'F8',
  covering: 'F8',
  overwatch: 'F12',
};

/** F6, F8, F12: what the order in hand lets a unit react to. */
export function openingFor(content: Content, board: Board, unit: Unit): Opening | undefined {
  const active = unitAt(board, board.active);
  if (!active || !board.order || unit === active) return undefined;
  if (content.settings.edition === 3) {
    const watching = unit.seat !== active.seat && unit.figures.some(({ reserve }) => reserve > 0);
    return watching ? { unit, target: active, occasion: 'overwatch' } : undefined;
  }
  const attacked = unitAt(board, board.order.target);
  if (!attacked || attacked.seat === active.seat || unit.figures.every(({ reserved }) => reserved === 0))
    return undefined;
  if (unit === attacked) return { unit, target: active, occasion: 'defence' };
  return unit.seat === active.seat
    ? { unit, target: attacked, occasion: 'covering' }
    : { unit, target: active, occasion: 'barrage' };
}

/** The attacks and powers that a unit could answer with. A link is cast on the friend that is in the fight. */
function attacksFor(content: Content, board: Board, opening: Opening): string[] {
  const actions: string[] = [];
  for (const action of USES) {
    const { unit, target, occasion } = aimed(content, board, opening, action);
    const able = ableOf(content, board, { unit, action, target, occasion });
    if (able.length > 0)
      actions.push(
        ...teamings(content.settings, action, Math.max(1, able.filter(({ arm }) => !arm.alone).length)),
      );
  }
  return actions;
}

/** The opening, with the target that suits an action. */
export function aimed(content: Content, board: Board, opening: Opening, action: string): Opening {
  const { unit, occasion } = opening;
  if (action !== 'cast' || kitOf(content, headOf(unit)).power?.effect !== 'link') return opening;
  const friend = unitAt(board, occasion === 'covering' ? board.active : (board.order?.target ?? null));
  return friend && friend !== unit && friend.seat === unit.seat ? { ...opening, target: friend } : opening;
}

/**
 * A unit is asked once. In edition 2 that is before the move, unless it can do nothing until the move is made.
 * In edition 3 it is after the move, unless the move would take away its shot.
 */
function optionsFor(content: Content, board: Board, opening: Opening, moved: boolean): string[] {
  const { unit, target } = opening;
  const attacks = attacksFor(content, board, opening);
  if (content.settings.edition === 2) return attacks;
  if (!moved) {
    if (attacks.length === 0) return attacks;
    const [later, mover] = afterMove(content, board, target, board.order!.places);
    if (ableOf(content, later, { ...opening, target: mover, action: 'shoot' }).length > 0) return [];
  }
  if (preparersOf(content, unit, 'charge', true).length > 0) attacks.push('charge');
  if (unit.figures.some((figure) => figure.reserve > 0 && !isLocked(content, board, figure)))
    attacks.push('dodge');
  return attacks;
}

/** The enemy units that could attack the active one, before or after its move, if it attacks this target or none. */
export function mayReactTo(content: Content, before: Board, after: Board, target: Unit | undefined): Unit[] {
  const order = { action: 'hold', aim: null, target: target?.slot ?? null, places: [], charge: false };
  return before.units.filter((unit) =>
    [before, after].some((board) => {
      const opening = openingFor(content, { ...board, order }, unit);
      return (
        opening &&
        opening.occasion !== 'covering' &&
        attacksFor(content, { ...board, order }, opening).length > 0
      );
    }),
  );
}

function ask(umpire: Umpire, { unit, target, occasion }: Opening, options: string[]): string | null {
  const { content, state: board } = umpire;
  const { profiles, sides } = content;
  const friend = profiles[occasion === 'covering' ? board.active! : (board.order!.target ?? unit.slot)]!.name;
  const verb = verbOf(board.order!.action);
  return umpire.ask({
    kind: 'one',
    of: 'word',
    key: 'react',
    side: sides[unit.seat]!,
    rule: RULE_OF_OCCASION[occasion],
    piece: headOf(unit).id,
    about: {
      unit: profiles[unit.slot]!.name,
      enemy: profiles[target.slot]!.name,
      enemySlot: target.slot,
      friend,
      occasion,
      deed: isUse(verb) && target.slot === board.active ? verb : 'other',
    },
    options,
    pass: true,
    routine: true,
    tempting: options[0] !== 'dodge',
  });
}

/** F8: on a failure the alert is lost, and the reserved attack is kept. A unit defends itself without a test. */
function declare(umpire: Umpire, opening: Opening, action: string): void {
  const { content, state: board } = umpire;
  const { unit, target, occasion } = aimed(content, board, opening, action);
  umpire.tell({ type: 'reacts', unit: unit.id, target: opening.target.id, occasion });
  if ((occasion === 'barrage' || occasion === 'covering') && !testMental(umpire, unit, 'alertTest')) {
    for (const figure of unit.figures) figure.alert = false;
    return;
  }
  board.reactions.push({ slot: unit.slot, action, target: target.slot, occasion });
}

/** Each unit that can react says whether it will, and then the reactions are resolved. */
export function react(umpire: Umpire, { moved }: { moved: boolean }): void {
  const { content, state: board } = umpire;
  for (const unit of board.units) {
    const opening = !board.offered.includes(unit.slot) && openingFor(content, board, unit);
    const options = opening ? optionsFor(content, board, opening, moved) : [];
    if (!opening || options.length === 0) continue;
    const action = ask(umpire, opening, options);
    board.offered.push(unit.slot);
    if (action !== null) declare(umpire, opening, action);
    umpire.schedule({ name: 'react', moved });
    return;
  }
  if (board.reactions.length > 0) umpire.schedule({ name: 'resolve' });
}

/** F4: powers resolve before attacks. */
function rankOf({ settings }: Content, { action, occasion }: Reaction): number {
  if (action === 'cast') return 0;
  return (occasion === 'covering') === settings.coverFirst ? 1 : 2;
}

function answerWith(umpire: Umpire, unit: Unit, { action, target: slot, occasion }: Reaction): void {
  const { content, state: board } = umpire;
  const target = unitAt(board, slot);
  if (!target) return;
  const intent = { unit, action, target, occasion };
  const attacks = volleyOf(content, board, intent);
  if (attacks.length > 0) resolveVolley(umpire, intent, attacks);
  else {
    const hidden = !target.figures.every((figure) => sees(content, board, headOf(unit), figure));
    umpire.tell({ type: 'foiled', unit: unit.id, why: hidden ? 'sight' : 'target' });
  }
}

/** Resolves the first of the declared reactions. One that can no longer be made costs nothing. */
export function resolve(umpire: Umpire): void {
  const { content, state: board } = umpire;
  if (board.reactions.length === 0) return;
  const reaction = board.reactions.reduce((first, next) =>
    rankOf(content, next) < rankOf(content, first) ? next : first,
  );
  const unit = unitAt(board, reaction.slot);
  if (unit && reaction.action === 'dodge') {
    const about = { unit: content.profiles[unit.slot]!.name };
    const answer = umpire.ask({
      ...moveQuestion(content, board, unit, 'dodge'),
      key: 'dodge',
      rule: 'F12',
      actions: ['dodge'],
      about,
    });
    move(umpire, unit, endsOf(headOf(unit).id, answer), true);
  } else if (unit && reaction.action === 'charge') prepareArms(umpire, unit, 'charge', true);
  else if (unit) answerWith(umpire, unit, reaction);
  board.reactions.splice(board.reactions.indexOf(reaction), 1);
  if (board.reactions.length > 0) umpire.schedule({ name: 'resolve' });
  if (content.settings.counterReactions && content.settings.edition === 3)
    umpire.schedule({ name: 'riposte', slot: reaction.slot });
}

/** F12: under a house rule, a unit that has reacted may be fired on by those that have not yet had their chance. */
export function riposte(umpire: Umpire, { slot }: { slot: number }): void {
  const { content, state: board } = umpire;
  const target = unitAt(board, slot);
  for (const unit of board.units) {
    if (!target || unit.seat === target.seat || board.offered.includes(unit.slot)) continue;
    const opening = { unit, target, occasion: 'overwatch' } as const;
    const options = attacksFor(content, board, opening);
    if (options.length === 0) continue;
    const action = ask(umpire, opening, options);
    board.offered.push(unit.slot);
    if (action !== null) declare(umpire, opening, action);
    umpire.schedule({ name: 'resolve' });
    umpire.schedule({ name: 'riposte', slot });
    return;
  }
}
