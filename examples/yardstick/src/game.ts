// Step 2: the game's data. All that changes in a battle is plain JSON, and a schema lets a save be read back.
import { z, type SettingsOf, type Setup } from 'sandtable';
import type { Army, SETTINGS, YardstickPack } from './pack.ts';

const count = z.int().min(0);

export const stateSchema = z.object({
  turn: count,
  /** By id. A unit at strength 0 is out of the battle. */
  units: z.array(z.object({ side: z.int().min(0).max(1), at: count, strength: count })),
  /** Each side’s units that have yet to act. The bag holds a token for each, in no order that could leak. */
  waiting: z.array(z.array(count)).length(2),
});

export const stepSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('turn') }),
  z.object({ name: z.literal('draw') }),
  z.object({ name: z.literal('order'), unit: count }),
]);

export type State = z.infer<typeof stateSchema>;
export type Unit = State['units'][number];
export type Settings = SettingsOf<typeof SETTINGS>;

/** What stays the same through a battle. */
export interface Content extends Settings {
  length: number;
  sides: string[];
  armies: Army[];
  /** The ids of each side's units. */
  rosters: number[][];
}

export interface Yardstick {
  setup: Setup<YardstickPack>;
  content: Content;
  state: State;
  /** Nothing is hidden, so every side sees the whole state. */
  view: State;
  step: z.infer<typeof stepSchema>;
  event:
    | { type: 'turn'; turn: number }
    | { type: 'moved'; unit: number; to: number }
    | { type: 'shot'; unit: number; target: number; lost: number; left: number };
}
