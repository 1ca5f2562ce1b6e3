import type { Spell } from '../pack/content.ts';
import type { Casting } from '../questions.ts';
import type { Figure } from '../state.ts';

/** A spell that is being cast. */
export interface Invocation {
  caster: Figure;
  spell: Spell;
  power: number;
}

export function aboutSpell({ name, id }: Spell, power: number): Casting {
  return { spell: name, spellId: id, power };
}
