import { describeAbility, signed, worded } from '../../../content/abilities.ts';
import { FigureNames } from '../../../contract/telling/names.ts';
import type { Length } from '../../../field/length.ts';
import type { Key } from '../messages/index.ts';
import { nameOf, spellOf, type Content } from '../pack/content.ts';
import type { Term } from '../events.ts';
import { describeEffect, describeEffects, describeLimits, describeRule } from '../faces/describe.ts';
import { WORDS } from '../faces/messages.ts';
import type { Enchantment } from '../magic/spell.ts';
import { vocabulary } from '../vocabulary.ts';

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends FigureNames<Content, Key> {
  private readonly cardWords = WORDS[this.words.language];
  /** Descriptions are slow to write, and every scene asks for them. */
  private readonly written = new Map<string, string>();

  figure(id: string): string {
    return this.words.read(nameOf(this.content, id));
  }

  /** Those that a figure acts on, of which it may be one. */
  targets(ids: readonly string[], figure: string): string {
    return this.words.list(
      ids.map((id) => (id === figure ? this.cardWords.say('itself') : this.target(id, figure))),
    );
  }

  spell(id: string): string {
    return this.words.read(spellOf(this.content, id).name);
  }

  spells(ids: readonly string[]): string {
    return this.words.list(ids.map((id) => this.spell(id)));
  }

  /** What a spell does: at any power, or at the one given. */
  spellText(id: string, power?: number): string {
    return this.once(`spell ${id} ${power}`, () => {
      const spell = spellOf(this.content, id);
      const effects = describeEffects(this.content.pack, spell, this.cardWords, power);
      return [...effects, ...describeLimits(spell, this.cardWords)].join(' ');
    });
  }

  rule(id: string): string {
    return this.words.read(this.content.pack.abilities[id]!.name);
  }

  ruleText(id: string): string {
    return this.once(`rule ${id}`, () => describeRule(this.content.pack, id, this.cardWords));
  }

  weather(id: string): string {
    return this.words.read(this.content.pack.weather[id]!.name);
  }

  weatherText(id: string): string {
    const effects = describeAbility(
      worded(vocabulary, this.content.settings),
      this.content.pack.weather[id]!,
    );
    return this.words.read(effects) || this.words.say('scene.noEffect');
  }

  /** The name of the stick of this length. Any other length is a base's width. */
  stick(length: Length): string {
    return this.words.say('stick', { size: Math.max(0, this.content.sticks.indexOf(length)) });
  }

  terrain(kind: string): string {
    return this.cardWords.say('terrain', { kind });
  }

  /** "Combat +3, outnumbered −1". */
  terms(terms: readonly Term[]): string {
    const named = terms.map((term) => {
      if (!('id' in term)) return `${this.words.say(`term.${term.reason}`)} ${signed(term.add)}`;
      return `${term.reason === 'weather' ? this.weather(term.id) : this.rule(term.id)} ${signed(term.add)}`;
    });
    return named.join(', ');
  }

  /** "Quality 1 better, gains Savage". */
  changes({ quality, combat, move, given, removed, charmed }: Enchantment): string {
    const changes = [
      quality !== 0 && { do: 'quality' as const, by: quality },
      combat !== 0 && { do: 'combat' as const, by: combat },
      move !== 0 && { do: 'move' as const, by: move },
      given.length > 0 && { do: 'give' as const, rules: given },
      removed.length > 0 && { do: 'remove' as const, rules: removed },
      charmed && { do: 'charm' as const },
    ];
    return changes
      .flatMap((change) => (change ? [describeEffect(this.content.pack, change, this.cardWords)] : []))
      .join(', ');
  }

  private once(key: string, write: () => string): string {
    if (!this.written.has(key)) this.written.set(key, write());
    return this.written.get(key)!;
  }
}
