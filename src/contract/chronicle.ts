import type { Game } from '../engine/rules.ts';
import type { Point } from '../field/point.ts';

/** What an event comes to in a battle report. */
export type Deed =
  | { kind: 'move'; piece: string; path: readonly Point[] }
  /** A move that is forced on it. */
  | { kind: 'recoil' | 'flight'; piece: string; path: readonly Point[] }
  | { kind: 'shot' | 'clash'; piece: string; target: string; helpers?: readonly string[]; flank?: boolean }
  /** `mauling` is heavy losses, and `fall` is being knocked down. */
  | { kind: 'losses' | 'mauling' | 'fall' | 'slain' | 'routed'; piece: string }
  /** Worth telling in the log's own sentence. */
  | { kind: 'news'; piece?: string; targets?: readonly string[] };

/** Says more than an event's cue does. `undefined` leaves it to the cue, and `null` keeps it out of the story. */
export type Chronicle<G extends Game> = (event: G['event']) => Deed | null | undefined;
