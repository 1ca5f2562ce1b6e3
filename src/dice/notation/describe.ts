import { inEveryLanguage, type Text } from '../../text/language.ts';
import { PHRASES, type End, type Phrases } from './phrases.ts';
import type { Condition, Expression, Pool } from './syntax.ts';

const ENDS: readonly End[] = ['highest', 'lowest'];

/** The modifiers in the order that they apply. */
function clausesOf({ reroll, explode, selection }: Pool, depth: number, phrases: Phrases): string[] {
  const clauses: string[] = [];
  if (reroll) {
    const faces = reroll.conditions.map((condition) => facesOf(condition, phrases));
    clauses.push(phrases.reroll(faces.join(` ${phrases.or} `), reroll.once));
  }
  if (explode) {
    clauses.push(
      phrases.explode(facesOf(explode.condition, phrases), explode.compound, depth, Boolean(reroll)),
    );
  }
  if (selection) {
    const ends = ENDS.filter((end) => end in selection).map((end) => phrases.end(end, selection[end]!));
    clauses.push(`${phrases[selection.action]} ${ends.join(` ${phrases.and} `)}`);
  }
  return clauses;
}

function facesOf({ comparison, target }: Condition, phrases: Phrases): string {
  return phrases.faces[comparison](target);
}

function restatePool(pool: Pool, depth: number, phrases: Phrases): string {
  const { count, die, success } = pool;
  const clauses = clausesOf(pool, depth, phrases);
  const dice =
    count.kind === 'number'
      ? phrases.dice(count.value, die)
      : phrases.asMany(phrases.dice(undefined, die), `(${restate(count, depth, phrases)})`);
  const rolled = [dice, ...clauses].join(', ');
  const isOneDie = count.kind === 'number' && count.value === 1;
  const isSimple = count.kind === 'number' && !isOneDie && clauses.length === 0;
  if (success) return phrases.successes(rolled, facesOf(success, phrases), isSimple);
  return isOneDie && !pool.explode ? rolled : phrases.total(rolled);
}

/** How tightly a part holds together in words. A looser part needs brackets inside a tighter one. */
function bindingOf(expression: Expression): number {
  switch (expression.kind) {
    case 'comparison':
      return 0;
    case 'arithmetic':
      return expression.operator === '*' ? 2 : 1;
    case 'pool':
      return (expression.reroll ?? expression.explode ?? expression.selection ?? expression.success) ? 0 : 3;
    default:
      return 3;
  }
}

function restate(expression: Expression, depth: number, phrases: Phrases): string {
  const part = (inner: Expression, binding: number): string => {
    const words = restate(inner, depth, phrases);
    return bindingOf(inner) < binding ? `(${words})` : words;
  };
  switch (expression.kind) {
    case 'number':
      return String(expression.value);
    case 'pool':
      return restatePool(expression, depth, phrases);
    case 'negation':
      return `${phrases.negation} ${part(expression.operand, 3)}`;
    case 'arithmetic': {
      const { left, operator, right } = expression;
      const binding = bindingOf(expression);
      return `${part(left, binding)} ${phrases.operators[operator]} ${part(right, binding + 1)}`;
    }
    case 'comparison': {
      const { left, comparison, right } = expression;
      return phrases.test(`${part(left, 1)} ${phrases.relations[comparison]} ${part(right, 1)}`);
    }
  }
}

/** An expression in plain words. */
export function describe(expression: Expression, depth: number): Text {
  return inEveryLanguage((language) => restate(expression, depth, PHRASES[language]));
}
