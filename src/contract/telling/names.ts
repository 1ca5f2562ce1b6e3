import type { Side } from '../../content/pack.ts';
import type { Text } from '../../text/language.ts';
import type { Words } from '../../text/words.ts';

/** As much of a battle's content as naming its sides needs. */
export interface Contest {
  pack: object;
  settings: object;
  scenario: { sides: readonly Side[] };
}

/** The names of one battle's sides and pieces, in one language. A system's `Phrases` adds its own turns of phrase. */
export abstract class Names<Content extends Contest, Key extends string> {
  readonly content: Content;
  readonly pack: Content['pack'];
  readonly settings: Content['settings'];
  readonly words: Words<Key>;

  constructor(content: Content, words: Words<Key>) {
    this.content = content;
    this.pack = content.pack;
    this.settings = content.settings;
    this.words = words;
  }

  /** The id of the side that a piece set out with. */
  abstract sideOf(piece: string): string;

  /** A piece's name in the log. */
  abstract told(piece: string): string;

  side(id: string): string {
    return this.words.read(this.content.scenario.sides.find((side) => side.id === id)!.name);
  }

  /** The object of a sentence. It has its side's name too, if an enemy of the same name is the subject. */
  target(piece: string, subject: string): string {
    const name = this.told(piece);
    const namesakes = name === this.told(subject) && this.sideOf(piece) !== this.sideOf(subject);
    return namesakes ? this.withSide(name, piece) : name;
  }

  protected withSide(name: string, piece: string): string {
    return `${name} (${this.side(this.sideOf(piece))})`;
  }
}

/** A unit that knows its side by id, or by its place among the sides. */
type Enrolled = { id: string; name: Text } & ({ side: string } | { seat: number });

/** For a game of units, each of which has a profile. */
export class UnitNames<
  Content extends Contest & { profiles: readonly Enrolled[] },
  Key extends string,
> extends Names<Content, Key> {
  private readonly profiles = new Map<string, Enrolled>(
    this.content.profiles.map((profile) => [profile.id, profile]),
  );

  profile(id: string): Content['profiles'][number] {
    return this.profiles.get(id)!;
  }

  unit(id: string): string {
    return this.words.read(this.profile(id).name);
  }

  units(ids: readonly string[]): string {
    return this.words.list(ids.map((id) => this.unit(id)));
  }

  sideOf(id: string): string {
    const profile: Enrolled = this.profile(id);
    return 'side' in profile ? profile.side : this.content.scenario.sides[profile.seat]!.id;
  }

  told(id: string): string {
    return this.unit(id);
  }

  /** Its name, with its side's if the enemy has a unit of the same name. */
  protected unmistakable(id: string): string {
    const name = this.words.read(this.profile(id).name);
    const shared = this.content.profiles.some(
      (other) => this.words.read(other.name) === name && this.sideOf(other.id) !== this.sideOf(id),
    );
    return shared ? this.withSide(name, id) : name;
  }
}

/** For a game of single figures, whose ids are made by `figureId`. */
export abstract class FigureNames<Content extends Contest, Key extends string> extends Names<Content, Key> {
  abstract figure(id: string): string;

  figures(ids: readonly string[]): string {
    return this.words.list(ids.map((id) => this.figure(id)));
  }

  sideOf(id: string): string {
    return id.slice(0, id.indexOf('.'));
  }

  told(id: string): string {
    return this.figure(id);
  }
}
