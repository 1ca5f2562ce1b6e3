import { z } from 'zod';
import type { Opportunity } from '../../pack/schema.ts';
import { EFFECTS, keysOf } from '../../terms.ts';
import { BLANK, filled, numberIn, typedSchema, wordingIn, wordingSchema } from './typed.ts';

/** An opportunity that the game master is writing. */
export const writtenSchema = z.object({
  name: wordingSchema,
  objective: wordingSchema,
  scene: wordingSchema,
  opposition: wordingSchema,
  score: typedSchema,
  rounds: typedSchema,
  burden: typedSchema,
  experience: typedSchema,
  onSuccess: z.enum(keysOf(EFFECTS)),
  onFailure: z.enum(keysOf(EFFECTS)),
});
export type Written = z.infer<typeof writtenSchema>;

export const UNWRITTEN: Written = {
  name: BLANK,
  objective: BLANK,
  scene: BLANK,
  opposition: BLANK,
  score: '1',
  rounds: '',
  burden: '',
  experience: '',
  onSuccess: 'none',
  onFailure: 'none',
};

export function opportunityFrom(written: Written): Opportunity {
  return filled({
    ...written,
    genre: 'any',
    scene: wordingIn(written.scene),
    opposition: wordingIn(written.opposition),
    score: numberIn(written.score) ?? NaN,
    rounds: numberIn(written.rounds),
    burden: numberIn(written.burden) ?? 0,
    experience: numberIn(written.experience),
  });
}
