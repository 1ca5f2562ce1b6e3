import type { SettingList } from '../../../content/settings.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';

const STICKS = {
  short: { en: 'Short', fr: 'Courte' },
  medium: { en: 'Medium', fr: 'Moyenne' },
  long: { en: 'Long', fr: 'Longue' },
};

/** Which stick measures what. */
export const reachSettings = {
  footStick: {
    kind: 'choice',
    rule: 'W3',
    default: 'medium',
    choices: STICKS,
    name: { en: 'Move on foot', fr: 'Déplacement à pied' },
    meaning: {
      en: 'The stick that a figure moves by, before its special rules.',
      fr: 'La réglette de déplacement d’une figurine, avant ses règles spéciales.',
    },
  },
  horrorStick: {
    kind: 'choice',
    rule: 'W8',
    default: 'long',
    choices: STICKS,
    name: { en: 'Reach of a gruesome kill', fr: 'Portée d’une mort atroce' },
    meaning: {
      en: 'Friends this near to a gruesome kill test their morale.',
      fr: 'Les alliés à cette distance d’une mort atroce testent leur moral.',
    },
  },
  objectiveStick: {
    kind: 'choice',
    rule: 'W8',
    default: 'short',
    choices: STICKS,
    name: { en: 'Holding an objective', fr: 'Tenir un objectif' },
    meaning: {
      en: 'A figure this near to an objective holds or contests it.',
      fr: 'Une figurine à cette distance d’un objectif le tient ou le dispute.',
    },
  },
  commandStick: {
    kind: 'choice',
    rule: 'W9',
    default: 'long',
    choices: STICKS,
    name: { en: 'Reach of a leader', fr: 'Portée d’un chef' },
    meaning: {
      en: 'A leader helps and orders friends this near.',
      fr: 'Un chef aide et commande les alliés à cette distance.',
    },
  },
  savageStick: {
    kind: 'choice',
    rule: 'W10',
    default: 'medium',
    choices: STICKS,
    name: { en: 'Reach of a savage kill', fr: 'Portée d’un coup sauvage' },
    meaning: {
      en: 'How far a kill is felt that only Savage makes gruesome.',
      fr: 'Jusqu’où se ressent une mort que seule la règle Sauvage rend atroce.',
    },
  },
  healStick: {
    kind: 'choice',
    rule: 'W10',
    default: 'short',
    choices: STICKS,
    name: { en: 'Reach of a healer', fr: 'Portée d’un guérisseur' },
    meaning: {
      en: 'A healer mends a friend this near.',
      fr: 'Un guérisseur soigne un allié à cette distance.',
    },
  },
  pushStick: {
    kind: 'choice',
    rule: 'W16',
    default: 'short',
    choices: STICKS,
    name: { en: 'Length of a push', fr: 'Longueur d’une poussée' },
    meaning: {
      en: 'How far a spell hurls an enemy back.',
      fr: 'La distance à laquelle un sort repousse un ennemi.',
    },
  },
} satisfies SettingList;

export type Stick = keyof typeof STICKS;

/** The part of a message that names the stick of one of these settings. */
export function stickNamed(setting: keyof typeof reachSettings): Text {
  const { short, medium, long } = STICKS;
  return inEveryLanguage(
    (language) =>
      `{${setting}, select, short {${short[language]}} medium {${medium[language]}} other {${long[language]}}}`,
  );
}
