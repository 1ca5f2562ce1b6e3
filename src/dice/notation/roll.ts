import { sum } from '../chance.ts';
import type { FaceSupply, RolledDie, RolledPool } from '../rolled.ts';
import { badCount, REFUSALS, refuse } from './messages.ts';
import {
  explodes,
  holds,
  isRerolled,
  meets,
  MOST_DICE,
  scoreOf,
  type Expression,
  type Pool,
  type Selection,
} from './syntax.ts';

export interface Rolling {
  supply: FaceSupply;
  depth: number;
  /** Filled as each pool is rolled. */
  pools: RolledPool[];
}

const newDie = (): RolledDie => ({ throws: [], value: 0, use: 'added' });
const showing = ({ throws }: RolledDie): number => throws.at(-1)!.face;

/** Throws dice together, and then together those that are re-rolled, as a player would. */
function throwTogether(pool: Pool, dice: readonly RolledDie[], supply: FaceSupply): void {
  const { kind, faces } = pool.die;
  for (let inHand = dice, round = 0; inHand.length > 0; round++) {
    for (const { throws } of inHand) {
      throws.push({ face: supply.next(kind === 'numbered' ? faces.length : faces), fate: 'stands' });
    }
    inHand = round > 0 && pool.reroll?.once ? [] : inHand.filter((die) => isRerolled(pool, showing(die)));
    for (const { throws } of inHand) throws.at(-1)!.fate = 'rerolled';
  }
  for (const die of dice) die.value += showing(die);
}

/** Each first die, followed by the extra dice that it led to. */
function throwChains(pool: Pool, count: number, { supply, depth }: Rolling): RolledDie[] {
  const chains = Array.from({ length: count }, () => [newDie()]);
  for (let live = chains, extras = 0; live.length > 0; extras++) {
    throwTogether(
      pool,
      live.map((chain) => chain.at(-1)!),
      supply,
    );
    live = live.filter((chain) => explodes(pool, showing(chain.at(-1)!)));
    for (const chain of live) chain.at(-1)!.throws.at(-1)!.fate = extras === depth ? 'cutShort' : 'exploded';
    if (extras === depth) break;
    if (!pool.explode?.compound) for (const chain of live) chain.push(newDie());
  }
  return chains.flat();
}

/** How many dice a pool of this size drops at each end. */
function droppedOf(selection: Selection | undefined, dice: number): { highest: number; lowest: number } {
  const { action, highest, lowest } = selection ?? { action: 'drop' };
  if (action === 'drop') {
    const top = Math.min(dice, highest ?? 0);
    return { highest: top, lowest: Math.min(dice - top, lowest ?? 0) };
  }
  return { highest: Math.max(0, dice - (lowest ?? dice)), lowest: Math.max(0, dice - (highest ?? dice)) };
}

function rollPool(pool: Pool, rolling: Rolling): number {
  const count = roll(pool.count, rolling);
  if (count < 0 || count > MOST_DICE) refuse(badCount(count), pool.column);
  const dice = throwChains(pool, count, rolling);
  const { highest, lowest } = droppedOf(pool.selection, dice.length);
  const kept = dice.toSorted((a, b) => b.value - a.value).slice(highest, dice.length - lowest);
  for (const die of dice) die.use = 'dropped';
  for (const die of kept)
    die.use = !pool.success ? 'added' : meets(die.value, pool.success) ? 'success' : 'failure';
  const value = sum(kept.map((die) => scoreOf(pool, die.value)));
  rolling.pools.push({ notation: pool.notation, dice, value });
  return value;
}

/** Rolls an expression's pools from left to right. */
export function roll(expression: Expression, rolling: Rolling): number {
  if (expression.kind === 'number') return expression.value;
  if (expression.kind === 'pool') return rollPool(expression, rolling);
  if (expression.kind === 'negation') return 0 - roll(expression.operand, rolling);
  const left = roll(expression.left, rolling);
  const right = roll(expression.right, rolling);
  if (expression.kind === 'comparison') return Number(holds(expression.comparison, left, right));
  const { operator, column } = expression;
  const value = operator === '+' ? left + right : operator === '-' ? left - right : left * right || 0;
  return Number.isSafeInteger(value) ? value : refuse(REFUSALS.largeResult, column);
}
