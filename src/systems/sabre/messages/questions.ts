import type { Messages } from '../../../text/words.ts';

export const questionMessages = {
  'ask.deploy': {
    en: 'Rearrange your force in its zone, or leave it as it stands.',
    fr: 'Réarrangez votre force dans sa zone, ou laissez-la telle quelle.',
  },
  'ask.hide': {
    en: 'Choose where your faded units will appear: ambushers in cover, a flank march at a side edge. The enemy will not know.',
    fr: 'Choisissez où surgiront vos unités estompées : une embuscade à couvert, une marche de flanc sur un bord latéral. L’ennemi n’en saura rien.',
  },
  'ask.bid': {
    en: 'Bid command points, to add to your initiative roll? They are spent, win or lose.',
    fr: 'Ajouter des points de commandement à votre jet d’initiative ? Ils sont dépensés dans tous les cas.',
  },
  'routine.bid': { en: 'bidding for the initiative', fr: 'miser pour l’initiative' },
  'ask.lead': {
    en: 'You have the initiative. Who gives orders and moves first?',
    fr: 'Vous avez l’initiative. Qui donne ses ordres et bouge en premier ?',
  },
  'routine.lead': { en: 'who goes first', fr: 'qui joue en premier' },
  'ask.orders': {
    en: 'Give orders with your {points, plural, one {last point} other {# points}}. You move {first, select, true {first} other {second}}.',
    fr: 'Donnez vos ordres avec {points, plural, one {votre dernier point} other {vos # points}}. Vous bougez en {first, select, true {premier} other {second}}.',
  },
  'routine.orders': { en: 'giving orders', fr: 'donner les ordres' },
  'ask.choose': { en: 'Move your units, one at a time.', fr: 'Déplacez vos unités, une à une.' },
  'pass.choose': { en: 'Finish moving', fr: 'Fin du mouvement' },
  'ask.move': {
    en: '{unit}{order, select, move {, on Move: march or wheel} defend {, on Defend: shift a little, or turn} charge {, on Charge: tap an enemy if one is in reach, or hold back to counter-charge} none {, with no order: stand and shoot, or back toward your edge} other {: ride to where your orders will reach}}.',
    fr: '{unit}{order, select, move {, en Mouvement : marchez ou pivotez} defend {, en Défense : décalez-vous un peu, ou pivotez} charge {, en Charge : touchez un ennemi s’il y en a un à portée, ou attendez pour contre-charger} none {, sans ordre : restez pour tirer, ou reculez vers votre bord} other { : placez-vous là où vos ordres porteront}}.',
  },
  'ask.counter': {
    en: 'A charge by {charger} is coming at {unit}. Ride to meet it?',
    fr: '{unit} : une charge arrive ({charger}). Se porter à sa rencontre ?',
  },
  'routine.counter': { en: 'counter-charging', fr: 'contre-charger' },
  'ask.shoot': { en: '{unit}: pick a target.', fr: '{unit} : choisissez une cible.' },
  'routine.shoot': { en: 'picking targets', fr: 'choisir les cibles' },
  'ask.briefing': {
    en: '{unit}: now on the table. Give a first order, for nothing.',
    fr: '{unit} : les voici sur la table. Donnez un premier ordre, gratuit.',
  },

  word: {
    en: '{word, select, move {Move} defend {Defend} charge {Charge} reorganise {Reorganise} rally {Rally} transfer {Pass a point} first {We do} second {They do} counter {Counter-charge} other {Stand}}',
    fr: '{word, select, move {Mouvement} defend {Défense} charge {Charge} reorganise {Réorganiser} rally {Rallier} transfer {Passer un point} first {Nous} second {Eux} counter {Contre-charger} other {Tenir}}',
  },
  'advice.word': {
    en: '{word, select, move {march, shoot last} defend {stand, shoot first} charge {attack or counter} reorganise {mend losses} rally {stop a flight} transfer {to a commander} first {charge before they move} other {see their moves first}}',
    fr: '{word, select, move {marcher, tirer à la fin} defend {tenir, tirer d’abord} charge {attaquer ou contrer} reorganise {réparer les pertes} rally {arrêter une fuite} transfer {à un commandant} first {charger avant eux} other {voir leurs mouvements}}',
  },
  'advice.bid': {
    en: '{points, plural, =0 {None} other {+{bonus}}}',
    fr: '{points, plural, =0 {Aucun} other {+{bonus}}}',
  },
  'advice.bidLeaves': { en: '{left}\u00a0left', fr: 'reste\u00a0{left}' },
  'advice.noContact': { en: 'no contact this turn', fr: 'pas de contact ce tour-ci' },
  'advice.cost': { en: '{cost}★', fr: '{cost}★' },
  'advice.wounds': {
    en: '{wounds, number, ::.0} wounds on average',
    fr: 'blessures en moyenne : {wounds, number, ::.0}',
  },
  'advice.badge': { en: '{wounds, number, ::.0}', fr: '{wounds, number, ::.0}' },
  'reckon.left': { en: 'Points left: {purses}.', fr: 'Points restants : {purses}.' },
  'reckon.same': {
    en: '{units}: the same order again, which only keeps the enemy guessing.',
    fr: '{units} : le même ordre qu’avant, ce qui ne sert qu’à bluffer.',
  },
  'reckon.label': {
    en: '{count, plural, =0 {Let the orders stand} one {Send one command} other {Send # commands}}',
    fr: '{count, plural, =0 {Garder les ordres} one {Envoyer un ordre} other {Envoyer # ordres}}',
  },

  'roll.initiative': { en: '{side}: roll for the initiative.', fr: '{side} : lancez l’initiative.' },
  'roll.reorganise': {
    en: '{side}: roll a die for each loss marker.',
    fr: '{side} : lancez un dé par pion de perte.',
  },
  'roll.morale': { en: '{side}: roll the morale test.', fr: '{side} : lancez le test de moral.' },
  'roll.hit': { en: '{side}: roll to hit.', fr: '{side} : lancez pour toucher.' },
  'roll.longRange': {
    en: '{side}: roll the long-range hits again.',
    fr: '{side} : relancez les touches à longue portée.',
  },
  'roll.armour': { en: '{side}: roll for Armour.', fr: '{side} : lancez pour l’Armure.' },
  'roll.arrival': { en: '{side}: roll for the arrival.', fr: '{side} : lancez pour l’arrivée.' },

  'result.points': {
    en: 'The score is {high} to {low}. The winner earned {losses} for bases destroyed or put to flight, and holds {objectives, plural, =0 {no objective} one {one objective} other {# objectives}}.',
    fr: 'Le score est de {high} à {low}. Le vainqueur marque {losses} pour les socles détruits ou en fuite, et {objectives, plural, =0 {ne tient aucun objectif} one {tient un objectif} other {tient # objectifs}}.',
  },
  'result.level': {
    en: '{score, plural, =0 {Neither side has scored} other {Both sides score #}}.',
    fr: '{score, plural, =0 {Aucun camp n’a marqué de point} one {Chaque camp marque un point} other {Chaque camp marque # points}}.',
  },
  'result.broken': {
    en: '{side}: with {percent}% of the force lost, the rest leave the field.',
    fr: '{side} : {percent} % de la force est perdue, et le reste quitte le terrain.',
  },
} satisfies Messages;
