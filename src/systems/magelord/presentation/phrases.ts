import { signed } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import { nameOf, seatOf, type Content } from '../pack/content.ts';
import type { Sums, Term } from '../events.ts';
import { describePower } from '../faces/describe.ts';
import type { Words } from '../messages/index.ts';
import type { MagelordPack } from '../pack/schema.ts';

/** The names of one battle's things, in one language. */
export class Phrases {
  readonly content: Content;
  readonly pack: MagelordPack;
  readonly words: Words;

  constructor(content: Content, words: Words) {
    this.content = content;
    this.pack = content.pack;
    this.words = words;
  }

  sideOf(figure: string): string {
    return figure.slice(0, figure.indexOf('.'));
  }

  side(side: string): string {
    return this.words.read(this.content.scenario.sides[seatOf(this.content, side)]!.name);
  }

  figure(id: string): string {
    return this.words.read(nameOf(this.content, id));
  }

  /** With its side's, where the enemy may have a figure of the same name. */
  figureAndSide(id: string): string {
    const [first, second] = this.content.scenario.sides;
    return first!.faction === second!.faction
      ? `${this.figure(id)} (${this.side(this.sideOf(id))})`
      : this.figure(id);
  }

  figures(ids: readonly string[]): string {
    return this.words.list(ids.map((id) => this.figure(id)));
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
