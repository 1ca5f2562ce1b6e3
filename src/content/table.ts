import { z } from 'zod';
import type { Length } from '../field/length.ts';
import { whole as rounded, type Point } from '../field/point.ts';
import { makeTerrain, type Field, type Terrain, type TerrainTraits } from '../field/terrain.ts';
import type { Text } from '../text/language.ts';
import { annotated } from './annotations.ts';
import { complaint } from './messages.ts';
import type { Shape } from './pack.ts';
import { paintSchema, pictureSchema, type Paint, type Picture } from './picture.ts';
import { lengthSchema, objectTo, textSchema, whole, word } from './values.ts';

export const GROUNDS = ['grass', 'steppe', 'desert'] as const;
export type Ground = (typeof GROUNDS)[number];

const OPEN: TerrainTraits = {
  rough: false,
  impassable: false,
  blocksSight: false,
  high: false,
  cover: 'none',
};

/** What each kind of terrain does unless a scenario says otherwise. */
const KINDS = {
  wood: { ...OPEN, rough: true, blocksSight: true, cover: 'light' },
  grove: { ...OPEN, rough: true, cover: 'light' },
  scrub: { ...OPEN, rough: true, cover: 'light' },
  rocks: { ...OPEN, rough: true, cover: 'heavy' },
  ruin: { ...OPEN, rough: true, cover: 'heavy' },
  marsh: { ...OPEN, rough: true },
  crops: { ...OPEN, rough: true },
  river: { ...OPEN, rough: true },
  ford: OPEN,
  road: OPEN,
  hill: { ...OPEN, high: true, blocksSight: true },
  pond: { ...OPEN, impassable: true },
  building: { ...OPEN, impassable: true, blocksSight: true },
  wall: { ...OPEN, cover: 'heavy' },
  hedge: { ...OPEN, cover: 'light' },
  wagons: { ...OPEN, cover: 'heavy' },
} satisfies Record<string, TerrainTraits>;

export type TerrainKind = keyof typeof KINDS;
export const TERRAIN_KINDS = Object.keys(KINDS) as TerrainKind[];

/** Across and down from the top left corner, in the system's unit. */
export type Spot = [number, number];

export interface TerrainEntry extends TerrainTraits {
  kind: TerrainKind;
  name?: Text | undefined;
  area?: Spot[] | undefined;
  wall?: Spot[] | undefined;
  /** In place of its kind's look. */
  paint?: Paint | undefined;
}

export interface TableEntry<More = unknown> {
  width: number;
  depth: number;
  ground: Ground;
  /** In place of its ground's look. */
  paint?: Paint | undefined;
  terrain: (TerrainEntry & More)[];
}

export interface ObjectiveEntry {
  name: Text;
  at: Spot;
  look: 'banner' | 'well' | 'camp' | 'shrine';
  /** In place of its look. */
  picture?: Picture | undefined;
}

const LONGEST_TABLE: Length = 100_000;
const MOST_CORNERS = 200;
const MOST_TERRAIN = 200;
const MOST_OBJECTIVES = 20;

export function spotSchema(unit: Length): z.ZodType<Spot> {
  const furthest = Math.floor(LONGEST_TABLE / unit);
  return z.tuple([lengthSchema(unit, -furthest, furthest), lengthSchema(unit, -furthest, furthest)]);
}

export function outlineSchema(unit: Length, least: number): z.ZodType<Spot[]> {
  return z.array(spotSchema(unit)).min(least).max(MOST_CORNERS);
}

const WINDS = new Map(Object.entries({ north: 0, east: 90, south: 180, west: 270 }));

/** A bearing in degrees, or north, east, south or west. */
export const facingSchema: z.ZodType<number> = annotated(
  z.preprocess(
    (value) => (typeof value === 'string' ? (WINDS.get(value.toLowerCase()) ?? value) : value),
    whole(0, 359),
  ),
  { writtenAs: () => z.union([z.enum([...WINDS.keys()]), whole(0, 359)]) },
);

/** `more` holds the keys that a system adds to each piece of terrain. */
export function tableSchema<More extends object>(
  unit: Length,
  more?: Shape<More>,
): z.ZodType<TableEntry<More>> {
  const trait = z.boolean().optional();
  const terrain = z
    .strictObject({
      kind: word(TERRAIN_KINDS),
      name: textSchema.optional(),
      area: outlineSchema(unit, 3).optional(),
      wall: outlineSchema(unit, 2).optional(),
      rough: trait,
      impassable: trait,
      blocksSight: trait,
      high: trait,
      cover: word(['none', 'light', 'heavy']).optional(),
      paint: paintSchema.optional(),
      ...(more as object),
    })
    .transform((entry, context): TerrainEntry => {
      if (!entry.area === !entry.wall) return objectTo(context, complaint('areaOrWall'));
      return { ...KINDS[entry.kind], ...entry };
    });
  const side = lengthSchema(unit, 1, Math.floor(LONGEST_TABLE / unit));
  return z.strictObject({
    width: side,
    depth: side,
    ground: word(GROUNDS).default('grass'),
    paint: paintSchema.optional(),
    terrain: z.array(terrain).max(MOST_TERRAIN).default([]),
  }) as z.ZodType as z.ZodType<TableEntry<More>>;
}

/** `more` holds the keys that a system adds to each objective. */
export function objectivesSchema<More extends object>(
  unit: Length,
  more?: Shape<More>,
): z.ZodType<(ObjectiveEntry & More)[]> {
  const objective = z.strictObject({
    name: textSchema,
    at: spotSchema(unit),
    look: word(['banner', 'well', 'camp', 'shrine']).default('banner'),
    picture: pictureSchema.optional(),
    ...(more as object),
  });
  return z.array(objective).max(MOST_OBJECTIVES).default([]) as z.ZodType as z.ZodType<
    (ObjectiveEntry & More)[]
  >;
}

export function pointOf([x, y]: Spot, unit: Length): Point {
  return { x: rounded(x * unit), y: rounded(y * unit) };
}

export function outlineOf(spots: readonly Spot[], unit: Length): Point[] {
  return spots.map((spot) => pointOf(spot, unit));
}

/** Where some markers, such as objectives, stand. */
export function pointsOf(markers: readonly { at: Spot }[], unit: Length): Point[] {
  return markers.map(({ at }) => pointOf(at, unit));
}

/** An area that appears during a battle, with the usual traits of its kind. */
export function terrainOf(kind: TerrainKind, points: readonly Point[]): Terrain {
  return makeTerrain({ ...KINDS[kind], kind, shape: 'area', points });
}

export function fieldOf(table: TableEntry, unit: Length): Field {
  const terrain = table.terrain.map((entry) => {
    const points = outlineOf(entry.area ?? entry.wall!, unit);
    return makeTerrain({ ...entry, shape: entry.area ? 'area' : 'wall', points });
  });
  return { width: rounded(table.width * unit), depth: rounded(table.depth * unit), terrain };
}
