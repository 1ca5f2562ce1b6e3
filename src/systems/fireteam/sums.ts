import { applies, type Facts } from '../../content/abilities.ts';
import type { Cover } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { mentalOf } from './control.ts';
import type { Cause, Term } from './events.ts';
import type { Arm, Kind } from './kinds.ts';
import { bounded, type Pool } from './pools.ts';
import { coverFrom } from './sight.ts';
import type { Figure } from './state.ts';
import { FACT, type AbilityPoint } from './vocabulary.ts';
import type { Hand, Intent } from './volleys.ts';

/** F1: pools add. Each part is itemised, if anyone will read it. */
class Sum {
  private dice = 0;
  private keep = 0;
  private readonly terms: Term[] | undefined;

  constructor(terms: Term[] | undefined) {
    this.terms = terms;
  }

  add(cause: Cause, { dice, keep }: Pool, times = 1): this {
    if (times === 0 || dice === 0) return this;
    this.dice += dice * times;
    this.keep += keep * times;
    this.terms?.push({ cause, dice: dice * times, keep: keep * times + 0 });
    return this;
  }

  abilities({ modifiers }: Kind, rolled: AbilityPoint, kept: AbilityPoint, facts: Facts): this {
    for (const modifier of modifiers) {
      if (!applies(modifier, rolled, facts) && !applies(modifier, kept, facts)) continue;
      const keep = modifier.at === kept ? modifier.add : 0;
      this.dice += modifier.add;
      this.keep += keep;
      this.terms?.push({ ability: modifier.ability, dice: modifier.add, keep });
    }
    return this;
  }

  cover({ bonuses }: Content, cover: Cover): this {
    return cover === 'none'
      ? this
      : this.add(cover, cover === 'light' ? bonuses.lightCover : bonuses.heavyCover);
  }

  pool(): Pool {
    return bounded(this.dice, this.keep);
  }
}

/** F2: cover counts only at range. */
export function coverAgainst(content: Content, { figure, arm }: Hand, target: Figure): Cover {
  return arm.use === 'fight' ? 'none' : coverFrom(content, target, figure);
}

export function factsOf(
  arm: Arm,
  cover: Cover,
  { charge, occasion }: Pick<Intent, 'charge' | 'occasion'>,
): Facts {
  const manner = arm.use !== 'fight' ? FACT.shooting : charge ? FACT.melee | FACT.charging : FACT.melee;
  return manner | (occasion ? FACT.reacting : 0) | (cover === 'none' ? 0 : FACT.inCover);
}

/** F2, F4, F13. */
export function attackPool(
  content: Content,
  { figure, arm }: Hand,
  supporters: number,
  facts: Facts,
  terms?: Term[],
): Pool {
  const { bonuses, kinds } = content;
  return new Sum(terms)
    .add('weapon', arm.attack)
    .add('support', bonuses.supportBonus, supporters)
    .add('charge', bonuses.chargeBonus, facts & FACT.charging ? 1 : 0)
    .add('unready', bonuses.unreadyPenalty, arm.use === 'cast' ? 0 : Math.min(0, figure.readied - arm.bulk))
    .abilities(kinds[figure.slot]!, 'attackDice', 'attack', facts)
    .pool();
}

/** F2. */
export function defencePool(
  content: Content,
  target: Figure,
  cover: Cover,
  facts: Facts,
  terms?: Term[],
): Pool {
  const kind = content.kinds[target.slot]!;
  return new Sum(terms)
    .add('defence', kind.defence)
    .cover(content, cover)
    .abilities(kind, 'defenceDice', 'defence', facts)
    .pool();
}

/** F14: what a figure resists suppression with. */
export function steadinessPool(content: Content, target: Figure, cover: Cover): Pool {
  return new Sum(undefined).add('defence', mentalOf(content, target)).cover(content, cover).pool();
}
