import type { z } from 'zod';
import type { Text } from '../text/language.ts';

/** What a JSON Schema should say of a value, where that cannot be seen from how it is read. */
export interface Annotation {
  /** The forms in which people write it. */
  writtenAs?: () => z.ZodType;
  meaning?: Text;
  /** What each of its words means. */
  choices?: () => Readonly<Record<string, Text>>;
  usual?: number | string | boolean;
}

export function annotated<Schema extends z.ZodType>(schema: Schema, annotation: Annotation): Schema {
  return schema.meta({ annotation });
}
