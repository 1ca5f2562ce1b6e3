/**
 * Does a job and checks what came of it, or throws a `Refused` or an `InputError`. It gives the size of its answer if
 * that, and not the input, is the measure of the job.
 */
export type Use = (input: Uint8Array) => Promise<unknown> | number;

/** A limit that the manual promises, and a job of any size to try it with. One on a socket first takes a seat. */
export type Limit = Sized & ({ use: Use } | { seated: (url: string) => Promise<Use> });

interface Sized {
  name: string;
  /** 0 for a budget, which is only tried from above. */
  most: number;
  /** What the refusal must say. */
  refusal: RegExp;
  /** A size far past the limit, if it is not ten times as much. */
  far?: number;
  make(size: number): Uint8Array | string | Promise<Uint8Array | string>;
}

/** A refusal that came over a socket. */
export class Refused extends Error {}

export function textOf(input: Uint8Array): string {
  return Buffer.from(input).toString();
}

/** As many numbered pieces of text as fit, and then spaces. All of it is ASCII. */
export function filled(bytes: number, piece: (index: number) => string): string {
  const pieces: string[] = [];
  for (let size = 0; ;) {
    const next = piece(pieces.length);
    if ((size += next.length) > bytes) return pieces.join('').padEnd(bytes);
    pieces.push(next);
  }
}
