import { Fractions, type Chanced } from '../fractions.ts';
import { tabulate, type OddsTable } from '../odds.ts';
import { certainly, mapValues, totalWeight } from '../weights.ts';
import { planComparison, planMapping, planNegation, planProduct, planRepeat, planSum } from './arithmetic.ts';
import { mapParted, partedThrowOf, planChain, throwOf, type Parted, type Planning } from './die.ts';
import { planKeeping, planKeepingExtras } from './keeping.ts';
import { badCount, refuse } from './messages.ts';
import { Budget, constant, priceOfProduct, rangeOf, ready, valuesIn, type Odds, type Plan } from './plan.ts';
import { MOST_DICE, scoreOf, type Expression, type Pool } from './syntax.ts';

function planExploding(pool: Pool, count: Plan, faces: Parted, planning: Planning): Plan {
  const { budget } = planning;
  const score = (value: number): number => scoreOf(pool, value);
  if (!pool.explode!.compound) {
    return pool.selection
      ? planKeepingExtras(pool, count, faces, planning)
      : planRepeat(count, planChain(mapParted(faces, score), planning), budget);
  }
  const die = planChain(faces, planning);
  if (pool.selection) return planKeeping(pool, count, die, budget);
  return planRepeat(count, pool.success ? planMapping(die, rangeOf([0, 1]), score, budget) : die, budget);
}

function planPool(pool: Pool, planning: Planning): Plan {
  const { budget } = planning;
  const count = plan(pool.count, planning);
  budget.column = pool.column;
  if (count.least < 0) refuse(badCount(count.least), pool.column);
  if (count.most > MOST_DICE) refuse(badCount(count.most), pool.column);

  const faces = pool.explode && partedThrowOf(pool);
  if (faces && faces.exploded.size > 0) return planExploding(pool, count, faces, planning);
  const { weights, total } = throwOf(pool);
  if (pool.selection) return planKeeping(pool, count, ready({ weights, total }), budget);
  const die = ready({
    weights: pool.success ? mapValues(weights, (face) => scoreOf(pool, face)) : weights,
    total,
  });
  return planRepeat(count, die, budget, die.size === Number(total) && die.size === valuesIn(die));
}

function plan(expression: Expression, planning: Planning): Plan {
  const { budget } = planning;
  if (expression.kind === 'number') return constant(expression.value);
  if (expression.kind === 'pool') return planPool(expression, planning);
  if (expression.kind === 'negation') return planNegation(plan(expression.operand, planning), budget);
  const left = plan(expression.left, planning);
  const right = plan(expression.right, planning);
  budget.column = expression.column;
  if (expression.kind === 'comparison') return planComparison(expression.comparison, left, right, budget);
  if (expression.operator === '*') return planProduct(left, right, budget);
  return planSum(left, expression.operator === '-' ? planNegation(right, budget) : right, budget);
}

/** The weight of no die being cut short, as a table with the one value 0. Undefined if nothing explodes. */
function planUncut(expression: Expression, planning: Planning): Plan | undefined {
  const { budget, depth } = planning;
  if (expression.kind === 'number') return undefined;
  if (expression.kind === 'negation') return planUncut(expression.operand, planning);
  if (expression.kind !== 'pool') {
    const left = planUncut(expression.left, planning);
    const right = planUncut(expression.right, planning);
    return left && right ? planSum(left, right, budget) : (left ?? right);
  }
  if (!expression.explode) return planUncut(expression.count, planning);
  const { exploded, total: outOf } = partedThrowOf(expression);
  const throws = BigInt(depth + 1);
  const run = (): Odds => {
    const total = outOf ** throws;
    return { weights: certainly(0, total - totalWeight(exploded) ** throws), total };
  };
  const chain = { ...constant(0), bits: (depth + 1) * Math.log2(Number(outOf)), run };
  return planRepeat(plan(expression.count, planning), chain, budget);
}

function complement({ weights, total }: Odds): Chanced {
  return new Fractions(total).of(total - totalWeight(weights));
}

/** The price of reducing a fraction and writing it out. */
function priceOfFraction(bits: number): number {
  return 1500 + 7 * priceOfProduct(bits, bits);
}

export function evaluate(
  expression: Expression,
  depth: number,
): Pick<OddsTable, 'mean' | 'outcomes' | 'cutShort'> {
  const budget = new Budget();
  const whole = plan(expression, { budget, depth, uncutOnly: false });
  budget.spend(whole.size * priceOfFraction(whole.bits));
  const uncut = planUncut(expression, { budget, depth, uncutOnly: true });
  if (uncut) budget.spend(priceOfFraction(uncut.bits));

  const { weights, total } = whole.run();
  const table = tabulate(weights, total);
  return uncut ? { ...table, cutShort: complement(uncut.run()) } : table;
}
