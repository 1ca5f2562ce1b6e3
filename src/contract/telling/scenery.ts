import type { Length } from '../../field/length.ts';
import type { Point } from '../../field/point.ts';
import type { Field, Terrain } from '../../field/terrain.ts';
import type { Text } from '../../text/language.ts';
import type { Words } from '../../text/words.ts';
import type { Named } from '../paper/describing.ts';
import type { SceneObjective, ScenePiece, SceneTable } from '../scene.ts';

/** A table whose terrain is explained in a system's own terms. */
export function withEffects(
  table: SceneTable,
  field: Field,
  effectOf: (piece: Terrain) => string,
): SceneTable {
  const terrain = table.terrain.map((shown, index) => ({
    ...shown,
    effect: effectOf(field.terrain[index]!),
  }));
  return { ...table, terrain };
}

interface Contested {
  content: {
    sides: readonly string[];
    objectives: readonly Point[];
    scenario: { objectives: readonly { name: Text; look: SceneObjective['look'] }[] };
  };
  words: Pick<Words, 'read'>;
}

/** `holderOf` gives a side by its id or its seat. */
export function objectivesOf(
  { content, words }: Contested,
  radius: Length,
  holderOf: (point: Point) => string | number | null,
): SceneObjective[] {
  return content.objectives.map((point, index) => {
    const { name, look } = content.scenario.objectives[index]!;
    const holder = holderOf(point);
    return {
      ...point,
      name: words.read(name),
      look,
      radius,
      heldBy: typeof holder === 'number' ? content.sides[holder]! : holder,
    };
  });
}

/** Weapons and abilities, for the side panel. */
export function asFacts(entries: readonly Named[]): ScenePiece['facts'] {
  return entries.map(({ name, text }) => ({ name, value: text }));
}

/** Each lasting effect once, with all the pieces that bear it alike. */
export function bearersOf<Piece extends { id: string }, Effect>(
  pieces: readonly Piece[],
  effectsOn: (piece: Piece) => readonly Effect[],
): { effect: Effect; bearers: string[] }[] {
  const borne = new Map<string, { effect: Effect; bearers: string[] }>();
  for (const piece of pieces) {
    for (const effect of effectsOn(piece)) {
      const likeness = JSON.stringify(effect);
      if (!borne.has(likeness)) borne.set(likeness, { effect, bearers: [] });
      borne.get(likeness)!.bearers.push(piece.id);
    }
  }
  return [...borne.values()];
}
