import { z } from 'zod';
import { whole } from '../content/values.ts';

// What stored positions are made of.

export const count = whole(0, 1_000_000);
export const id = z.string();
export const flag = z.boolean();
export const seat = z.literal([0, 1]);

export function bySeat<Value>(schema: z.ZodType<Value>): z.ZodType<[Value, Value]> {
  return z.tuple([schema, schema]);
}

export const bearing = whole(0, 359);
export const footprint = { width: count, depth: count, round: flag };

export const point = { x: count, y: count };
export const body = { ...point, facing: bearing, ...footprint };

export const signed = whole(-1_000_000, 1_000_000);

/** For a system in which something may lie beyond the table's edge. */
export const anyPoint = { x: signed, y: signed };
export const anyPose = { ...anyPoint, facing: bearing };
