import type { Note } from '../../../contract/presenter.ts';
import { UnitNames } from '../../../contract/telling/names.ts';
import type { Length } from '../../../field/length.ts';
import type { Key } from '../messages/index.ts';
import type { Content, Profile } from '../pack/content.ts';
import type { Rolled, Term } from '../events.ts';
import { lengthText } from '../faces/unit-card.ts';
import { poolText, type Handicap } from '../pools.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends UnitNames<Content, Key> {
  private readonly unitsByFigure = new Map(
    this.content.profiles.flatMap((profile) => profile.ids.map((id) => [id, profile] as const)),
  );

  /** By its own id, or any of its figures'. */
  override profile(id: string): Profile {
    return this.unitsByFigure.get(id)!;
  }

  length(length: Length): string {
    return lengthText(this, length);
  }

  arm(id: string, use: string): string {
    return this.words.read((use === 'cast' ? this.pack.powers : this.pack.weapons)[id]!.name);
  }

  cause(term: Term): string {
    return 'ability' in term
      ? this.words.read(this.pack.abilities[term.ability]!.name)
      : this.words.say('cause', { cause: term.cause });
  }

  /** "2k2 weapon, +1k1 support". */
  terms(terms: readonly Term[]): string {
    return terms
      .map((term, index) => {
        const sign = index === 0 ? '' : term.dice < 0 ? '−' : '+';
        return `${sign}${poolText({ dice: Math.abs(term.dice), keep: Math.abs(term.keep) })} ${this.cause(term)}`;
      })
      .join(', ');
  }

  /** "12 on 3k3". */
  total({ total, pool }: Rolled): string {
    return this.words.say('log.total', { total: String(total).replace('-', '−'), pool: poolText(pool) });
  }

  working(
    key: 'log.attackPool' | 'log.defencePool',
    { pool, terms }: Rolled,
    handicap: Handicap = 'none',
  ): Note[] {
    const sum = { text: this.words.say(key, { pool: poolText(pool), terms: this.terms(terms) }), rule: 'F1' };
    if (handicap === 'none') return [sum];
    return [
      sum,
      { text: this.words.say('log.handicap', { handicap }), rule: handicap === 'fives' ? 'F5' : 'F10' },
    ];
  }
}
