import type { Text } from '../../text/language.ts';
import { badCount, REFUSALS, refuse, WANTED, WARNINGS } from './messages.ts';
import { readModifiers } from './modifiers.ts';
import { Scanner } from './scanner.ts';
import {
  DEEPEST_NESTING,
  explodes,
  MOST_DICE,
  MOST_FACES,
  type Comparison,
  type Die,
  type Expression,
  type Modifiers,
  type Pool,
} from './syntax.ts';

// comparison = sum [sign sum]
// sum        = product {("+" | "-") product}
// product    = factor {"*" factor}
// factor     = ("-" | "+") factor | amount | [amount] "d" die modifiers | amount "k" number modifiers
// amount     = number | "(" comparison ")"

function numbered(sides: number): Die {
  return { kind: 'numbered', faces: Array.from({ length: sides }, (_, index) => index + 1) };
}

function readDie(scanner: Scanner): Die {
  const { column } = scanner;
  if (scanner.take('%')) return numbered(100);
  if (scanner.take('f')) return { kind: 'fudge', faces: [-1, 0, 1] };
  if (scanner.take('{')) {
    const faces = [scanner.signedNumber(WANTED.face)];
    while (scanner.take(',')) faces.push(scanner.signedNumber(WANTED.face));
    return scanner.take('}') ? { kind: 'custom', faces } : scanner.fail(WANTED.moreFaces);
  }
  const sides = scanner.number() ?? scanner.fail(WANTED.sides);
  return sides >= 1 && sides <= MOST_FACES ? numbered(sides) : refuse(REFUSALS.faces, column);
}

function readAmount(scanner: Scanner, nesting: number): Expression | undefined {
  const { column } = scanner;
  if (!scanner.take('(')) {
    const value = scanner.number();
    return value === undefined ? undefined : { kind: 'number', column, value };
  }
  if (nesting === DEEPEST_NESTING) refuse(REFUSALS.tooDeep, column);
  const inner = readComparison(scanner, nesting + 1);
  return scanner.take(')') ? inner : scanner.fail(WANTED.closing);
}

function readFactor(scanner: Scanner, nesting: number): Expression {
  const { column, position } = scanner;
  if (scanner.take('-')) return { kind: 'negation', column, operand: readFactor(scanner, nesting) };
  if (scanner.take('+')) return readFactor(scanner, nesting);
  const amount = readAmount(scanner, nesting);
  const isBestOf = amount !== undefined && scanner.take('k');
  if (!isBestOf && !scanner.take('d')) return amount ?? scanner.fail(WANTED.term);

  const count = amount ?? { kind: 'number', column, value: 1 };
  if (count.kind === 'number' && count.value > MOST_DICE) refuse(badCount(count.value), column);
  const die = isBestOf ? numbered(6) : readDie(scanner);
  const implied: Modifiers = isBestOf
    ? { selection: { action: 'keep', highest: scanner.number() ?? scanner.fail(WANTED.kept) } }
    : {};
  const modifiers = readModifiers(scanner, die, implied);
  const notation = scanner.since(position).replaceAll('df', 'dF');
  if (modifiers.explode && !die.faces.some((face) => explodes(modifiers, face))) {
    scanner.warnings.push(WARNINGS.neverExplodes(notation));
  }
  return { kind: 'pool', column, notation, count, die, ...modifiers };
}

function readProduct(scanner: Scanner, nesting: number): Expression {
  let left = readFactor(scanner, nesting);
  for (let { column } = scanner; scanner.take('*'); { column } = scanner) {
    left = { kind: 'arithmetic', column, operator: '*', left, right: readFactor(scanner, nesting) };
  }
  return left;
}

function readSum(scanner: Scanner, nesting: number): Expression {
  let left = readProduct(scanner, nesting);
  for (;;) {
    const { column } = scanner;
    const operator = scanner.take('+') ? '+' : scanner.take('-') ? '-' : undefined;
    if (!operator) return left;
    left = { kind: 'arithmetic', column, operator, left, right: readProduct(scanner, nesting) };
  }
}

/** In Roll20, `10d6>5` counts the dice that show 5 or more. */
function warnOfCounting(scanner: Scanner, pool: Pool, comparison: Comparison, target: number): void {
  const { count, die, explode, success, notation } = pool;
  const isOneDie = count.kind === 'number' && count.value <= 1;
  const dieCanShowIt =
    target >= Math.min(...die.faces) && (explode?.compound || target <= Math.max(...die.faces));
  if (success || isOneDie || !dieCanShowIt) return;
  const spelling = (sign: string): string => `${notation}cs${sign}${target}`;
  scanner.warnings.push(
    comparison === '<' || comparison === '>'
      ? WARNINGS.strictCounting(spelling(comparison), spelling(`${comparison}=`))
      : WARNINGS.counting(spelling(comparison)),
  );
}

function readComparison(scanner: Scanner, nesting: number): Expression {
  const { position } = scanner;
  const left = readSum(scanner, nesting);
  const isBracketed = scanner.since(position).endsWith(')');
  const { column } = scanner;
  const comparison = scanner.comparison();
  if (!comparison) return left;
  const right = readSum(scanner, nesting);
  const { column: next } = scanner;
  if (scanner.comparison()) refuse(REFUSALS.chained, next);
  if (left.kind === 'pool' && !isBracketed && right.kind === 'number') {
    warnOfCounting(scanner, left, comparison, right.value);
  }
  return { kind: 'comparison', column, comparison, left, right };
}

export function parse(text: string): { expression: Expression; warnings: Text[] } {
  const scanner = new Scanner(text);
  const expression = readComparison(scanner, 0);
  return scanner.atEnd ? { expression, warnings: scanner.warnings } : scanner.fail(WANTED.operator);
}
