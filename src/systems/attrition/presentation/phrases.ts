import { describeChange } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import type { SceneCard } from '../../../contract/scene.ts';
import { UnitNames } from '../../../contract/telling/names.ts';
import type { Key } from '../messages/index.ts';
import { SHADES, type Content, type Triple } from '../pack/content.ts';
import { needsOf } from '../dice.ts';
import { COLOURS } from '../pack/schema.ts';
import { vocabularyOf } from '../versions/wording.ts';
import { vocabulary, type AbilityPoint } from '../vocabulary.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends UnitNames<Content, Key> {
  card(number: number): string {
    return this.words.read(this.content.pack.cards[number]!.name);
  }

  cards(numbers: readonly number[]): string {
    return this.words.list(numbers.map((number) => this.card(number)));
  }

  /** "2 green cards and a blue card". */
  colours(counts: Readonly<Triple>): string {
    const held = SHADES.filter((shade) => counts[shade] > 0);
    return this.words.list(
      held.map((shade) => this.words.say(`cards.${COLOURS[shade]}`, { count: counts[shade] })),
    );
  }

  /** "4 green dice hitting on 3+", for each colour that is rolled. */
  dice(icons: Readonly<Triple>, shift: number): string[] {
    const needs = needsOf(this.content.settings, shift);
    return SHADES.filter((shade) => icons[shade] > 0).map((shade) =>
      this.words.say(`dice.${COLOURS[shade]}`, { count: icons[shade], need: needs[shade] }),
    );
  }

  ability(id: string): string {
    return this.words.read(this.content.pack.abilities[id]!.name);
  }

  modifier(unit: string, ability: string, point: AbilityPoint, add: number): Note {
    const change = describeChange(vocabularyOf(this.content.pack), point, add);
    const text = this.words.say('ability', { ability: this.ability(ability), unit: this.unit(unit), change });
    return { text, rule: vocabulary.points[point].rule };
  }
}

export function faceUp(cards: readonly number[]): SceneCard[] {
  return cards.map((face) => ({ face }));
}
