import type { Text } from '../../../text/language.ts';

function named(...pools: string[]): Record<string, Text> {
  return Object.fromEntries(pools.map((pool) => [pool, { en: pool, fr: pool }]));
}

export const POOLS = named('1k1', '2k1', '2k2', '3k2', '4k2', '3k3', '4k3', '5k3', '4k4', '5k4');
export const BONUSES = named('0k0', '1k0', '2k0', '1k1', '2k1', '2k2');
