import { signed } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import { toCentimetres, type Length } from '../../../field/length.ts';
import { profileOf, seatOf, type Content } from '../pack/content.ts';
import type { Attack, Term, Workings } from '../events.ts';
import type { Reader } from '../faces/unit-card.ts';
import type { Words } from '../messages/index.ts';
import type { SabrePack } from '../pack/schema.ts';
import type { Settings } from '../settings/index.ts';

/** The names of one battle's things, in one language. */
export class Phrases implements Reader {
  readonly content: Content;
  readonly pack: SabrePack;
  readonly settings: Settings;
  readonly words: Words;

  constructor(content: Content, words: Words) {
    this.content = content;
    this.pack = content.pack;
    this.settings = content.settings;
    this.words = words;
  }

  /** With its side's, if the enemy has a unit of the same name. */
  unit(id: string): string {
    const { words, content } = this;
    const { name, seat } = profileOf(content, id);
    const shared = content.profiles.some(
      (other) => other.seat !== seat && words.read(other.name) === words.read(name),
    );
    return shared ? `${words.read(name)} (${this.side(this.sideOf(id))})` : words.read(name);
  }

  units(ids: readonly string[]): string {
    return this.words.list(ids.map((id) => this.unit(id)));
  }

  sideOf(id: string): string {
    return this.content.sides[profileOf(this.content, id).seat]!;
  }

  side(side: string): string {
    return this.words.read(this.content.scenario.sides[seatOf(this.content, side)]!.name);
  }

  word(word: string): string {
    return this.words.say('word', { word });
  }

  length(length: Length): string {
    return this.words.say('length', { length: toCentimetres(length) });
  }

  /** "5, +2 for impetus". */
  terms(terms: readonly Term[]): string {
    const { words, pack } = this;
    const parts = terms.map((term) =>
      'ability' in term
        ? words.say('term.ability', { amount: signed(term.add), ability: pack.abilities[term.ability]!.name })
        : words.say('term', {
            amount: term.cause === 'own' || term.cause === 'wounds' ? term.add : signed(term.add),
            cause: term.cause,
          }),
    );
    return parts.join(', ') || '0';
  }

  /** An attack's two sums. */
  workings({ dice, long, skill, armour }: Attack, workings: Workings, rule: string): [Note, Note] {
    const { words } = this;
    // A value that nothing has altered needs no sum.
    const sum = (terms: readonly Term[]): string =>
      terms.some((term) => !('cause' in term) || term.cause !== 'own') ? ` (${this.terms(terms)})` : '';
    return [
      { text: words.say('log.toHit', { dice, long, skill, terms: sum(workings.skill) }), rule },
      { text: words.say('log.toSave', { armour, terms: sum(workings.armour) }), rule },
    ];
  }
}
