import type { Note } from '../../../contract/presenter.ts';
import type { Length } from '../../../field/length.ts';
import type { Content, Profile } from '../pack/content.ts';
import type { Rolled, Term } from '../events.ts';
import { lengthText, type Reader } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import type { FireteamPack } from '../pack/schema.ts';
import { poolText, type Handicap } from '../pools.ts';
import type { Settings } from '../settings/index.ts';

/** The names and small phrases of one battle, in one language. */
export class Phrases implements Reader {
  readonly content: Content;
  readonly words: Words;
  readonly pack: FireteamPack;
  readonly settings: Settings;
  private readonly profiles: Map<string, Profile>;

  constructor(content: Content, words: Words) {
    this.content = content;
    this.words = words;
    this.pack = content.pack;
    this.settings = content.settings;
    this.profiles = new Map(
      content.profiles.flatMap((profile) => profile.ids.map((id) => [id, profile] as const)),
    );
  }

  /** By its own id, or any of its figures'. */
  unit(id: string): string {
    return this.words.read(this.profiles.get(id)!.name);
  }

  sideOf(id: string): string {
    return this.content.sides[this.profiles.get(id)!.seat]!;
  }

  side(id: string): string {
    return this.words.read(this.content.scenario.sides.find((side) => side.id === id)!.name);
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
