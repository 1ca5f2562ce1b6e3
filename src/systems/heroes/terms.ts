import type { Text } from '../../text/language.ts';

export function keysOf<Key extends string>(names: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(names) as Key[];
}

export const ORDERS = {
  charge: { en: 'Charge', fr: 'Charge' },
  assault: { en: 'Assault', fr: 'Assaut' },
  hold: { en: 'Hold', fr: 'Tenir' },
  withdraw: { en: 'Withdraw', fr: 'Repli' },
  flee: { en: 'Flee', fr: 'Fuite' },
} satisfies Record<string, Text>;
export type Order = keyof typeof ORDERS;

/** H3: a general may also offer a rest, and holds if the other does not. */
export const COMMANDS = { ...ORDERS, rest: { en: 'Rest', fr: 'Repos' } };
export type Command = keyof typeof COMMANDS;

export const OUTCOMES = {
  victory: { en: 'Victory', fr: 'Victoire' },
  standoff: { en: 'Stand-off', fr: 'Statu quo' },
  defeat: { en: 'Defeat', fr: 'Défaite' },
} satisfies Record<string, Text>;
export type Outcome = keyof typeof OUTCOMES;

/** H3: the ladder, from its foot. */
export const MORALES = {
  broken: { en: 'broken', fr: 'brisé' },
  shaken: { en: 'shaken', fr: 'ébranlé' },
  uncertain: { en: 'uncertain', fr: 'incertain' },
  trained: { en: 'trained', fr: 'entraîné' },
  hardened: { en: 'hardened', fr: 'aguerri' },
} satisfies Record<string, Text>;
export type Morale = keyof typeof MORALES;
export const LADDER = keysOf(MORALES);

/** How the computer plays a general. */
export const TEMPERS = {
  wary: { en: 'wary', fr: 'prudent' },
  steady: { en: 'steady', fr: 'posé' },
  bold: { en: 'bold', fr: 'audacieux' },
} satisfies Record<string, Text>;
export type Temper = keyof typeof TEMPERS;

export const GENRES = {
  any: { en: 'Any setting', fr: 'Tout univers' },
  fantasy: { en: 'Fantasy', fr: 'Fantasy' },
  siege: { en: 'Siege', fr: 'Siège' },
  samurai: { en: 'Samurai', fr: 'Samouraïs' },
  gunpowder: { en: 'Gunpowder', fr: 'Poudre noire' },
  modern: { en: 'Modern', fr: 'Contemporain' },
  future: { en: 'Science fiction', fr: 'Science-fiction' },
} satisfies Record<string, Text>;
export type Genre = keyof typeof GENRES;

/** H7: what an opportunity may do besides its score. */
export const EFFECTS = {
  none: { en: 'Nothing more', fr: 'Rien de plus' },
  enemyShaken: { en: 'The enemy’s morale drops a step', fr: 'Le moral ennemi baisse d’un cran' },
  enemyThinned: { en: 'The enemy loses a step of size', fr: 'L’ennemi perd un cran de taille' },
  enemyHungry: { en: 'The enemy loses a day’s supplies', fr: 'L’ennemi perd un jour de vivres' },
  generalHindered: { en: 'The enemy general is hindered', fr: 'Le général ennemi est gêné' },
  groundDenied: {
    en: 'The enemy cannot charge or assault next turn',
    fr: 'L’ennemi ne peut ni charger ni donner l’assaut au prochain tour',
  },
  wallsBreached: { en: 'The enemy’s walls are breached', fr: 'Les murs ennemis cèdent' },
  wallsMended: { en: 'Our walls are made whole', fr: 'Nos murs sont relevés' },
  alliesHeartened: { en: 'Our morale rises a step', fr: 'Notre moral monte d’un cran' },
  alliesFed: { en: 'We gain a day’s supplies', fr: 'Nous gagnons un jour de vivres' },
  alliesShaken: { en: 'Our morale drops a step', fr: 'Notre moral baisse d’un cran' },
  alliesThinned: { en: 'We lose a step of size', fr: 'Nous perdons un cran de taille' },
  alliesHungry: { en: 'We lose a day’s supplies', fr: 'Nous perdons un jour de vivres' },
  leaderHindered: { en: 'The leader is hindered', fr: 'Le meneur est gêné' },
} satisfies Record<string, Text>;
export type Effect = keyof typeof EFFECTS;

/** The figure that stands for a character. It changes no rule. */
export const FIGURES = {
  knight: { en: 'Knight', fr: 'Chevalier' },
  archer: { en: 'Archer', fr: 'Archer' },
  mage: { en: 'Mage', fr: 'Mage' },
  rogue: { en: 'Rogue', fr: 'Roublard' },
  priest: { en: 'Priest', fr: 'Prêtre' },
  dwarf: { en: 'Dwarf', fr: 'Nain' },
  duellist: { en: 'Duellist', fr: 'Bretteur' },
  brute: { en: 'Brute', fr: 'Colosse' },
} satisfies Record<string, Text>;
export type Figure = keyof typeof FIGURES;

/** The figures that stand for an army. They change no rule. */
export const TROOPS = {
  humans: { en: 'Humans', fr: 'Humains' },
  elves: { en: 'Elves', fr: 'Elfes' },
  dwarves: { en: 'Dwarves', fr: 'Nains' },
  orcs: { en: 'Orcs', fr: 'Orques' },
  undead: { en: 'Undead', fr: 'Morts-vivants' },
  machines: { en: 'Machines', fr: 'Machines' },
} satisfies Record<string, Text>;
export type Troops = keyof typeof TROOPS;

export type Range = readonly [least: number, most: number];

/** What a pack, a form and an override all accept. */
export const RANGES = {
  size: [1, 12],
  skill: [-5, 30],
  difficulty: [1, 100],
  walls: [0, 20],
  supplies: [0, 99],
  health: [1, 999],
  score: [1, 3],
  rounds: [1, 99],
  burden: [0, 20],
  experience: [0, 1_000_000],
  modifier: [-99, 99],
  party: [1, 12],
  /** H8 */
  prepared: [5, 100],
} as const satisfies Record<string, Range>;
