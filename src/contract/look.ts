export const MOUNTS = ['none', 'horse', 'barded', 'camel'] as const;
export const WEAPONS = [
  'lance',
  'spear',
  'sword',
  'axe',
  'mace',
  'club',
  'bow',
  'crossbow',
  'javelin',
  'sling',
  'firepot',
] as const;
export const SHIELDS = ['none', 'round', 'kite', 'pavise'] as const;
export const HEADS = ['bare', 'helmet', 'turban', 'hood'] as const;

/** How a troop type's figures are drawn. It is data, so a user's own unit gets figures too. */
export interface Look {
  mount: (typeof MOUNTS)[number];
  weapon: (typeof WEAPONS)[number];
  shield: (typeof SHIELDS)[number];
  head: (typeof HEADS)[number];
}

/** Those that stand upright and carry arms. */
export const FOLK = [
  'human',
  'dwarf',
  'elf',
  'halfling',
  'orc',
  'goblin',
  'lizard',
  'skeleton',
  'zombie',
  'troll',
  'werewolf',
] as const;
/** Those that go as they are, whatever else their look says. */
export const CREATURES = [
  'wolf',
  'bear',
  'boar',
  'spider',
  'treefolk',
  'golem',
  'automaton',
  'elemental',
  'wraith',
] as const;
export const BODIES = [...FOLK, ...CREATURES] as const;
export const FANTASY_MOUNTS = [...MOUNTS, 'wolf', 'boar'] as const;
export const FANTASY_WEAPONS = [
  ...WEAPONS,
  'staff',
  'hammer',
  'dagger',
  'scythe',
  'banner',
  'claws',
] as const;
export const FANTASY_HEADS = [...HEADS, 'hat', 'crown', 'horned', 'antlers'] as const;

/** How a single figure of any kind is drawn. */
export interface FantasyLook {
  body: (typeof BODIES)[number];
  mount: (typeof FANTASY_MOUNTS)[number];
  weapon: (typeof FANTASY_WEAPONS)[number];
  shield: Look['shield'];
  head: (typeof FANTASY_HEADS)[number];
}

export function isFantasy(look: Look | FantasyLook): look is FantasyLook {
  return 'body' in look;
}

export const WEATHER_LOOKS = ['sun', 'rain', 'fog', 'wind', 'snow', 'gloom'] as const;
export type WeatherLook = (typeof WEATHER_LOOKS)[number];
