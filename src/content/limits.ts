const MEGABYTE = 1_000_000;

/** The version of the pack format. */
export const PACK_FORMAT = 1;

export const LIMITS = {
  packBytes: 10 * MEGABYTE,
  unpackedBytes: 50 * MEGABYTE,
  saveBytes: 50 * MEGABYTE,
  nesting: 50,
  aliases: 100,
  cards: 10_000,
  /** Under one key of a YAML file. */
  entries: 10_000,
  piecesASide: 500,
  sheetRows: 100_000,
  workbookCells: 2_000_000,
} as const;

/** Reading stops at this many problems. */
export const MOST_PROBLEMS = 100;

export function megabytes(bytes: number): number {
  return bytes / MEGABYTE;
}
