import { endsOf } from '../../engine/questions.ts';
import { isUse, verbOf } from './actions.ts';
import { moveQuestion } from './activation.ts';
import { resolveVolley } from './attacks.ts';
import type { Content } from './pack/content.ts';
import { testMental } from './control.ts';
import { move } from './movement.ts';
import { aimed, attacksFor, openingFor, optionsFor, RULE_OF_OCCASION, type Opening } from './openings.ts';
import { prepareArms } from './preparing.ts';
import { sees } from './sight.ts';
import { headOf, unitAt, unitOf, type Reaction, type Umpire, type Unit } from './state.ts';
import { volleyOf } from './volleys.ts';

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
  board.reacted.push(unit.slot);
  if (action !== 'dodge') umpire.tell({ type: 'reacts', unit: unit.id, target: opening.target.id, occasion });
  if ((occasion === 'barrage' || occasion === 'covering') && !testMental(umpire, unit, 'alertTest')) {
    for (const figure of unit.figures) figure.alert = false;
    return;
  }
  board.reactions.push({ slot: unit.slot, action, target: target.slot, occasion });
}

/** F12: the units that could only move, and are not under attack, share one question. */
function stir(umpire: Umpire, openings: readonly Opening[]): void {
  const { content, state: board } = umpire;
  const { unit, target } = openings[0]!;
  const picked = umpire.ask({
    kind: 'one',
    of: 'piece',
    key: 'stir',
    side: content.sides[unit.seat]!,
    rule: 'F12',
    about: { enemy: content.profiles[target.slot]!.name },
    options: openings.flatMap((opening) => opening.unit.figures.map(({ id }) => id)),
    pass: true,
    routine: true,
  });
  const chosen = openings.find((opening) => opening.unit === unitOf(board, picked));
  board.stirred = !chosen;
  if (!chosen) return;
  board.offered.push(chosen.unit.slot);
  declare(umpire, chosen, 'dodge');
}

/** Each unit that can react says whether it will, and then the reactions are resolved. */
export function react(umpire: Umpire, { moved }: { moved: boolean }): void {
  const { content, state: board } = umpire;
  const bystanders: Opening[] = [];
  for (const unit of board.units) {
    const opening = !board.offered.includes(unit.slot) && openingFor(content, board, unit);
    const options = opening ? optionsFor(content, board, opening, moved) : [];
    if (!opening || options.length === 0) continue;
    if (options[0] === 'dodge' && unit.slot !== board.order!.target) {
      bystanders.push(opening);
      continue;
    }
    const action = ask(umpire, opening, options);
    board.offered.push(unit.slot);
    if (action !== null) declare(umpire, opening, action);
    umpire.schedule({ name: 'react', moved });
    return;
  }
  if (bystanders.length > 0 && !board.stirred) {
    stir(umpire, bystanders);
    umpire.schedule({ name: 'react', moved });
  } else if (board.reactions.length > 0) umpire.schedule({ name: 'resolve' });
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
