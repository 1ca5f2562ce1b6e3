import type { Text } from '../text/language.ts';

/** What several commands share. Plain texts and not ICU messages, so that starting the command loads no formatter. */
export const HELP = {
  sandtable: {
    en: 'A workbench for tabletop wargame rules.',
    fr: 'Un établi pour les règles de jeux de figurines.',
  },
  help: { en: 'show this help', fr: 'afficher cette aide' },
  version: { en: 'show the version', fr: 'afficher la version' },
  lang: { en: 'en or fr; the default is the locale’s', fr: 'en ou fr ; par défaut, la langue du système' },
  json: { en: 'print JSON', fr: 'écrire du JSON' },
  plugin: {
    en: 'a system of your own, as a built ES module',
    fr: 'un système à vous, sous forme de module ES compilé',
  },
  scenario: {
    en: 'a shipped id, such as attrition/ford, or a file',
    fr: 'un identifiant fourni, comme attrition/ford, ou un fichier',
  },
  pack: {
    en: 'a file, a folder or a system’s id',
    fr: 'un fichier, un dossier ou l’identifiant d’un système',
  },
  set: { en: 'change a setting; may be repeated', fr: 'changer un réglage ; peut se répéter' },
  house: { en: 'add a house rule; may be repeated', fr: 'ajouter une règle maison ; peut se répéter' },
} satisfies Record<string, Text>;

export const FRENCH_TITLES: Readonly<Record<string, string>> = {
  'Usage:': 'Utilisation :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Global Options:': 'Options communes :',
  'Commands:': 'Commandes :',
};
