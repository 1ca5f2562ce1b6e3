import type { Text } from '../text/language.ts';
import { InputError } from '../text/problem.ts';
import { secureRandom, type Random } from './random.ts';

export interface RollOptions {
  /** The faces of real dice, in the order that they were rolled. */
  faces?: readonly number[];
  /** Used when no faces are given. The default is the platform's cryptographic source. */
  random?: Random;
}

/** One result, with all that led to it. */
export interface Rolled {
  meaning: Text;
  value: number | string;
  /** The name of a value that is a word. */
  label?: Text;
  /** Every face in the order rolled. Given back as `faces`, they repeat the roll. */
  dice: number[];
  pools: RolledPool[];
  warnings: Text[];
}

export interface RolledPool {
  /** The pool in dice notation. */
  notation: string;
  colour?: string;
  dice: RolledDie[];
  value: number;
}

export interface RolledDie {
  /** More than one if it was re-rolled, or exploded on to itself. */
  throws: Throw[];
  value: number;
  /** `added` to a total, `dropped`, or in a count, a `success` or a `failure`. */
  use: 'added' | 'dropped' | 'success' | 'failure';
}

export interface Throw {
  face: number;
  /** `cutShort` would have exploded, but for the depth. */
  fate: 'stands' | 'rerolled' | 'exploded' | 'cutShort';
}

/** A die's faces: a list, or 1 to a number. */
export type Faces = number | readonly number[];

const MOST_THROWS = 200_000;
const LONGEST_LIST = 12;

function describeFaces(faces: Faces): Text {
  if (typeof faces === 'number') return { en: `1 to ${faces}`, fr: `1 à ${faces}` };
  const distinct = [...new Set(faces)];
  const list = distinct.slice(0, LONGEST_LIST).join(', ') + (distinct.length > LONGEST_LIST ? ', …' : '');
  return { en: list, fr: list };
}

/** Hands out the faces given, or else random ones, and remembers them. */
export class FaceSupply {
  private readonly thrown: number[] = [];
  private readonly given: readonly number[] | undefined;
  private readonly random: Random;

  constructor({ faces, random = secureRandom() }: RollOptions) {
    this.given = faces;
    this.random = random;
  }

  next(faces: Faces): number {
    if (this.thrown.length === MOST_THROWS) {
      throw InputError.of({
        en: 'This takes more than 200,000 throws. Use fewer dice, or dice that stop sooner.',
        fr: 'Il faudrait plus de 200 000 lancers. Prenez moins de dés, ou des dés qui s’arrêtent plus tôt.',
      });
    }
    const face = this.given ? this.read(this.given, faces) : this.roll(faces);
    this.thrown.push(face);
    return face;
  }

  /** Every face handed out, once the roll is over. */
  finish(): number[] {
    const used = this.thrown.length;
    if (!this.given || this.given.length === used) return this.thrown;
    const spare = this.given.slice(used).join(', ');
    throw InputError.of({
      en: `Too many faces: the roll takes ${used} of the ${this.given.length} given. Remove: ${spare}.`,
      fr: `Trop de faces\u00a0: le jet en prend ${used} sur ${this.given.length}. Retirez\u00a0: ${spare}.`,
    });
  }

  private roll(faces: Faces): number {
    return typeof faces === 'number' ? this.random.below(faces) + 1 : faces[this.random.below(faces.length)]!;
  }

  private read(given: readonly number[], faces: Faces): number {
    const face = given[this.thrown.length];
    const fits =
      face !== undefined &&
      (typeof faces === 'number'
        ? Number.isInteger(face) && face >= 1 && face <= faces
        : faces.includes(face));
    if (fits) return face;
    const position = this.thrown.length + 1;
    const { en, fr } = describeFaces(faces);
    throw InputError.of(
      face === undefined
        ? {
            en: `Too few faces: ${given.length} given, and the roll needs at least ${position}. The next die can show ${en}.`,
            fr: `Trop peu de faces\u00a0: ${given.length}, alors que le jet en demande au moins ${position}. Le dé suivant peut donner ${fr}.`,
          }
        : {
            en: `Die number ${position} cannot show ${face}. It can show ${en}.`,
            fr: `Le dé numéro ${position} ne peut pas donner ${face}. Il peut donner ${fr}.`,
          },
    );
  }
}
