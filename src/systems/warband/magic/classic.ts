import { idsOf } from '../../../engine/pieces.ts';
import { nameOf, spellOf, type Spell } from '../pack/content.ts';
import { findFigure, helpless, type Activation, type Figure, type Umpire } from '../state.ts';
import { cast } from './casting.ts';
import { aboutSpell } from './invocation.ts';
import { castsByAction, mostPower, payPower } from './power.ts';
import { castable, targetsOf } from './targets.ts';

/** W11: a classic caster names its spell before it rolls, from those that its full power could bring to bear. */
export function declare(umpire: Umpire, figure: Figure): Spell | null {
  const { content } = umpire;
  if (figure.spells.length === 0 || castsByAction(content, figure) || helpless(figure)) return null;
  const power = mostPower(content, figure);
  const options = figure.spells.filter((id) =>
    castable(content, umpire.state.board, figure, spellOf(content, id), power),
  );
  if (options.length === 0) return null;
  const { side, id: piece } = figure;
  const spell = umpire.ask({
    kind: 'one',
    key: 'declare',
    side,
    piece,
    rule: 'W11',
    of: 'word',
    options,
    pass: true,
    about: { figure: nameOf(content, piece) },
  });
  if (spell === null) return null;
  umpire.tell({ type: 'declares', figure: piece, spell });
  return spellOf(content, spell);
}

/** W11: successes are power, and three failures lose magic for the battle. Successes beyond its level are actions. */
export function castDeclared(
  umpire: Umpire,
  caster: Figure,
  active: Activation,
  spell: Spell,
  failures: number,
): void {
  const { content } = umpire;
  const { board } = umpire.state;
  const { side, id: piece } = caster;
  const power = Math.min(active.actions, mostPower(content, caster));
  payPower(caster, active, power);
  if (failures >= content.settings.burnOutFailures) {
    caster.spells = [];
    umpire.tell({ type: 'burnsOut', figure: piece });
  } else if (power === 0 || !castable(content, board, caster, spell, power)) {
    umpire.tell({ type: 'fizzles', figure: piece, spell: spell.id });
  } else {
    const options = idsOf(targetsOf(content, board, caster, spell, power));
    const about = aboutSpell(spell, power);
    const target =
      options.length === 0
        ? null
        : umpire.ask({ kind: 'one', key: 'target', side, piece, rule: 'W11', of: 'piece', options, about });
    cast(umpire, caster, spell, power, findFigure(board, target), 0);
  }
}
