/** Which part of a seeded check to run. */
export interface Slice {
  seed: number;
  /** Battles for each system, or inputs for each system and kind of file. Each check has its usual number. */
  count: number | undefined;
  /** The one batch or input to repeat. */
  only: number | undefined;
  threads: number;
}

/** A number for a name, so that what is drawn for it does not depend on what else is being run. */
export function streamOf(name: string): number {
  return Buffer.from(name).reduce((hash, byte) => (Math.imul(hash, 31) + byte) >>> 0, 0);
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
