import { amount, toggle } from './kinds.ts';

export const fightingSettings = {
  impetusRun: amount(
    'B8',
    [10, 0, 40],
    ['Run for impetus', 'Élan nécessaire'],
    [
      'How far horse must charge in the open, in centimetres.',
      'La distance que la cavalerie doit charger à découvert, en centimètres.',
    ],
  ),
  openImpetus: toggle(
    'B8',
    false,
    ['Impetus in open order', 'Impetus en ordre lâche'],
    ['Horse in open order has its impetus too.', 'La cavalerie en ordre lâche profite aussi de son impetus.'],
  ),
  obstaclePenalty: amount(
    'B8',
    [2, 0, 5],
    ['Obstacles', 'Obstacles'],
    [
      'What horse takes from its Skill against foot behind an obstacle.',
      'Ce que la cavalerie retire à son Adresse contre des fantassins retranchés.',
    ],
  ),
  overlap: amount(
    'B8',
    [1, 0, 6],
    ['Overlap', 'Débordement'],
    [
      'How many bases may fight beyond the edge that they face.',
      'Le nombre de socles qui peuvent combattre au-delà du côté qui leur fait face.',
    ],
  ),
  bestValue: amount(
    'B8',
    [9, 5, 10],
    ['Best value', 'Valeur maximale'],
    [
      'No Skill, Armour or Morale counts for more.',
      'Ni l’Adresse, ni l’Armure, ni le Moral ne comptent pour davantage.',
    ],
  ),
  flankBonus: amount(
    'B9',
    [1, 0, 6],
    ['Flank', 'Flanc'],
    ['What a flank charge adds to the result.', 'Ce qu’une charge de flanc ajoute au résultat.'],
  ),
  rearBonus: amount(
    'B9',
    [2, 0, 6],
    ['Rear', 'Dos'],
    ['What a rear charge adds to the result.', 'Ce qu’une charge de dos ajoute au résultat.'],
  ),
  numbersBonus: amount(
    'B9',
    [1, 0, 6],
    ['More bases', 'Plus de socles'],
    ['What having more bases adds to the result.', 'Ce qu’avoir plus de socles ajoute au résultat.'],
  ),
  doubleBonus: amount(
    'B9',
    [2, 0, 6],
    ['Twice the bases', 'Deux fois plus de socles'],
    [
      'What having at least twice as many adds instead.',
      'Ce qu’en avoir au moins le double ajoute à la place.',
    ],
  ),
  narrowLoss: amount(
    'B9',
    [2, 0, 10],
    ['A narrow defeat', 'Courte défaite'],
    [
      'A side that loses by no more falls back without a test.',
      'Un camp qui ne perd pas de plus recule sans test.',
    ],
  ),
  fallBackPercent: amount(
    'B9',
    [50, 10, 100],
    ['Falling back', 'Recul'],
    [
      'The percentage of its move that a loser falls back, and that the winner follows.',
      'Le pourcentage de son mouvement dont le perdant recule, et dont le vainqueur le suit.',
    ],
  ),
  tieFallBack: amount(
    'B9',
    [5, 1, 20],
    ['After a tie', 'Après une égalité'],
    ['How far both sides fall back, in centimetres.', 'De combien les deux camps reculent, en centimètres.'],
  ),
  baseWounds: amount(
    'B9',
    [3, 1, 6],
    ['Wounds to a base', 'Blessures par socle'],
    ['The wounds that remove one base.', 'Les blessures qui retirent un socle.'],
  ),
  lostBasePenalty: amount(
    'B9',
    [2, 0, 3],
    ['Lost bases', 'Socles perdus'],
    [
      'What each full third of its bases that a unit has lost takes from its Morale.',
      'Ce que chaque tiers entier de ses socles qu’une unité a perdu retire à son Moral.',
    ],
  ),
  scatterPercent: amount(
    'B9',
    [34, 0, 99],
    ['Scattering', 'Dispersion'],
    [
      'A unit that must flee with no more than this percentage of its bases is lost.',
      'Une unité qui doit fuir sans avoir plus que ce pourcentage de ses socles est perdue.',
    ],
  ),
  rideDown: toggle(
    'B9',
    true,
    ['Riding down', 'Fuyards rattrapés'],
    [
      'A fleeing unit that is beaten again is destroyed.',
      'Une unité en fuite battue de nouveau est détruite.',
    ],
  ),
};
