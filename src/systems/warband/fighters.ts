import { applies, type Facts } from '../../content/abilities.ts';
import type { Content, Modifiers } from './pack/content.ts';
import { NEVER, type Fighter } from './dice.ts';
import type { Reason, Term } from './events.ts';
import { combatOf } from './quality.ts';
import { modifiersOf, ownFacts, weatherModifiers } from './special-rules.ts';
import { helpless, type Board, type Figure } from './state.ts';

/** A fighter, with what the rules need once the dice have spoken. */
export interface Contender extends Fighter {
  /** The special rules that it fights with, and the conditions that hold for them. */
  modifiers: Modifiers;
  facts: Facts;
  /** Where its arithmetic is written down, if anyone will read it. */
  terms: Term[] | undefined;
}

/** The attacker, then the defender. */
export type Sides = [Contender, Contender];
export type Terms = [Term[], Term[]];

type Scored = 'melee' | 'shooting' | 'defence';

export function termsIfHeard({ heard }: { heard: boolean }): Terms | undefined {
  return heard ? [[], []] : undefined;
}

export function modify(contender: Contender, reason: Reason, add: number): void {
  if (add === 0) return;
  contender.score += add;
  contender.terms?.push({ reason, add });
}

function take(
  contender: Contender,
  modifiers: Modifiers,
  point: Scored,
  reason: 'ability' | 'weather',
): void {
  for (const modifier of modifiers) {
    const { at, add } = modifier;
    if (!applies(modifier, at, contender.facts)) continue;
    if (at === point) {
      contender.score += add;
      contender.terms?.push({ reason, id: modifier.ability, add });
    } else if (at === 'armour') contender.armour += add;
    else if (at === 'slays') contender.slays = add > 0;
    else if (at === 'savage') contender.savage = add > 0;
    else if (at === 'drains') contender.drains = add > 0;
  }
}

/** A figure with its Combat and its special rules; or, for an attack spell, with the spell's in their place. */
export function contenderOf(
  content: Content,
  board: Board,
  figure: Figure,
  point: Scored,
  facts: Facts,
  terms: Term[] | undefined,
  spell?: { combat: number; modifiers: Modifiers },
): Contender {
  const score = spell ? spell.combat : combatOf(content, figure);
  const modifiers = spell ? spell.modifiers : modifiersOf(content, figure);
  const contender: Contender = {
    score,
    armour: 0,
    helpless: helpless(figure),
    strikesOn: 1,
    slays: false,
    savage: false,
    drains: false,
    modifiers,
    facts: facts | ownFacts(content, figure),
    terms,
  };
  // W6, W7, W11: the fallen strike back on a six, the transfixed never, and nobody harms a shooter.
  if (figure.fallen) contender.strikesOn = content.settings.fallenStrikes;
  if (figure.transfixed || point === 'defence') contender.strikesOn = NEVER;
  terms?.push({ reason: spell ? 'power' : 'combat', add: score });
  take(contender, modifiers, point, 'ability');
  take(contender, weatherModifiers(content, board), point, 'weather');
  return contender;
}
