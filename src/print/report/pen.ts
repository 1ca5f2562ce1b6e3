import { draw, type Drawing } from '../../contract/drawing.ts';
import { isVehicleModel } from '../../contract/modern-look.ts';
import { withoutArticle } from '../../text/articles.ts';
import type { Language } from '../../text/language.ts';
import { wordsFor, type Params, type Words } from '../../text/words.ts';
import type { Actor, Cast } from './cast.ts';
import { element, inkOn, type Markup } from './markup.ts';
import { messages, type Key } from './messages/index.ts';

/** Private-use characters, between which a sentence holds the number of an insert. */
const INSERT = /\uE000(\d+)\uE001/;

const MOST_NAMED = 3;
const FRENCH_PLURAL = /^\S*[sx](\s|$)/;

export function badge({ key, side }: Actor): Drawing {
  return draw('span', { class: 'key', style: `background:${side.colour};color:${inkOn(side.colour)}` }, key);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Writes sentences in which pieces are named in their side's colours. */
export class Pen {
  readonly words: Words<Key>;
  readonly cast: Cast;
  private readonly inserts: (Actor | string)[] = [];
  private readonly uses = new Map<string, number>();

  constructor(cast: Cast, language: Language) {
    this.cast = cast;
    this.words = wordsFor(messages, language);
  }

  say(key: Key, params?: Params): string {
    return this.words.say(key, params);
  }

  /** A message that has several wordings, chosen by `{way, select, …}`: each use takes the next. */
  vary(key: Key, params: Params): string {
    const uses = this.uses.get(key) ?? 0;
    this.uses.set(key, uses + 1);
    return this.say(key, { ...params, way: 'abc'[uses % 3]! });
  }

  /** Users' own text, kept apart from the marks in a sentence. */
  quote(text: string): string {
    return this.insert(text);
  }

  /** A side's name, for a sentence that has "the" or « côté » before it. */
  army(name: string): string {
    return this.quote(withoutArticle(name, this.words.language));
  }

  actor(piece: string): Actor {
    return this.cast.get(piece)!;
  }

  /** "the Knights", or "Aldric and Wat". */
  names(pieces: readonly string[]): string {
    return this.words.list(
      pieces.map((piece) => {
        const actor = this.actor(piece);
        const bare = withoutArticle(actor.name, this.words.language) === actor.name;
        return this.say(bare && this.isPlural(actor) ? 'name.ranks' : 'name.single', {
          name: this.insert(actor),
        });
      }),
    );
  }

  /** The subject of a sentence. Past a few names it becomes "Aldric and four others". */
  subject(pieces: readonly string[]): { a: string; n: number } {
    const few = pieces.length <= MOST_NAMED;
    const a = few
      ? this.names(pieces)
      : this.say('name.others', {
          a: this.names(pieces.slice(0, 1)),
          count: pieces.length - 1,
          n: this.number(pieces.slice(0, 1)),
        });
    return { a, n: this.number(pieces) };
  }

  /** For a verb to agree with: 1 or 2. */
  number(pieces: readonly string[]): number {
    return pieces.length > 1 || this.isPlural(this.actor(pieces[0]!)) ? 2 : 1;
  }

  /** A sentence of the log, with the names of some pieces picked out. */
  borrow(text: string, pieces: readonly string[]): string {
    let [written, rest] = ['', text];
    for (const actor of pieces.flatMap((piece) => this.cast.get(piece) ?? [])) {
      const at = rest.indexOf(actor.piece.name);
      if (at < 0) continue;
      written += this.quote(rest.slice(0, at)) + this.insert(actor);
      rest = rest.slice(at + actor.piece.name.length);
    }
    return written + this.quote(rest);
  }

  /** With no marks: for comparing, and for a picture's description. */
  plain(sentence: string): string {
    return this.partsOf(sentence)
      .map((part) =>
        typeof part === 'string' ? part : part.alike ? `${part.name} (${part.key})` : part.name,
      )
      .join('');
  }

  /** A piece wears its key the first time that a paragraph names it, and always if others share its name. */
  paragraph(sentences: readonly string[], className = ''): Drawing {
    const keyed = new Set<Actor>();
    const written = this.partsOf(sentences.map(capitalised).join(' ')).map((insert): Markup => {
      if (typeof insert === 'string') return insert;
      const name = draw(
        'b',
        { style: `--side:${insert.side.colour}` },
        insert.name.replace(/ (?=\d+$)/, '\u00a0'),
      );
      if (keyed.has(insert) && !insert.alike) return name;
      keyed.add(insert);
      return element('span', '', name, '\u00a0', badge(insert));
    });
    return element('p', className, ...written);
  }

  /** In English any body of men is "they". French goes by the name, which takes no article unless it is plural. */
  private isPlural({ troop, name, piece }: Actor): boolean {
    if (this.words.language === 'fr') return troop && FRENCH_PLURAL.test(name);
    const model = 'men' in piece.figures ? piece.figures.look.model : undefined;
    return troop && !(model && isVehicleModel(model));
  }

  private partsOf(text: string): (Actor | string)[] {
    return text.split(INSERT).map((part, index) => (index % 2 === 0 ? part : this.inserts[Number(part)]!));
  }

  private insert(part: Actor | string): string {
    return `\uE000${this.inserts.push(part) - 1}\uE001`;
  }
}
