import type { Settings } from './settings/index.ts';

/** F2, F4, F6, F7, F11. `hold` does no more than move, and `dodge` is a move made in reaction. */
export type Verb = 'hold' | 'shoot' | 'fight' | 'cast' | 'reserve' | 'alert' | 'ready' | 'charge' | 'dodge';
export type Use = 'shoot' | 'fight' | 'cast';

/** F6, F8, F12: why a unit may react. */
export const OCCASIONS = ['defence', 'barrage', 'covering', 'overwatch'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** F4: an attack's action says how many figures support each attacker, as `shoot+1` does. */
const TEAMS = {
  shoot: ['shoot', 'shoot+1', 'shoot+2', 'shoot+3', 'shoot+4'],
  fight: ['fight', 'fight+1', 'fight+2', 'fight+3', 'fight+4'],
  cast: ['cast'],
};

const PARTS = new Map(
  Object.entries(TEAMS).flatMap(([verb, actions]) =>
    actions.map((action, supporters) => [action, { verb: verb as Verb, supporters }] as const),
  ),
);

export const ACTIONS = ['hold', ...PARTS.keys(), 'reserve', 'alert', 'ready', 'charge', 'dodge'];

export function verbOf(action: string): Verb {
  return PARTS.get(action)?.verb ?? (action as Verb);
}

export function supportersOf(action: string): number {
  return PARTS.get(action)?.supporters ?? 0;
}

export function isUse(verb: Verb): verb is Use {
  return verb === 'shoot' || verb === 'fight' || verb === 'cast';
}

/** The ways in which so many figures can make an attack: singly, in pairs, and so on. */
export function teamings({ mostSupporters }: Settings, use: Use, figures: number): string[] {
  return TEAMS[use].slice(0, Math.min(mostSupporters + 1, figures));
}

/** Every order of an edition, the plain one first. */
export function ordersOf(settings: Settings): string[] {
  const attacks = [...teamings(settings, 'shoot', Infinity), ...teamings(settings, 'fight', Infinity)];
  return [
    'hold',
    ...attacks,
    'cast',
    'reserve',
    'alert',
    ...(settings.edition === 3 ? ['ready', 'charge'] : []),
  ];
}
