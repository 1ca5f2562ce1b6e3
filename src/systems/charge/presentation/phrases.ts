import { signed } from '../../../content/abilities.ts';
import { playingCardName } from '../../../contract/cards/playing-card.ts';
import type { ScenePiece } from '../../../contract/scene.ts';
import { UnitNames } from '../../../contract/telling/names.ts';
import { asFacts } from '../../../contract/telling/scenery.ts';
import type { PlayingCard } from '../../../dice/playing-cards.ts';
import type { Length } from '../../../field/length.ts';
import type { Key } from '../messages/index.ts';
import { divisionName, seatOf, type Content } from '../pack/content.ts';
import type { Term } from '../events.ts';
import { attributesOf } from '../faces/unit-card.ts';
import { shownLength, shownUnit } from '../formations.ts';
import type { TroopEntry } from '../pack/schema.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends UnitNames<Content, Key> {
  private readonly described = new Map<TroopEntry, ScenePiece['facts']>();

  division(side: string, division: number): string {
    return this.words.read(divisionName(this.content, seatOf(this.content, side), division));
  }

  /** They are slow to put into words, and every scene shows them. */
  attributes(entry: TroopEntry): ScenePiece['facts'] {
    if (!this.described.has(entry)) {
      this.described.set(entry, asFacts(attributesOf(this.pack, entry, this.words)));
    }
    return this.described.get(entry)!;
  }

  cards(cards: readonly PlayingCard[]): string {
    return this.words.list(cards.map((card) => playingCardName(card, this.words.language)));
  }

  length(length: Length): string {
    const { settings } = this.content;
    return this.words.say('length', { length: shownLength(settings, length), unit: shownUnit(settings) });
  }

  /** "3 for its value, −1 following a neighbour". */
  terms(terms: readonly Term[]): string {
    const { words, content } = this;
    const parts = terms.map((term, index) => {
      const cause =
        'cause' in term
          ? words.say(`term.${term.cause}`)
          : words.say('term.ability', { ability: content.pack.abilities[term.ability]!.name });
      return words.say('term', { amount: index === 0 && term.add > 0 ? term.add : signed(term.add), cause });
    });
    return parts.join(', ') || '0';
  }
}
