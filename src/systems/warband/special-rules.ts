import { applies, totalAt, type Facts } from '../../content/abilities.ts';
import { profileOf, type Content, type Modifiers } from './pack/content.ts';
import type { Board, Figure, Umpire } from './state.ts';
import { FACT, type AbilityPoint } from './vocabulary.ts';

const NONE: Modifiers = [];

/** W10, W16: the ids of a figure's special rules, with those that spells have given or taken away. */
export function rulesOf(content: Content, figure: Figure): string[] {
  const rules = new Set(profileOf(content, figure).entry.rules);
  for (const { given, removed } of figure.enchantments) {
    for (const rule of given) rules.add(rule);
    for (const rule of removed) rules.delete(rule);
  }
  return [...rules];
}

export function modifiersIn(content: Content, rules: readonly string[]): Modifiers {
  let modifiers = NONE;
  for (const rule of rules) modifiers = modifiers.concat(content.rules.get(rule)!);
  return modifiers;
}

export function modifiersOf(content: Content, figure: Figure): Modifiers {
  for (const { given, removed } of figure.enchantments) {
    if (given.length + removed.length > 0) return modifiersIn(content, rulesOf(content, figure));
  }
  return profileOf(content, figure).modifiers;
}

export function weatherModifiers(content: Content, board: Board): Modifiers {
  return board.weather === null ? NONE : content.weather.get(board.weather)!;
}

/** The conditions that hold of a figure whatever it is doing. */
export function ownFacts(content: Content, figure: Figure): Facts {
  return profileOf(content, figure).living ? FACT.living : 0;
}

/** What a figure's special rules and the weather add at a point. */
export function bonusAt(
  content: Content,
  board: Board,
  figure: Figure,
  point: AbilityPoint,
  facts: Facts = 0,
): number {
  const all = facts | ownFacts(content, figure);
  return (
    totalAt(modifiersOf(content, figure), point, all) + totalAt(weatherModifiers(content, board), point, all)
  );
}

export function has(
  content: Content,
  board: Board,
  figure: Figure,
  point: AbilityPoint,
  facts: Facts = 0,
): boolean {
  return bonusAt(content, board, figure, point, facts) > 0;
}

/** Logs the special rules that have just mattered at a point: a figure's own, or those that its spell carries. */
export function noteRules(
  umpire: Umpire,
  figure: Figure,
  point: AbilityPoint,
  facts: Facts = 0,
  carried?: Modifiers,
): void {
  if (!umpire.heard) return;
  const all = facts | ownFacts(umpire.content, figure);
  for (const modifier of carried ?? modifiersOf(umpire.content, figure)) {
    if (applies(modifier, point, all))
      umpire.tell({
        type: 'ability',
        figure: figure.id,
        ability: modifier.ability,
        point,
        add: modifier.add,
      });
  }
}
