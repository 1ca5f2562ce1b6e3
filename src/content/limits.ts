const MEGABYTE = 1_000_000;

export const LIMITS = {
  packBytes: 10 * MEGABYTE,
  saveBytes: 50 * MEGABYTE,
  nesting: 50,
  aliases: 100,
  cards: 10_000,
  piecesASide: 500,
} as const;

/** Reading stops at this many problems. */
export const MOST_PROBLEMS = 100;

export function megabytes(bytes: number): number {
  return bytes / MEGABYTE;
}
