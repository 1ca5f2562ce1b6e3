import type { Pose } from '../../../field/point.ts';
import type { Triple } from '../pack/content.ts';

/** What mass battles and raids add to the log. All of it is public. */
export type VersionEvent =
  | { type: 'passes'; unit: string; target: string; card: number }
  | { type: 'risks'; unit: string; obstacle: string; card: number; icons: Triple; hits: number; need: number }
  | { type: 'crosses'; unit: string; obstacle: string; path: Pose[] }
  | { type: 'takesPrize' | 'dropsPrize'; unit: string };
