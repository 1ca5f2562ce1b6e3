import { Memo } from '../../../bots/memo.ts';
import { costOf } from '../bands.ts';
import type { Content, Profile, Spell } from '../pack/content.ts';
import type { SpellEffect } from '../magic/spell.ts';
import type { FigureEntry } from '../pack/schema.ts';

const MEMO_BITS = 10;
/** A stick of movement, as a share of a figure's cost. */
const STICK = 0.2;
/** The cost formula knows nothing of the turns that poor Quality throws away. */
const QUALITY = 0.15;

function changed(entry: FigureEntry, effect: SpellEffect): FigureEntry {
  switch (effect.do) {
    case 'combat':
      return { ...entry, combat: Math.max(0, entry.combat + effect.by) };
    case 'quality':
      return { ...entry, quality: entry.quality - effect.by };
    case 'poison':
      return { ...entry, quality: entry.quality + 1 };
    case 'give':
      return { ...entry, rules: [...entry.rules, ...effect.rules] };
    case 'offer':
      return { ...entry, rules: [...entry.rules, ...effect.rules.slice(0, 1)] };
    case 'remove':
      return { ...entry, rules: entry.rules.filter((rule) => !effect.rules.includes(rule)) };
    default:
      return entry;
  }
}

/** What spells do to figures, by the pack's own cost formula, so that a user's spell has a price too. */
export class Prices {
  private readonly content: Content;
  private readonly spells: readonly Spell[];
  private readonly changes = new Memo(MEMO_BITS);

  constructor(content: Content) {
    this.content = content;
    this.spells = [...content.spells.values()];
  }

  /** How many points better or worse a figure would be if it bore a spell of some strength all battle; never negative. */
  change(spell: Spell, strength: number, profile: Profile): number {
    const place = this.spells.indexOf(spell);
    const known = this.changes.get(place, strength, profile.index);
    if (!Number.isNaN(known)) return known;
    const effects = spell.effects.filter(({ at }) => at.includes(strength));
    const entry = effects.reduce(changed, profile.entry);
    const sticks = effects.reduce((total, effect) => total + (effect.do === 'move' ? effect.by : 0), 0);
    const shares = STICK * sticks + QUALITY * (profile.quality - entry.quality);
    const difference = costOf(this.content.pack, this.content.settings, entry) + profile.cost * (shares - 1);
    return this.changes.set(place, strength, profile.index, Math.abs(difference));
  }
}
