/** Half a token's height, before any zoom. */
const HALF = 7;
/** The least at which a token's shape can be told, and the greatest. */
const ZOOMS = { least: 0.55, full: 0.85, most: 1.6 };
/** The share of a base's radius that tokens may cover. */
const COVERED = 0.4;

/**
 * How tokens lie under a base of this radius on screen, in pixels from its centre. On a small base they shrink and
 * hang below it, so that the figure shows.
 */
export function tokenRow(radius: number): { zoom: number; y: number; foot: number } {
  const zoom = Math.min(ZOOMS.most, Math.max(ZOOMS.least, Math.min(ZOOMS.full, radius / 11), radius / 18));
  const y = radius + Math.max(0, HALF * zoom - COVERED * radius);
  return { zoom, y, foot: y + HALF * zoom };
}
