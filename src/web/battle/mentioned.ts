import type { ScenePiece } from '../../contract/scene.ts';

/** The pieces that tips speak of by name, so that a newcomer can find them. "Spearman" is each numbered one. */
export function mentionedIn(texts: readonly string[], pieces: readonly ScenePiece[]): string[] {
  return pieces
    .filter(
      ({ name, unit }) =>
        (unit?.first ?? true) && texts.some((text) => text.includes(name.replace(/ \d+$/, ''))),
    )
    .map(({ id }) => id);
}
