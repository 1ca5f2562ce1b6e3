import { cure, inPlay, knockDown, poison } from '../losses.ts';
import type { Figure, Umpire } from '../state.ts';
import { aboutSpell, type Invocation } from './invocation.ts';
import { blankEnchantment, lay, lift } from './lasting.ts';
import type { Enchantment, SpellEffect, Verb } from './spell.ts';
import { effectsAt } from './targets.ts';

/** W11: it cannot act, strike back or engage, and dies if beaten or made to flee. */
function transfix(umpire: Umpire, target: Figure): void {
  target.transfixed = true;
  umpire.tell({ type: 'transfixed', figure: target.id });
}

function dispel(umpire: Umpire, target: Figure): void {
  lift(umpire, target, ({ side }) => side !== target.side);
}

/** The effects of a buff or a debuff that happen once. The others last as long as the spell. */
const AT_ONCE: Partial<Record<Verb, (umpire: Umpire, target: Figure) => void>> = {
  transfix,
  knockDown,
  poison,
  cure,
  dispel,
};

/** W19: one choice for all the targets. */
function askWhichRule(umpire: Umpire, { caster, spell, power }: Invocation, options: string[]): string {
  const { side, id: piece } = caster;
  const about = aboutSpell(spell, power);
  return umpire.ask({
    kind: 'one',
    key: 'offer',
    side,
    piece,
    rule: 'W19',
    routine: true,
    of: 'word',
    options,
    about,
  });
}

function enchantmentOf(umpire: Umpire, invocation: Invocation, effects: readonly SpellEffect[]): Enchantment {
  const enchantment = blankEnchantment(invocation);
  for (const { do: verb, by, rules } of effects) {
    if (verb === 'quality' || verb === 'combat' || verb === 'move') enchantment[verb] += by;
    else if (verb === 'give') enchantment.given.push(...rules);
    else if (verb === 'offer') enchantment.given.push(askWhichRule(umpire, invocation, rules));
    else if (verb === 'remove') enchantment.removed.push(...rules);
  }
  return enchantment;
}

/** W16: a buff or a debuff takes hold. */
export function enchant(
  umpire: Umpire,
  invocation: Invocation,
  targets: readonly Figure[],
  strength: number,
): void {
  const effects = effectsAt(invocation.spell, strength);
  const lasts = invocation.spell.once || effects.some((effect) => !AT_ONCE[effect.do]);
  const enchantment = lasts ? enchantmentOf(umpire, invocation, effects) : null;
  for (const target of targets) {
    for (const effect of effects) if (inPlay(umpire, target)) AT_ONCE[effect.do]?.(umpire, target);
    if (enchantment && inPlay(umpire, target))
      lay(umpire, target, {
        ...enchantment,
        given: enchantment.given.slice(),
        removed: enchantment.removed.slice(),
      });
  }
}
