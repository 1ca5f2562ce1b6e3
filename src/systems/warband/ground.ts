import { perContent } from '../../bots/tables.ts';
import type { Facts } from '../../content/abilities.ts';
import type { TerrainKind } from '../../content/table.ts';
import { terrainNear } from '../../field/nearby.ts';
import type { Point } from '../../field/point.ts';
import { crosses, holds, type Field, type Terrain } from '../../field/terrain.ts';
import type { Content } from './pack/content.ts';
import { has } from './special-rules.ts';
import type { Board, Figure } from './state.ts';
import { FACT } from './vocabulary.ts';

const FACTS_OF_GROUND: Partial<Record<TerrainKind, Facts>> = {
  wood: FACT.inWood,
  grove: FACT.inWood,
  hedge: FACT.inWood,
  marsh: FACT.inMarsh,
  river: FACT.inWater,
  rocks: FACT.onRocks,
  ruin: FACT.onRocks,
  hill: FACT.onRocks,
  scrub: FACT.onSand,
};

const latestField = perContent(({ field }: Content) => ({ field, pieces: [] as Terrain[] }));

/** The table, with the terrain that spells have added to it. */
export function fieldNow(content: Content, { conjured }: Board): Field {
  const { field } = content;
  if (conjured.length === 0) return field;
  const pieces = conjured.map((piece) => piece.terrain);
  // The same field is given while the same spells last, since the terrain near a line is looked up by it.
  const latest = latestField(content);
  if (
    pieces.length !== latest.pieces.length ||
    pieces.some((piece, index) => piece !== latest.pieces[index])
  ) {
    latest.pieces = pieces;
    latest.field = { width: field.width, depth: field.depth, terrain: field.terrain.concat(pieces) };
  }
  return latest.field;
}

export function groundFacts(content: Content, piece: Terrain): Facts {
  const sand = piece.shape === 'area' && content.scenario.table.ground === 'desert' ? FACT.onSand : 0;
  return sand | (FACTS_OF_GROUND[piece.kind as TerrainKind] ?? 0);
}

/** W3: whether a straight move goes through a piece of broken ground, or over a wall. */
export function hinders({ settings }: Content, piece: Terrain, from: Point, to: Point): boolean {
  if (piece.shape === 'wall')
    return settings.wallsHinder && (piece.rough || piece.cover !== 'none') && crosses(piece, from, to);
  return piece.rough && (holds(piece, to) || crosses(piece, from, to));
}

/** W3, W10: whether a move is through ground that is broken for this figure. */
export function isBroken(content: Content, board: Board, figure: Figure, from: Point, to: Point): boolean {
  for (const piece of terrainNear(fieldNow(content, board), from, to, 0)) {
    if (
      hinders(content, piece, from, to) &&
      !has(content, board, figure, 'sureFooted', groundFacts(content, piece))
    )
      return true;
  }
  return false;
}

/** Any area that both hides and covers counts as a wood. */
export function woodAt(field: Field, point: Point): Terrain | undefined {
  for (const piece of terrainNear(field, point, point, 0))
    if (piece.blocksSight && piece.cover !== 'none' && holds(piece, point)) return piece;
  return undefined;
}

/** W5: a wall or a hedge runs between the two. */
export function obstacleBetween(field: Field, from: Point, to: Point): boolean {
  for (const piece of terrainNear(field, from, to, 0))
    if (piece.shape === 'wall' && piece.cover !== 'none' && crosses(piece, from, to)) return true;
  return false;
}
