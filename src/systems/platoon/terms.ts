import type { OrderSign } from '../../contract/modern-look.ts';

/** P3. */
export type Order = OrderSign;
export type Pace = 'advance' | 'run';
/** P3, P11: a unit shoots on a Fire order, on an Advance, from Ambush, or at an assault. */
export type Manner = 'fire' | 'advance' | 'ambush' | 'defence';

export const FATES = ['killed', 'broken', 'routed', 'overrun', 'wrecked', 'abandoned', 'trapped'] as const;
export type Fate = (typeof FATES)[number];
