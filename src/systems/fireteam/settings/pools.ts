import { notations } from '../../../content/settings.ts';

export const POOLS = notations('1k1', '2k1', '2k2', '3k2', '4k2', '3k3', '4k3', '5k3', '4k4', '5k4');
export const BONUSES = notations('0k0', '1k0', '2k0', '1k1', '2k1', '2k2');
