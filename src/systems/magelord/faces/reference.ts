import type { SummaryLine } from '../../../contract/summary.ts';
import { LOCALES } from '../../../text/formatters.ts';
import { inEveryLanguage, type Text } from '../../../text/language.ts';
import { chanceToWork } from '../odds.ts';

const NEEDS = [4, 5, 6, 7, 8, 9, 10, 11, 12];

function percent(chance: number): Text {
  return inEveryLanguage((language) => chance.toLocaleString(LOCALES[language], { style: 'percent' }));
}

export const REFERENCE: readonly SummaryLine[] = [
  { heading: { en: 'Your turn', fr: 'Votre tour' } },
  {
    steps: [
      {
        en: 'Command: end your mage’s lasting powers, and mark who is out of command.',
        fr: 'Commandement : dissipez les pouvoirs durables de votre mage, et marquez qui est hors commandement.',
      },
      {
        en: 'Movement: each figure may move or run.',
        fr: 'Mouvement : chaque figurine peut avancer ou courir.',
      },
      {
        en: 'Attack: each figure may attack once, and the mage tries {powersATurn, plural, one {one power} other {# powers}}.',
        fr: 'Attaque : chaque figurine peut attaquer une fois, et le mage tente {powersATurn, plural, one {# pouvoir} other {# pouvoirs}}.',
      },
    ],
  },
  {
    rule: 'M3',
    lead: { en: 'Command', fr: 'Commandement' },
    text: {
      en: 'Within {mageRange}″ of the mage, or {commanderRange}″ of a commander who is in command. Otherwise only move toward the mage, at {astrayPercent}% of the Move.',
      fr: 'À {mageRange}″ du mage, ou à {commanderRange}″ d’un commandant lui-même commandé. Sinon, on ne peut que se rapprocher du mage, à {astrayPercent} % du Mouvement.',
    },
  },
  {
    rule: 'M4',
    lead: { en: 'Moving', fr: 'Mouvement' },
    text: {
      en: '{fullMove, select, true {The whole} other {Up to the}} Move, through friends but not enemies. Difficult ground counts × {roughFactor}.{partingBlows, select, true { An enemy that you leave attacks first.} other {}}',
      fr: '{fullMove, select, true {Tout le} other {Jusqu’à son}} Mouvement, à travers les alliés mais pas les ennemis. Le terrain difficile compte × {roughFactor}.{partingBlows, select, true { L’ennemi que l’on quitte attaque d’abord.} other {}}',
    },
  },
  {
    rule: 'M4',
    lead: { en: 'Running', fr: 'Course' },
    text: {
      en: '{runPercent}% of the Move, with no attack or power.{stumbleOn, plural, =0 {} other { Through difficult ground, roll a die: # or less costs {stumbleLife} Life.}}',
      fr: '{runPercent} % du Mouvement, sans attaque ni pouvoir.{stumbleOn, plural, =0 {} other { En terrain difficile, lancez un dé : # ou moins coûte {stumbleLife} en Vie.}}',
    },
  },
  { heading: { en: 'Attacks and powers', fr: 'Attaques et pouvoirs' } },
  {
    rule: 'M5',
    lead: { en: 'To hit', fr: 'Toucher' },
    text: {
      en: 'Two dice plus Attack must reach the Defence. A hit takes {hitLife} Life.',
      fr: 'Deux dés plus l’Attaque doivent atteindre la Défense. Une touche retire {hitLife} en Vie.',
    },
  },
  {
    rule: 'M5',
    lead: { en: 'Shots', fr: 'Tirs' },
    text: {
      en: 'In range and sight, at −{coverPenalty} into cover.{screening, select, true { A figure screens the friend behind it.} other {}}{shootEngaged, select, true {} other { Never from contact.}}',
      fr: 'À portée et en vue, à −{coverPenalty} contre un couvert.{screening, select, true { Une figurine masque l’allié placé derrière elle.} other {}}{shootEngaged, select, true {} other { Jamais au contact.}}',
    },
  },
  {
    rule: 'M6',
    lead: { en: 'Powers', fr: 'Pouvoirs' },
    text: {
      en: 'In range and sight. Two dice must reach its number. A band has {mostSummoned} summoned figures at most.',
      fr: 'À portée et en vue. Deux dés doivent atteindre son seuil. Une bande a {mostSummoned} figurines invoquées au plus.',
    },
  },
  {
    columns: [
      { en: 'Two dice need', fr: 'Seuil à deux dés' },
      { en: 'Chance', fr: 'Chances' },
    ],
    rows: NEEDS.map((need) => [`${need}+`, percent(chanceToWork(need))]),
  },
  {
    rule: 'M6',
    lead: { en: 'The end', fr: 'La fin' },
    text: {
      en: '{mageIsVital, select, true {Lose the mage} other {Lose every figure}}, and you lose. After turn {turns}, score the cost of each enemy destroyed{summonedScore, select, true {} other {, but for the summoned}}.{woundsBreakTies, select, true { If level, fewer wounds on the survivors wins.} other {}}',
      fr: '{mageIsVital, select, true {Perdre son mage} other {Perdre toute sa bande}}, c’est perdre. Après le tour {turns}, comptez le coût de chaque ennemi détruit{summonedScore, select, true {} other {, hors invocations}}.{woundsBreakTies, select, true { À égalité, les survivants les moins blessés gagnent.} other {}}',
    },
  },
];
