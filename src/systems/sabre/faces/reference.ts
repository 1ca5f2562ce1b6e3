import type { SummaryLine } from '../../../contract/summary.ts';

export const REFERENCE: readonly SummaryLine[] = [
  { heading: { en: 'A turn', fr: 'Un tour' } },
  {
    steps: [
      {
        en: 'Initiative. Regain points. Bid, and roll a d10, +{bidBonus} a point. The winner picks who goes first.',
        fr: 'Initiative. Reprenez vos points. Misez, puis 1d10, +{bidBonus} par point. Le gagnant choisit qui commence.',
      },
      {
        en: 'Orders, one player and then the other: order, reorganise, rally, pass points.',
        fr: 'Ordres, un joueur puis l’autre : ordonner, réorganiser, rallier, passer des points.',
      },
      { en: 'Movement, one player and then the other.', fr: 'Mouvement, un joueur puis l’autre.' },
      { en: 'Combat, both at once.', fr: 'Combat, simultané.' },
      { en: 'Reorganisation: arrivals, then victory.', fr: 'Réorganisation : arrivées, puis victoire.' },
    ],
  },
  {
    rule: 'B3',
    lead: { en: 'Cost', fr: 'Coût' },
    text: {
      en: '{orderCost} for each {chiefRange} cm from the chief, or {deputyRange} cm from a deputy.',
      fr: '{orderCost} par tranche de {chiefRange} cm depuis le chef, ou de {deputyRange} cm depuis un second.',
    },
  },
  {
    columns: [
      { en: 'Order', fr: 'Ordre' },
      { en: 'Effect', fr: 'Effet' },
    ],
    rows: [
      [
        { en: 'Move (arrow)', fr: 'Mouvement (flèche)' },
        {
          en: 'Foot {footMove}, horse {horseMove} cm; shoot last',
          fr: 'À pied {footMove}, à cheval {horseMove} cm ; tir à la fin',
        },
      ],
      [
        { en: 'Defend (shield)', fr: 'Défense (écu)' },
        {
          en: 'Shift {shift} cm, turn {standingTurn}°; shoot first',
          fr: '{shift} cm, pivot de {standingTurn}° ; tir d’abord',
        },
      ],
      [
        { en: 'Charge (sabres)', fr: 'Charge (sabres)' },
        {
          en: 'Two moves at a target{counterCharges, select, true {; counter-charge} other {}}',
          fr: 'Deux mouvements sur une cible{counterCharges, select, true { ; contre-charge} other {}}',
        },
      ],
      [
        { en: 'None', fr: 'Aucun' },
        {
          en: 'Shoot last, or {unorderedPercent}% of a move home',
          fr: 'Tir à la fin, ou {unorderedPercent} % de mouvement vers son bord',
        },
      ],
    ],
  },
  {
    rule: 'B6',
    lead: { en: 'Close order', fr: 'Ordre serré' },
    text: {
      en: 'A wheel costs the outer corner’s path. Sideways or back × {shuffleCost}, rough ground × {roughCost}, facing about {aboutFacePercent}% of a move.',
      fr: 'Un pivot coûte le trajet du coin extérieur. De côté ou à reculons × {shuffleCost}, terrain difficile × {roughCost}, demi-tour {aboutFacePercent} % du mouvement.',
    },
  },
  {
    heading: { en: 'Combat: losses at the end of each step', fr: 'Combat : pertes à la fin de chaque étape' },
  },
  {
    steps: [
      { en: 'Units on Defend fire.', fr: 'Les unités en Défense tirent.' },
      {
        en: 'Chargers move again. If still short, test to keep the order.',
        fr: 'Second mouvement de charge. Trop court : test pour garder l’ordre.',
      },
      { en: 'Chargers that may shoot do.', fr: 'Tir en charge.' },
      { en: 'First round of melee.', fr: 'Premier round de mêlée.' },
      { en: 'Results, and pursuit.', fr: 'Résultats et poursuite.' },
      { en: 'Second round.', fr: 'Second round.' },
      { en: 'Results, with no pursuit.', fr: 'Résultats, sans poursuite.' },
      {
        en: 'Those that have neither shot nor fought fire.',
        fr: 'Tir de ceux qui n’ont ni tiré ni combattu.',
      },
    ],
  },
  {
    columns: [
      { en: 'To hit: d10 at or under Skill', fr: 'Toucher : 1d10 sans dépasser l’Adresse' },
      { en: 'Skill', fr: 'Adresse' },
    ],
    rows: [
      [
        {
          en: 'Horse, after {impetusRun} cm in the open',
          fr: 'Cavalerie, après {impetusRun} cm à découvert',
        },
        '+impetus',
      ],
      [
        { en: 'Horse, at foot behind an obstacle', fr: 'Cavalerie, contre un retranchement' },
        '−{obstaclePenalty}',
      ],
      [{ en: 'In disorder', fr: 'En désordre' }, '−{disorderPenalty}'],
      [{ en: 'Shooting at light cover', fr: 'Tir sur couvert léger' }, '−{lightCoverPenalty}'],
      [{ en: 'Shooting at heavy cover', fr: 'Tir sur couvert lourd' }, '−{heavyCoverPenalty}'],
      [{ en: 'Shooting at open order', fr: 'Tir sur l’ordre lâche' }, '−{openPenalty}'],
    ],
  },
  {
    rule: 'B10',
    lead: { en: 'Wounds', fr: 'Blessures' },
    text: {
      en: 'At long range, roll each hit again. Armour saves at or under its value{shootingSaves, select, true {} other {, in melee only}}. {baseWounds} wounds remove a base. Test on losing one to fire.',
      fr: 'À longue portée, relancez chaque touche. L’Armure sauve sans dépasser sa valeur{shootingSaves, select, true {} other {, en mêlée seulement}}. {baseWounds} blessures retirent un socle. Test si c’est au tir.',
    },
  },
  {
    rule: 'B9',
    lead: { en: 'Result', fr: 'Résultat' },
    text: {
      en: 'Wounds, flank +{flankBonus}, rear +{rearBonus}, more bases +{numbersBonus}, double +{doubleBonus}. A tie: both back {tieFallBack} cm. Lost by up to {narrowLoss}: back {fallBackPercent}% of a move. By more: test; pass and fall back in disorder, or flee. Morale is −{lostBasePenalty} for each third lost. Fleeing with {scatterPercent}% or less: lost.{rideDown, select, true { Beaten while fleeing: destroyed.} other {}}',
      fr: 'Blessures, flanc +{flankBonus}, dos +{rearBonus}, plus de socles +{numbersBonus}, le double +{doubleBonus}. Égalité : chacun recule de {tieFallBack} cm. Perdu de {narrowLoss} au plus : recul de {fallBackPercent} % du mouvement. Au-delà : test ; recul en désordre s’il réussit, fuite sinon. Moral −{lostBasePenalty} par tiers perdu. Fuite à {scatterPercent} % ou moins : perdue.{rideDown, select, true { Battue en fuite : détruite.} other {}}',
    },
  },
  {
    rule: 'B11',
    lead: { en: 'Arrivals', fr: 'Arrivées' },
    text: {
      en: 'At or under: ambush {ambushRoll}, flank march {flankRoll}, reinforcements {reinforcementRoll}; +{arrivalStep} each turn after the first.',
      fr: 'Sans dépasser : embuscade {ambushRoll}, marche de flanc {flankRoll}, renforts {reinforcementRoll} ; +{arrivalStep} par tour après le premier.',
    },
  },
];
