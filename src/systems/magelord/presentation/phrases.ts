import { signed } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import { FigureNames } from '../../../contract/telling/names.ts';
import type { Key } from '../messages/index.ts';
import { nameOf, type Content } from '../pack/content.ts';
import type { Sums, Term } from '../events.ts';
import { describePower } from '../faces/describe.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends FigureNames<Content, Key> {
  figure(id: string): string {
    return this.words.read(nameOf(this.content, id));
  }

  /** With its side's, where the enemy may have a figure of the same name. */
  override told(id: string): string {
    const [first, second] = this.content.scenario.sides;
    return first!.faction === second!.faction ? this.withSide(this.figure(id), id) : this.figure(id);
  }

  power(id: string): string {
    return this.words.read(this.pack.powers[id]!.name);
  }

  powerText(id: string): string {
    return describePower(this.pack, this.pack.powers[id]!, this.words);
  }

  /** "Two dice plus Attack 3 (+2 for Charger), against Defence 11." */
  sums({ attack, defence, attackTerms, defenceTerms }: Sums): Note {
    const params = {
      attack,
      defence,
      attackTerms: this.terms(attackTerms),
      defenceTerms: this.terms(defenceTerms),
    };
    return { text: this.words.say('log.sums', params), rule: 'M5' };
  }

  private terms(terms: readonly Term[]): string {
    const parts = terms.map((term) =>
      'ability' in term
        ? this.words.say('term.ability', {
            amount: signed(term.add),
            ability: this.pack.abilities[term.ability]!.name,
          })
        : this.words.say('term.cover', { amount: signed(term.add) }),
    );
    return parts.length > 0 ? this.words.say('terms', { terms: this.words.list(parts) }) : '';
  }
}
