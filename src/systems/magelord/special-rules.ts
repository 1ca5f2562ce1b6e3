import { applies, type Facts } from '../../content/abilities.ts';
import type { Content, Modifiers } from './pack/content.ts';
import type { Term } from './events.ts';
import type { Figure, Umpire } from './state.ts';
import { FACT, type AbilityPoint } from './vocabulary.ts';

function added(modifiers: Modifiers, point: AbilityPoint, facts: Facts, terms: Term[] | undefined): number {
  let total = 0;
  for (const modifier of modifiers) {
    if (!applies(modifier, point, facts)) continue;
    total += modifier.add;
    terms?.push({ ability: modifier.ability, add: modifier.add });
  }
  return total;
}

/** M2, M6: what a figure's special rules add at a point of the rules, its own and those that powers have given it. */
export function bonus(
  content: Content,
  figure: Figure,
  point: AbilityPoint,
  facts: Facts = 0,
  terms?: Term[],
): number {
  const { modifiers, life } = content.profiles[figure.profile]!;
  if (modifiers.length === 0 && figure.charms.length === 0) return 0;
  const known = figure.life < life ? facts | FACT.wounded : facts;
  let total = added(modifiers, point, known, terms);
  for (const { rule } of figure.charms) total += added(content.rules.get(rule)!, point, known, terms);
  return total;
}

export function has(content: Content, figure: Figure, point: AbilityPoint, facts: Facts = 0): boolean {
  return bonus(content, figure, point, facts) > 0;
}

/** A figure has each special rule once, however often it is given. */
export function bears(content: Content, figure: Figure, rule: string): boolean {
  return (
    content.profiles[figure.profile]!.entry.rules.includes(rule) ||
    figure.charms.some((charm) => charm.rule === rule)
  );
}

/** Notes for the lab the special rules that changed something at a point. */
export function credit(umpire: Umpire, figure: Figure, point: AbilityPoint, facts: Facts = 0): void {
  if (!umpire.heard) return;
  const terms: Term[] = [];
  bonus(umpire.content, figure, point, facts, terms);
  for (const term of terms)
    if ('ability' in term) umpire.tell({ type: 'ability', figure: figure.id, ability: term.ability });
}
