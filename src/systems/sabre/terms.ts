/** B4. */
export const ORDERS = ['move', 'defend', 'charge'] as const;
export type Order = (typeof ORDERS)[number];

/** B3: all that a command point can buy. */
export const COMMANDS = [...ORDERS, 'reorganise', 'rally', 'transfer'] as const;
export type Command = (typeof COMMANDS)[number];

export function isOrder(command: Command): command is Order {
  return command === 'move' || command === 'defend' || command === 'charge';
}

/** B6. */
export const FORMATIONS = ['close', 'open'] as const;
export type Formation = (typeof FORMATIONS)[number];

export const NERVES = ['steady', 'disordered', 'fleeing'] as const;
export type Nerve = (typeof NERVES)[number];

/** B7: the steps of the combat phase, in order. */
export const STAGES = [
  'defence',
  'closing',
  'pistols',
  'melee',
  'results',
  'secondMelee',
  'secondResults',
  'fire',
] as const;
export type Stage = (typeof STAGES)[number];
export const VOLLEYS = ['defence', 'pistols', 'fire'] as const;
export type FiringStage = (typeof VOLLEYS)[number];

/** B1. */
export const PHASES = [
  'deployment',
  'initiative',
  'orders',
  'movement',
  ...STAGES,
  'reorganisation',
] as const;
export type Phase = (typeof PHASES)[number];

/** B11. */
export const ARRIVALS = ['ambush', 'flank', 'reinforcement'] as const;
export type Arrival = (typeof ARRIVALS)[number];

export const FATES = ['destroyed', 'fled', 'trapped', 'caught', 'scattered'] as const;
export type Fate = (typeof FATES)[number];
