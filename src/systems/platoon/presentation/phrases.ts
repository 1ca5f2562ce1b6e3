import { signed } from '../../../content/abilities.ts';
import type { Note } from '../../../contract/presenter.ts';
import type { DieColour } from '../../../contract/scene.ts';
import { UnitNames } from '../../../contract/telling/names.ts';
import type { Length } from '../../../field/length.ts';
import type { Key } from '../messages/index.ts';
import { seatOf, type Content } from '../pack/content.ts';
import type { Term, VolleyEvent } from '../events.ts';
import { lengthText } from '../faces/unit-card.ts';

const CHANNELS = ['red', 'green', 'blue'] as const;

function strongestIn(colour: string): DieColour {
  const levels = CHANNELS.map((_, channel) => parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16));
  return CHANNELS[levels.indexOf(Math.max(...levels))]!;
}

/** The names and turns of phrase that the log, the scene and the plans share. */
export class Phrases extends UnitNames<Content, Key> {
  override unit(id: string): string {
    return this.unmistakable(id);
  }

  /** The colour of a side's order dice: as near its own as dice come, and never the other side's. */
  dice(side: string): DieColour {
    const [first, second] = this.content.scenario.sides.map(({ colour }) => strongestIn(colour));
    return seatOf(this.content, side) === 0 ? first! : second === first ? 'black' : second!;
  }

  length(length: Length): string {
    return lengthText(this, length);
  }

  /** "−1 for pins, −2 for hard cover". */
  terms(terms: readonly Term[]): string {
    const { words, pack } = this;
    const parts = terms.map((term) => {
      if ('ability' in term)
        return words.say('term', {
          amount: signed(term.add),
          cause: words.say('term.ability', { ability: pack.abilities[term.ability]!.name }),
        });
      return words.say('term', {
        amount: term.cause === 'experience' ? term.add : signed(term.add),
        cause: words.say(`term.${term.cause}`),
      });
    });
    return parts.join(', ');
  }

  /** A volley's two sums. */
  workings(
    volley: Pick<
      VolleyEvent,
      'weapon' | 'method' | 'shots' | 'need' | 'hitTerms' | 'damageValue' | 'damageTerms'
    >,
  ): [Note, Note] {
    const { words, pack } = this;
    const { method, shots, need } = volley;
    const aside = (terms: readonly Term[]): string => (terms.length > 0 ? ` (${this.terms(terms)})` : '');
    const weapon = pack.weapons[volley.weapon]!.name;
    return [
      {
        text: words.say('log.toHit', {
          weapon,
          method,
          shots,
          need: words.say('need', { need }),
          terms: aside(volley.hitTerms),
        }),
        rule: method === 'direct' ? 'P7' : 'P9',
      },
      {
        text: words.say('log.toDamage', { value: volley.damageValue, terms: aside(volley.damageTerms) }),
        rule: 'P8',
      },
    ];
  }
}
