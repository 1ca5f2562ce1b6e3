import { REFUSALS, refuse, WANTED, WARNINGS } from './messages.ts';
import type { Scanner } from './scanner.ts';
import { explodes, isRerolled, type Condition, type Die, type Modifiers, type Selection } from './syntax.ts';

function readCondition(scanner: Scanner): Condition {
  const comparison = scanner.comparison();
  return {
    comparison: comparison ?? '=',
    target: scanner.signedNumber(comparison ? WANTED.target : WANTED.condition),
  };
}

function readReroll(scanner: Scanner, modifiers: Modifiers, column: number): void {
  const once = !scanner.take('r');
  if (once) scanner.take('o');
  const reroll = (modifiers.reroll ??= { once, conditions: [], column });
  if (reroll.once !== once) refuse(REFUSALS.twice, column);
  reroll.conditions.push(readCondition(scanner));
}

function readExplosion(scanner: Scanner, modifiers: Modifiers, column: number, die: Die): void {
  if (modifiers.explode) refuse(REFUSALS.twice, column);
  const compound = scanner.take('!');
  const looksUnequal = !compound && scanner.sees('=');
  // In `d6!!!=2`, the third mark is one explosion too many, and no comparison.
  const comparison = scanner.sees('!') ? undefined : scanner.comparison();
  // A bare face has no sign: `d6!-1` subtracts.
  const target = comparison
    ? scanner.signedNumber(WANTED.target)
    : (scanner.number() ?? Math.max(...die.faces));
  if (looksUnequal) scanner.warnings.push(WARNINGS.notUnequal(target));
  modifiers.explode = { compound, condition: { comparison: comparison ?? '=', target }, column };
}

function readSelection(
  scanner: Scanner,
  modifiers: Modifiers,
  column: number,
  action: Selection['action'],
): void {
  const end = !scanner.take('h') && scanner.take('l') ? 'lowest' : 'highest';
  const earlier = modifiers.selection;
  if (earlier && (action === 'keep' || earlier.action === 'keep' || end in earlier))
    refuse(REFUSALS.twice, column);
  modifiers.selection = { ...earlier, action, [end]: scanner.number() ?? 1 };
}

function checkThatItStops(modifiers: Modifiers, { faces }: Die): void {
  const { reroll, explode } = modifiers;
  const standing = reroll && !reroll.once ? faces.filter((face) => !isRerolled(modifiers, face)) : faces;
  if (reroll && standing.length === 0) refuse(REFUSALS.endlessRerolls, reroll.column);
  if (explode && standing.every((face) => explodes(modifiers, face))) {
    refuse(REFUSALS.endlessExplosions, explode.column);
  }
}

/** Reads what follows a die. Each kind has its own place in the result, so the order written is of no account. */
export function readModifiers(scanner: Scanner, die: Die, implied: Modifiers): Modifiers {
  const modifiers = { ...implied };
  for (;;) {
    const { column } = scanner;
    if (scanner.take('r')) readReroll(scanner, modifiers, column);
    else if (scanner.take('!')) readExplosion(scanner, modifiers, column, die);
    else if (scanner.take('k')) readSelection(scanner, modifiers, column, 'keep');
    else if ((scanner.sees('dh') || scanner.sees('dl')) && scanner.take('d')) {
      readSelection(scanner, modifiers, column, 'drop');
    } else if (scanner.take('cs')) {
      if (modifiers.success) refuse(REFUSALS.twice, column);
      modifiers.success = readCondition(scanner);
    } else break;
  }
  if (modifiers.reroll ?? modifiers.explode) checkThatItStops(modifiers, die);
  return modifiers;
}
