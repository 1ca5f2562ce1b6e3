import { column } from '../content/sheets/columns.ts';
import type { Column } from '../content/sheets/sheet.ts';
import type { Text } from '../text/language.ts';
import { BODIES, FANTASY_HEADS, FANTASY_MOUNTS, FANTASY_WEAPONS, SHIELDS, type FantasyLook } from './look.ts';

/** In English, a word is its own key unless it is given here too. */
const WORDS: Readonly<Record<string, string | Text>> = {
  none: 'sans',
  horse: 'cheval',
  barded: { en: 'barded horse', fr: 'cheval bardé' },
  camel: 'chameau',
  lance: 'lance',
  spear: 'pique',
  sword: 'épée',
  axe: 'hache',
  mace: 'masse',
  club: 'gourdin',
  bow: 'arc',
  crossbow: 'arbalète',
  javelin: 'javelot',
  sling: 'fronde',
  firepot: { en: 'fire pot', fr: 'pot à feu' },
  staff: 'bâton',
  hammer: 'marteau',
  dagger: 'dague',
  scythe: 'faux',
  banner: 'bannière',
  claws: 'griffes',
  round: 'rond',
  kite: 'en amande',
  pavise: 'pavois',
  bare: 'tête nue',
  helmet: 'casque',
  turban: 'turban',
  hood: 'capuche',
  hat: 'chapeau',
  crown: 'couronne',
  horned: 'cornes',
  antlers: 'bois de cerf',
  human: 'humain',
  dwarf: 'nain',
  elf: 'elfe',
  halfling: 'halfelin',
  orc: 'orque',
  goblin: 'gobelin',
  lizard: 'homme-lézard',
  skeleton: 'squelette',
  zombie: 'zombie',
  troll: 'troll',
  werewolf: 'loup-garou',
  wolf: 'loup',
  bear: 'ours',
  boar: 'sanglier',
  spider: 'araignée',
  treefolk: 'homme-arbre',
  golem: 'golem',
  automaton: 'automate',
  elemental: 'élémentaire',
  wraith: 'spectre',
  sun: 'soleil',
  rain: 'pluie',
  fog: 'brouillard',
  wind: 'vent',
  snow: 'neige',
  gloom: 'pénombre',
};

const PARTS: Readonly<Record<keyof FantasyLook, Text>> = {
  body: { en: 'body', fr: 'corps' },
  mount: { en: 'mount', fr: 'monture' },
  weapon: { en: 'weapon shown', fr: 'arme figurée' },
  shield: { en: 'shield', fr: 'bouclier' },
  head: { en: 'head', fr: 'coiffe' },
};

/** A word that has no French here reads the same in both languages. */
export function lookChoices(words: readonly string[]): Record<string, Text> {
  return Object.fromEntries(
    words.map((word) => {
      const said = WORDS[word] ?? word;
      return [word, typeof said === 'string' ? { en: word, fr: said } : said];
    }),
  );
}

/** The column for one part of an entry's `look`. */
export function lookColumn<Word extends string>(
  part: keyof FantasyLook,
  words: readonly Word[],
  usual: NoInfer<Word>,
): Column {
  return column.choice(`look.${part}`, PARTS[part], lookChoices(words), { default: usual });
}

/** The columns of `fantasyLookSchema`. */
export const FANTASY_LOOK_COLUMNS: readonly Column[] = [
  lookColumn('body', BODIES, 'human'),
  lookColumn('mount', FANTASY_MOUNTS, 'none'),
  lookColumn('weapon', FANTASY_WEAPONS, 'sword'),
  lookColumn('shield', SHIELDS, 'none'),
  lookColumn('head', FANTASY_HEADS, 'bare'),
];
