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
