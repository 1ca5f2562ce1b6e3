import type { Messages } from '../../../text/words.ts';

export const messages = {
  'measure.damage': {
    en: 'men and vehicles put out of action',
    fr: 'hommes et véhicules mis hors de combat',
  },
  'measure.threeInARow': {
    en: 'turns in which the enemy has three dice in a row',
    fr: 'tours où l’ennemi a trois dés de suite',
  },
  'measure.longestRun': { en: 'longest run of dice in a turn', fr: 'plus longue série de dés dans un tour' },
  'measure.luckierWins': {
    en: 'battles won by the side with more runs of three in the first turn',
    fr: 'batailles gagnées par le camp qui a eu le plus de séries de trois au premier tour',
  },
  'measure.pins': { en: 'pins given', fr: 'marqueurs infligés' },
  'measure.ordersFailed': { en: 'order tests failed', fr: 'tests d’ordre ratés' },
  'measure.assaults': { en: 'assaults', fr: 'assauts' },
  'measure.assaultsWon': { en: 'assaults won by the attacker', fr: 'assauts gagnés par l’attaquant' },
  'measure.ambushes': { en: 'ambushes sprung', fr: 'embuscades déclenchées' },
  'measure.vehiclesLost': { en: 'vehicles lost', fr: 'véhicules perdus' },
  'measure.menLost': { en: 'men lost', fr: 'hommes perdus' },
  'ending.points': { en: 'won on points', fr: 'victoire aux points' },
  'ending.level': { en: 'level on points', fr: 'égalité aux points' },
  'ending.wipedOut': { en: 'a force is wiped out', fr: 'une force est anéantie' },
} satisfies Messages;
