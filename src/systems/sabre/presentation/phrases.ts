import { signed } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import { UnitNames } from '../../../contract/telling/names.ts';
import { toCentimetres, type Length } from '../../../field/length.ts';
import type { Key } from '../messages/index.ts';
import type { Content } from '../pack/content.ts';
import type { Attack, Term, Workings } from '../events.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends UnitNames<Content, Key> {
  override unit(id: string): string {
    return this.unmistakable(id);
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
