import type { Content } from '../pack/content.ts';
import type { Settings } from '../settings/index.ts';
import { bag } from './bag.ts';
import { divisions } from './divisions.ts';
import { hand } from './hand.ts';
import { suits } from './suits.ts';
import type { ActivationSystem } from './system.ts';

const SYSTEMS: Readonly<Record<Settings['activation'], ActivationSystem>> = { bag, divisions, suits, hand };

export function activationOf(content: Content): ActivationSystem {
  return SYSTEMS[content.settings.activation];
}
