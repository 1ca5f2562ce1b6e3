import type { Text } from '../text/language.ts';

/** Plain texts and not ICU messages, so that starting the command loads no formatter. */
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
  serve: { en: 'serve the app', fr: 'servir l’application' },
  port: {
    en: 'the port; the default is the first free from 5280',
    fr: 'le port ; par défaut, le premier libre à partir de 5280',
  },
  host: {
    en: 'the address to listen on; 0.0.0.0 lets in your network',
    fr: 'l’adresse d’écoute ; 0.0.0.0 ouvre l’accès à votre réseau',
  },
  list: {
    en: 'list systems, scenarios, settings and procedures',
    fr: 'lister les systèmes, scénarios, réglages et procédures',
  },
  odds: {
    en: 'give the exact odds of dice or of a rule',
    fr: 'donner les probabilités exactes d’un jet ou d’une règle',
  },
  roll: {
    en: 'roll dice or a rule once, and explain it',
    fr: 'lancer des dés ou une règle, et expliquer le jet',
  },
  expression: {
    en: 'dice, such as 4d6kh3, or a procedure, such as attrition.hits icons=4,3,2',
    fr: 'des dés, comme 4d6kh3, ou une procédure, comme attrition.hits icons=4,3,2',
  },
  depth: {
    en: 'the most extra rolls that an exploding die makes; the default is 12',
    fr: 'le nombre maximal de lancers en plus pour un dé explosif ; 12 par défaut',
  },
  all: { en: 'give every value a line of its own', fr: 'donner à chaque valeur sa propre ligne' },
  dice: {
    en: 'the faces of real dice, such as 6,4,1,3',
    fr: 'les faces de vrais dés, comme 6,4,1,3',
  },
  rollSeed: { en: 'the same seed gives the same roll', fr: 'une même graine donne le même jet' },
  playtest: { en: 'have bots fight many battles', fr: 'faire livrer de nombreuses batailles aux automates' },
  scenario: {
    en: 'a shipped id, such as attrition/ford, or a file',
    fr: 'un identifiant fourni, comme attrition/ford, ou un fichier',
  },
  battles: { en: 'how many; the default is 1000', fr: 'combien ; 1000 par défaut' },
  seed: {
    en: 'the same seed gives the same battles; the default is 1',
    fr: 'une même graine donne les mêmes batailles ; 1 par défaut',
  },
  bots: {
    en: 'in side order, such as captain,random; the default is captain',
    fr: 'dans l’ordre des camps, comme captain,random ; captain par défaut',
  },
  swap: {
    en: 'bots change sides every other battle',
    fr: 'les automates changent de camp une bataille sur deux',
  },
  threads: { en: 'the default is one for each core', fr: 'par défaut, un par cœur' },
  set: { en: 'change a setting; may be repeated', fr: 'changer un réglage ; peut se répéter' },
  house: { en: 'add a house rule; may be repeated', fr: 'ajouter une règle maison ; peut se répéter' },
  abilities: {
    en: 'count the battles in which each ability comes into play',
    fr: 'compter les batailles où chaque capacité entre en jeu',
  },
  patience: {
    en: 'a battle that takes longer is a fault; the default is 30',
    fr: 'une bataille plus longue est une anomalie ; 30 par défaut',
  },
  csv: { en: 'also write the results as CSV', fr: 'écrire aussi les résultats en CSV' },
  saveBattles: { en: 'write every battle as a save', fr: 'écrire chaque bataille dans une sauvegarde' },
  replay: {
    en: 'check a saved battle and tell its story',
    fr: 'vérifier une bataille sauvegardée et la raconter',
  },
  save: { en: 'a file from the app or a playtest', fr: 'un fichier issu de l’application ou d’un essai' },
  side: { en: 'add what only this side saw', fr: 'ajouter ce que seul ce camp a vu' },
  short: { en: 'leave out routine lines and dice', fr: 'omettre les lignes de routine et les dés' },
  check: {
    en: 'check a pack, a scenario or a house rule',
    fr: 'vérifier un paquet, un scénario ou une règle maison',
  },
  pack: {
    en: 'a file, a folder or a system’s id',
    fr: 'un fichier, un dossier ou l’identifiant d’un système',
  },
  system: { en: 'the system that it must be for', fr: 'le système auquel il doit être destiné' },
} satisfies Record<string, Text>;

export const FRENCH_TITLES: Readonly<Record<string, string>> = {
  'Usage:': 'Utilisation :',
  'Arguments:': 'Arguments :',
  'Options:': 'Options :',
  'Global Options:': 'Options communes :',
  'Commands:': 'Commandes :',
};
