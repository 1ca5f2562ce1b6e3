import type { Length } from '../../field/length.ts';
import type { Point, Pose } from '../../field/point.ts';
import type { ConjuredKind, Enchantment } from './magic/spell.ts';
import type { AbilityPoint } from './vocabulary.ts';

/** What a lost roll does to the loser. */
export type Fate = 'none' | 'recoils' | 'falls' | 'drained' | 'killed' | 'gruesome';

/** `gruesome` and `killed` leave a body, until it is `raised`. */
export type Removal = 'killed' | 'gruesome' | 'fled' | 'raised';

export type Order = 'group' | 'regroup' | 'volley';

export type AttackKind = 'melee' | 'hack' | 'shot' | 'spell';

export type Reason =
  | 'combat'
  /** An attack spell's Combat. */
  | 'power'
  | 'outnumbered'
  | 'higher'
  | 'obstacle'
  | 'ambush'
  | 'helpless'
  | 'powerBlow'
  | 'aimedShot'
  | 'range'
  | 'cover'
  | 'undead'
  | 'volley';

/** One part of what is added to a die. A special rule or the weather is named by its id. */
export type Term =
  | { reason: Reason; add: number }
  | { reason: 'ability' | 'weather'; id: string; add: number };

export interface Throw {
  figure: string;
  die: number;
  total: number;
  terms: Term[];
}

export type MoraleCause = 'gruesome' | 'leader' | 'half' | 'terror' | 'bargain';

/** Why a figure moves without spending an action of its own. */
export type Shift = 'recoils' | 'follows' | 'flees' | 'regroups' | 'pushed' | 'teleported';

/** A roll of Quality dice. `need` is the face that succeeds, after every modifier. */
export interface Tested {
  figure: string;
  dice: number;
  need: number;
  failures: number;
}

/** Figures are named by id: see `nameOf`. Every event is public. */
export type Event =
  | { type: 'rollsOff'; side: string; face: number }
  | { type: 'goesFirst'; side: string }
  | { type: 'weather'; weather: string | null }
  | { type: 'rollsSpells'; figure: string; list: string; faces: [number, number] }
  | { type: 'learns'; figure: string; spells: string[] }
  | { type: 'deploys'; side: string; figures: number }
  | { type: 'turn'; turn: number; side: string }
  | { type: 'turnover'; side: string }
  | { type: 'declares'; figure: string; spell: string }
  | { type: 'bargains'; figure: string; bonus: number }
  /** For a group, `figure` is the member of worst Quality. */
  | ({ type: 'activates'; actions: number; group: string[] } & Tested)
  | {
      type:
        | 'movesFreely'
        | 'stands'
        | 'breaksFree'
        | 'burnsOut'
        | 'falls'
        | 'transfixed'
        | 'poisoned'
        | 'cured';
      figure: string;
    }
  | { type: 'moves'; figure: string; path: Pose[]; length: Length; broken: boolean; into: string | null }
  | { type: 'shifts'; figure: string; how: Shift; path: Pose[] }
  | { type: 'orders'; figure: string; order: Order; members: string[]; target: string | null }
  | { type: 'heals'; figure: string; target: string }
  | { type: 'attacks'; figure: string; target: string; kind: AttackKind; strong: boolean }
  /** `loser` is `null` when the fate is `none`. */
  | { type: 'clash'; kind: AttackKind; attacker: Throw; defender: Throw; loser: string | null; fate: Fate }
  | { type: 'wounded'; figure: string; cause: 'tough' | 'drain'; quality: number }
  /** One Quality die against Tailslap, Poison or its own greed. */
  | ({ type: 'tests'; against: 'trip' | 'poison' | 'greed' } & Tested)
  | ({ type: 'morale'; cause: MoraleCause } & Tested)
  | { type: 'removed'; figure: string; fate: Exclude<Removal, 'raised'> }
  /** A special rule changes something. A caster's own rule has no point. */
  | { type: 'ability'; figure: string; ability: string; point: AbilityPoint | null; add: number }
  /** `reserve` of the power came from the reserve. */
  | { type: 'casts'; figure: string; spell: string; power: number; reserve: number; targets: string[] }
  /** The target's roll against a debuff, and the caster's for a buff or a control spell. */
  | ({ type: 'resists' | 'channels'; spell: string; works: boolean } & Tested)
  /** A declared spell has no power, or nothing in its reach. */
  | { type: 'fizzles'; figure: string; spell: string }
  | { type: 'banks'; figure: string; dice: number; reserve: number }
  | { type: 'enchanted'; figure: string; enchantment: Enchantment }
  /** `figure` is `null` for conjured terrain. */
  | { type: 'spellEnds'; spell: string; figure: string | null }
  /** `raised` is the slain figure that it was. */
  | { type: 'appears'; figure: string; at: Point; cost: number; raised: string | null }
  | { type: 'conjures'; figure: string; terrain: ConjuredKind; at: Point };
