const FIELDS = 4;
/** Added to the first key, so that no entry is all zeros: the table needs no filling, and unused pages cost nothing. */
const IN_USE = 0.5;

/**
 * Remembers numbers under keys of three whole numbers, in fixed memory: a new entry takes the place of
 * an old one. Keys are compared in full, so what it gives never depends on what was asked before.
 */
export class Memo {
  private readonly entries: Float64Array;
  private readonly shift: number;

  /** It has room for 2 to the power of `bits` entries. */
  constructor(bits: number) {
    this.entries = new Float64Array(FIELDS << bits);
    this.shift = 32 - bits;
  }

  /** NaN if there is no such entry. */
  get(a: number, b: number, c: number): number {
    const { entries } = this;
    const at = this.placeOf(a, b, c);
    return entries[at] === a + IN_USE && entries[at + 1] === b && entries[at + 2] === c
      ? entries[at + 3]!
      : NaN;
  }

  set(a: number, b: number, c: number, value: number): number {
    const { entries } = this;
    const at = this.placeOf(a, b, c);
    entries[at] = a + IN_USE;
    entries[at + 1] = b;
    entries[at + 2] = c;
    return (entries[at + 3] = value);
  }

  private placeOf(a: number, b: number, c: number): number {
    const hash = Math.imul(Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) ^ c, 0xc2b2ae35);
    return (hash >>> this.shift) * FIELDS;
  }
}
