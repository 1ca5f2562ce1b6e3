import { z } from 'zod';
import { word } from '../content/values.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS, type FantasyLook } from './look.ts';

/** Whatever it leaves out is as for a bareheaded man on foot, with a sword. */
export const fantasyLookSchema: z.ZodType<FantasyLook> = z
  .strictObject({
    body: word(BODIES).default('human'),
    mount: word(FANTASY_MOUNTS).default('none'),
    weapon: word(FANTASY_WEAPONS).default('sword'),
    shield: word(SHIELDS).default('none'),
    head: word(FANTASY_HEADS).default('bare'),
  })
  .prefault({});
