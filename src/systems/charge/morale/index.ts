import type { Content } from '../pack/content.ts';
import type { Settings } from '../settings/index.ts';
import { colours } from './colours.ts';
import { pool } from './pool.ts';
import type { MoraleSystem } from './system.ts';

const SYSTEMS: Readonly<Record<Settings['morale'], MoraleSystem>> = { pool, colours };

export function moraleOf(content: Content): MoraleSystem {
  return SYSTEMS[content.settings.morale];
}
