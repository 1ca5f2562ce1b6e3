import type { Setup } from '../../content/pack.ts';
import type { SystemGame } from '../../contract/system.ts';
import type { Umpire as AnyUmpire } from '../../engine/rules.ts';
import type { Content } from './pack/content.ts';
import type { Event } from './events.ts';
import type { ArmyEntry, HeroesPack, Opportunity } from './pack/schema.ts';
import type { Settings } from './settings/index.ts';
import { LADDER, type Order, type Outcome } from './terms.ts';

/** Which army: the party's, or the enemy's. */
export type Camp = 0 | 1;
export const ALLIES = 0;
export const ENEMY = 1;
export const CAMPS = [ALLIES, ENEMY] as const;

export function other(camp: Camp): Camp {
  return camp === ALLIES ? ENEMY : ALLIES;
}

export interface Army {
  size: number;
  /** A rung of the ladder, from 0 at its foot. */
  morale: number;
  artOfWar: number;
  difficulty: number;
  /** What they add while they stand. */
  walls: number;
  /** Victorious attacks that the walls have taken. */
  battered: number;
  supplies: number | null;
  /** From opportunities, for the next roll of Art of War. */
  bonus: number;
  /** It may neither charge nor assault in the next clash. */
  denied: boolean;
}

export interface Hero {
  health: number;
  fullHealth: number;
  sense: number;
  /** On every test of Battle Sense. */
  modifier: number;
  armour: boolean;
  place: 'melee' | 'rear';
  /** This turn, they passed the individual phase's test. */
  covered: boolean;
  /** This turn, they gave up their opportunity to carry a friend. */
  carrying: boolean;
  /** All the health that they have lost, healed or not. */
  wounds: number;
  falls: number;
  experience: number;
  glory: number;
}

/** The opportunity being played. */
export interface Exploit {
  opportunity: Opportunity;
  leader: number;
  friends: number[];
  round: number;
}

export interface State {
  turn: number;
  /** Turns since the last rest, this one included. */
  unrested: number;
  armies: [Army, Army];
  party: Hero[];
  /** This turn's, once the generals have rolled. The outcome is the allies'. There is none in a rest. */
  clash: { orders: [Order, Order]; outcome: Outcome } | null;
  exploit: Exploit | null;
  /** The pack's opportunities that have been offered. */
  played: string[];
}

/** The game master, who plays both generals, sees the whole state. The players' has its secrets blanked. */
export type View = State;

export type Step =
  | { name: 'newTurn' | 'orders' | 'individual' | 'heroic' | 'opportunity' | 'endTurn' | 'placement' }
  /** It is `asked` when the players may want to roll their own damage. */
  | { name: 'damage'; asked: boolean }
  | { name: 'offer'; leader: number };

export interface Heroes extends SystemGame {
  setup: Setup<HeroesPack>;
  content: Content;
  state: State;
  view: View;
  step: Step;
  event: Event;
}

export type Umpire = AnyUmpire<Heroes>;

export function isDown(hero: Hero): boolean {
  return hero.health === 0;
}

export function isFighting(hero: Hero): boolean {
  return hero.place === 'melee' && hero.health > 0;
}

/** The numbers, in the party, of those who fit. */
export function those({ party }: View, fits: (hero: Hero) => boolean): number[] {
  const found: number[] = [];
  for (let hero = 0; hero < party.length; hero++) if (fits(party[hero]!)) found.push(hero);
  return found;
}

export function muster(entry: ArmyEntry, settings: Settings): Army {
  return {
    size: entry.size,
    morale: LADDER.indexOf(entry.morale),
    artOfWar: entry.artOfWar ?? settings.usualSkill,
    difficulty: entry.difficulty ?? settings.difficulty,
    walls: entry.walls,
    battered: 0,
    supplies: entry.supplies ?? null,
    bonus: 0,
    denied: false,
  };
}

export function startState({ armies, party, settings }: Content): State {
  return {
    turn: 0,
    unrested: 0,
    armies: [muster(armies[ALLIES], settings), muster(armies[ENEMY], settings)],
    party: party.map(({ health, sense, armour }) => ({
      health,
      fullHealth: health,
      sense,
      modifier: 0,
      armour,
      place: settings.startingPlace,
      covered: false,
      carrying: false,
      wounds: 0,
      falls: 0,
      experience: 0,
      glory: 0,
    })),
    clash: null,
    exploit: null,
    played: [],
  };
}
