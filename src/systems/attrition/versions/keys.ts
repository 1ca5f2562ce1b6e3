import { z } from 'zod';
import type { Shape } from '../../../content/pack.ts';
import { pictureSchema, type Picture } from '../../../content/picture.ts';
import { idSchema, lengthSchema, textSchema, whole, word } from '../../../content/values.ts';
import { INCH } from '../../../field/length.ts';
import type { Text } from '../../../text/language.ts';
import { ARCS, type Arc } from './arcs.ts';

// What the versions add to the pack format. Every key may be left out, and the game is then the author's skirmish.

/** Of a gold card. Lengths are in inches. */
export interface PieceKeys {
  frontage?: number | undefined;
  depth?: number | undefined;
  /** A32: it stands on a disc, as wide as its frontage. */
  round?: boolean | undefined;
  /** A30: how many bases stand side by side in its frontage. */
  bases?: number | undefined;
  files?: number | undefined;
  ranks?: number | undefined;
  /** A33: one of the pack's, in place of figures. */
  picture?: string | undefined;
  /** A33: the most degrees that it turns in one move. */
  turn?: number | undefined;
  /** A33: where it can shoot. */
  arc?: Arc | undefined;
  /** A33: where an enemy counts as on its flank (A19). */
  exposed?: Arc | undefined;
  /** A33: the obstacles that do not stop it. */
  crosses?: string[] | undefined;
}

export const PIECE_LIMITS = { least: 0.5, most: 16, bases: 8, files: 16, ranks: 6, turn: 180, crosses: 4 };

const side = lengthSchema(INCH, PIECE_LIMITS.least, PIECE_LIMITS.most).optional();

export const pieceKeys = {
  frontage: side,
  depth: side,
  round: z.boolean().optional(),
  bases: whole(1, PIECE_LIMITS.bases).optional(),
  files: whole(1, PIECE_LIMITS.files).optional(),
  ranks: whole(1, PIECE_LIMITS.ranks).optional(),
  picture: idSchema.optional(),
  turn: whole(1, PIECE_LIMITS.turn).optional(),
  arc: word(ARCS).optional(),
  exposed: word(ARCS).optional(),
  crosses: z.array(idSchema).max(PIECE_LIMITS.crosses).optional(),
} satisfies Shape<PieceKeys>;

const FEATS = ['climb', 'swim'] as const;
export type Feat = (typeof FEATS)[number];

/** A32, A33: a kind of terrain that stops all but the units that cross it, or that make its feat. */
export interface Obstacle {
  name: Text;
  feat?: Feat | undefined;
  /** What its feat needs. */
  hits: number;
}

export interface TheatreKeys {
  pictures?: Record<string, Picture> | undefined;
  obstacles: Record<string, Obstacle>;
  /** The pictures that stand for shooting, melee and morale on its cards. */
  icons?: Partial<Record<'shoot' | 'melee' | 'morale', string | undefined>> | undefined;
  /** Whether a unit's name is that of many men, or of one person or thing. */
  names?: 'plural' | 'singular' | undefined;
  /** The game's sentences and terms that it words in its own way, by their keys. */
  words?: Record<string, Text> | undefined;
}

const obstacle = z.strictObject({
  name: textSchema,
  feat: word(FEATS).optional(),
  hits: whole(1, 9).default(2),
});

export const theatreKeys = {
  pictures: z.record(idSchema, pictureSchema).optional(),
  obstacles: z.record(idSchema, obstacle).default({}),
  icons: z.strictObject({ shoot: idSchema, melee: idSchema, morale: idSchema }).partial().optional(),
  names: word(['plural', 'singular']).optional(),
  words: z.record(z.string(), textSchema).optional(),
} satisfies Shape<TheatreKeys>;

export interface TerrainKeys {
  /** The kind of obstacle that it is, which makes it impassable. */
  obstacle?: string | undefined;
}

export const terrainKeys: Shape<TerrainKeys> = { obstacle: idSchema.optional() };

export interface ObjectiveKeys {
  /** A32: what the raiders must carry off, or where they must take it. */
  role?: 'prize' | 'exit' | undefined;
}

export const objectiveKeys: Shape<ObjectiveKeys> = { role: word(['prize', 'exit']).optional() };
