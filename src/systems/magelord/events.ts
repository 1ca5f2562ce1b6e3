import type { Length } from '../../field/length.ts';
import type { Pose } from '../../field/point.ts';

/** One part of an Attack or a Defence, beyond the figure's own. */
export type Term = { cause: 'cover'; add: number } | { ability: string; add: number };

export type Manner = 'melee' | 'shot' | 'parting' | 'power';

/** M5: the two numbers of an attack, and what went into them. */
export interface Sums {
  attack: number;
  defence: number;
  attackTerms: Term[];
  defenceTerms: Term[];
}

export type Event =
  | { type: 'rollsOff'; side: string; face: number }
  | { type: 'goesFirst' | 'deploys'; side: string }
  | { type: 'turn'; turn: number; side: string }
  /** Of so many `figures`, so many are in command only through a commander. */
  | { type: 'commands'; side: string; figures: number; relayed: number }
  | { type: 'astray' | 'appears'; figure: string }
  | {
      type: 'moves';
      figure: string;
      how: 'walk' | 'charge' | 'run' | 'shift' | 'push';
      path: Pose[];
      length: Length;
    }
  | { type: 'stumbles'; figure: string; hurt: boolean }
  | ({ type: 'attacks'; figure: string; target: string; manner: Manner; hit: boolean } & Sums)
  | {
      type: 'casts';
      figure: string;
      power: string;
      target: string;
      targets: string[];
      need: number;
      works: boolean;
    }
  | { type: 'loses'; figure: string; by: string | null; life: number; left: number }
  | { type: 'heals'; figure: string; life: number; left: number }
  | { type: 'charmed'; figure: string; ability: string }
  | { type: 'removed'; figure: string; by: string | null }
  | { type: 'ability'; figure: string; ability: string };
