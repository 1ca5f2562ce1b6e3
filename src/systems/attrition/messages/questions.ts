import type { Messages } from '../../../text/words.ts';

/** Prompts, refusals and results. French messages take every name as a plural. */
export const questionMessages = {
  'ask.deploy': {
    en: 'Keep this deployment, or drag units about within your zone.',
    fr: 'Gardez ce déploiement, ou faites glisser vos unités dans votre zone.',
  },
  'ask.reinforce': {
    en: 'Give command cards to your units, at most {most} each, and keep the rest for bids.',
    fr: 'Donnez des cartes de commandement à vos unités, {most} au plus chacune, et gardez le reste pour les enchères.',
  },
  'ask.bid': {
    en: 'Bid command cards in secret, or none: whoever shows more shooting and melee icons goes first.',
    fr: 'Misez des cartes en secret, ou aucune : celui qui montre le plus d’icônes de tir et de mêlée commence.',
  },
  'ask.choose': { en: 'Pick a unit to activate.', fr: 'Choisissez une unité à activer.' },
  'ask.act': {
    en: '{unit}: {power, select, lend {tap a friend to lend a spell, or } play {tap a unit to play a stratagem, or } other {}}{moves, plural, =0 {{attacked, select, true {finish} other {attack, or finish}}} other {move (# left, {reach}″ each) or {attacked, select, true {finish} other {attack}}}}.',
    fr: '{unit} : {power, select, lend {touchez un ami pour lui prêter un sort, ou } play {touchez une unité pour jouer un stratagème, ou } other {}}{moves, plural, =0 {{attacked, select, true {terminez} other {attaquez ou terminez}}} other {déplacez-vous (encore # × {reach, number}″) ou {attacked, select, true {terminez} other {attaquez}}}}.',
  },
  'ask.join': {
    en: 'Pick the reserved units that join the attack on the {target}.',
    fr: 'Choisissez les unités en réserve qui se joignent à l’attaque contre les {target}.',
  },
  'ask.tire': {
    en: 'Pick the unit that spends a green card on this melee.',
    fr: 'Choisissez l’unité qui dépense une carte verte dans cette mêlée.',
  },
  'ask.giveUp': {
    en: '{unit}: pick {left, plural, one {a card} other {# cards}} to discard {cause, select, fought {after the fight} leaving {to leave contact} momentum {for the momentum} marching {for the forced march} feat {for the feat} other {as their friends rout}}.',
    fr: '{unit} : choisissez {left, plural, one {une carte} other {# cartes}} à défausser {cause, select, fought {après le combat} leaving {pour rompre le contact} momentum {pour l’élan} marching {pour la marche forcée} feat {pour l’exploit} other {à cause de la déroute voisine}}.',
  },
  'ask.shield': {
    en: '{unit}: pick {left, plural, one {a card} other {# cards}} to keep safe from the draw.',
    fr: '{unit} : choisissez {left, plural, one {une carte} other {# cartes}} à mettre à l’abri du tirage.',
  },
  'ask.flankPick': {
    en: 'You are on the flank of the {unit}: pick the card that they {fate, select, lost {lose} other {cannot protect}}.',
    fr: 'Vous prenez les {unit} de flanc : choisissez la carte qu’ils {fate, select, lost {perdent} other {ne pourront pas protéger}}.',
  },
  'ask.routColour': {
    en: 'The {unit} see their betters run: pick the colour of the card that they lose.',
    fr: 'Les {unit} voient fuir meilleurs qu’eux : choisissez la couleur de la carte qu’ils perdent.',
  },
  'ask.momentum': {
    en: 'The enemy is next, unless you pay {least, plural, one {a card} other {# cards}} or more for a unit to keep the momentum.',
    fr: 'C’est à l’ennemi, sauf si vous payez au moins {least, plural, one {une carte} other {# cartes}} pour qu’une unité garde l’élan.',
  },
  'ask.seize': {
    en: 'The {unit} are about to go next: let them, or pick a unit to outbid them with {least} cards or more.',
    fr: 'Les {unit} vont enchaîner : laissez faire, ou désignez une unité qui surenchérit d’au moins {least} cartes.',
  },
  'ask.offer': {
    en: '{unit}: say how many cards you offer for the momentum.',
    fr: '{unit} : indiquez combien de cartes vous offrez pour l’élan.',
  },
  'ask.raise': {
    en: '{unit}: the enemy offers {cards} cards, so offer more or give way.',
    fr: '{unit} : l’ennemi offre {cards} cartes ; offrez davantage ou cédez.',
  },
  'ask.commanderPays': {
    en: 'Pick {left, plural, one {a command card} other {# command cards}} to pay for the momentum.',
    fr: 'Choisissez {left, plural, one {une carte} other {# cartes}} de commandement pour payer l’élan.',
  },

  'pass.momentum': { en: 'Let the enemy act', fr: 'Laisser jouer l’ennemi' },
  'pass.seize': { en: 'Let them', fr: 'Laisser faire' },
  'pass.raise': { en: 'Give way', fr: 'Céder' },

  'routine.reinforce': { en: 'Giving out command cards', fr: 'Distribuer les cartes de commandement' },
  'routine.bid': { en: 'Bidding to go first', fr: 'Enchérir pour commencer' },
  'routine.join': { en: 'Calling in reserved attacks', fr: 'Faire intervenir les attaques réservées' },
  'routine.tire': { en: 'Who pays for a joint melee', fr: 'Qui paie une mêlée groupée' },
  'routine.giveUp': { en: 'Which card to give up', fr: 'Quelle carte défausser' },
  'routine.shield': { en: 'Which card to keep safe', fr: 'Quelle carte protéger' },
  'routine.flankPick': { en: 'Which card to take from a flank', fr: 'Quelle carte prendre de flanc' },
  'routine.routColour': { en: 'Which colour a rout costs', fr: 'Quelle couleur coûte une déroute' },
  'routine.momentum': { en: 'Keeping the momentum', fr: 'Garder l’élan' },
  'routine.seize': { en: 'Outbidding the enemy’s momentum', fr: 'Contester l’élan ennemi' },
  'routine.offer': { en: 'How much to offer for momentum', fr: 'Combien offrir pour l’élan' },
  'routine.raise': { en: 'Raising an offer for momentum', fr: 'Surenchérir pour l’élan' },
  'routine.commanderPays': { en: 'Which command card to pay with', fr: 'Quelle carte de commandement payer' },

  'roll.shoot': { en: '{side}: roll the shooting dice.', fr: '{side} : lancez les dés de tir.' },
  'roll.melee': { en: '{side}: roll the melee dice.', fr: '{side} : lancez les dés de mêlée.' },
  'roll.rollOff': {
    en: '{side}: roll a die to break the tie.',
    fr: '{side} : lancez un dé pour vous départager.',
  },

  'refuse.tooFar': {
    en: 'That move is {length}″, and the longest is {reach}″.',
    fr: 'Ce déplacement fait {length, number}″, pour un maximum de {reach, number}″.',
  },
  'refuse.tooFewCards': {
    en: 'That move counts as {length}″, and with so few cards the longest is {reach}″.',
    fr: 'Ce déplacement compte pour {length, number}″ ; avec si peu de cartes, le maximum est de {reach, number}″.',
  },
  'refuse.roughGround': {
    en: 'Rough ground makes that move count as {length}″, and the longest is {reach}″.',
    fr: 'En terrain difficile, ce déplacement compte pour {length, number}″, pour un maximum de {reach, number}″.',
  },
  'refuse.offTable': { en: 'The unit would be off the table.', fr: 'L’unité dépasserait de la table.' },
  'refuse.onUnit': { en: 'The unit would stand on the {unit}.', fr: 'L’unité chevaucherait les {unit}.' },
  'refuse.impassable': {
    en: 'Impassable ground is in the way.',
    fr: 'Un terrain infranchissable barre le passage.',
  },
  'refuse.throughEnemy': { en: 'The {unit} are in the way.', fr: 'Les {unit} barrent le passage.' },
  'refuse.stopsOnContact': {
    en: 'A unit stops on touching an enemy.',
    fr: 'Une unité s’arrête dès qu’elle touche un ennemi.',
  },
  'refuse.lastCard': {
    en: 'Leaving contact would cost the unit its last card.',
    fr: 'Rompre le contact coûterait à l’unité sa dernière carte.',
  },
  'refuse.payFirst': {
    en: 'Leaving contact costs a card: make that move on its own first.',
    fr: 'Rompre le contact coûte une carte : faites d’abord ce déplacement seul.',
  },
  'refuse.noWeapon': { en: 'This unit has no missile weapon.', fr: 'Cette unité n’a pas d’arme de tir.' },
  'refuse.noShootingIcons': {
    en: 'This unit has no shooting icon left.',
    fr: 'Cette unité n’a plus aucune icône de tir.',
  },
  'refuse.shootsInContact': {
    en: 'A unit in contact with an enemy cannot shoot.',
    fr: 'Une unité au contact d’un ennemi ne peut pas tirer.',
  },
  'refuse.noContact': {
    en: 'Melee needs contact, and the unit would be {gap}″ short.',
    fr: 'La mêlée exige le contact, et il manquerait {gap, number}″.',
  },
  'refuse.outOfRangeOfWeapon': {
    en: 'The target would be {gap}″ away, and the weapon reaches {range}″.',
    fr: 'La cible serait à {gap, number}″, et l’arme porte à {range, number}″.',
  },
  'refuse.noSight': { en: 'Terrain hides the target.', fr: 'Le terrain masque la cible.' },
  'refuse.notAnEnemy': {
    en: 'Pick an enemy unit as the target.',
    fr: 'Choisissez une unité ennemie pour cible.',
  },
  'refuse.alreadyAttacked': {
    en: 'A unit attacks only once in an activation.',
    fr: 'Une unité n’attaque qu’une fois par activation.',
  },
  'refuse.reserveBeforeMove': {
    en: 'An attack is reserved after a move, even one on the spot.',
    fr: 'Une attaque se réserve après un déplacement, même sur place.',
  },
  'refuse.nothingToReserve': {
    en: 'To reserve its attack, a unit must be in contact or able to shoot.',
    fr: 'Pour réserver son attaque, une unité doit être au contact ou en mesure de tirer.',
  },

  'victory.breaksAt': {
    en: '{same, select, true {an army breaks at {first} lost} other {armies break at {first} and {second} lost}}',
    fr: '{same, select, true {une armée cède à {first, plural, one {# perte} other {# pertes}}} other {les armées cèdent à {first} et {second} pertes}}',
  },
  'verdict.wipedOut': {
    en: 'The {side} lost {units, plural, one {their only unit} =2 {both their units} other {all # of their units}}.',
    fr: 'Les {side} ont perdu {units, plural, one {leur seule unité} other {leurs # unités}}.',
  },
  'result.broken': {
    en: 'The {side} lost {lost} of their {units} units, and their army broke.',
    fr: 'Les {side} ont perdu {lost, plural, one {# unité} other {# unités}} sur {units}, et leur armée a cédé.',
  },
  'result.score': {
    en: 'The winners scored {more} to {fewer}, with {objectives, plural, =0 {no objective} one {one objective} other {# objectives}} held and {units, plural, =0 {no enemy unit} one {one enemy unit} other {# enemy units}} removed.',
    fr: 'Les vainqueurs marquent {more} à {fewer} : {objectives, plural, =0 {aucun objectif tenu} one {un objectif tenu} other {# objectifs tenus}}, {units, plural, =0 {aucune unité ennemie retirée} one {une unité ennemie retirée} other {# unités ennemies retirées}}.',
  },
  'result.cards': {
    en: 'The scores were level at {score}, and the winners’ units held more cards: {more} to {fewer}.',
    fr: 'À égalité de points ({score}), les unités des vainqueurs ont gardé plus de cartes : {more} contre {fewer}.',
  },
  'result.level': {
    en: 'The scores were level at {score}, and each side’s units held {more} cards.',
    fr: 'Égalité de points ({score}), et {more} cartes dans les mains de chaque camp.',
  },
  'ending.broken': { en: 'an army broke or was wiped out', fr: 'une armée a cédé ou a été anéantie' },
  'ending.score': { en: 'on points', fr: 'aux points' },
  'ending.cards': { en: 'on cards left', fr: 'aux cartes restantes' },
  'ending.level': { en: 'level', fr: 'égalité' },
  'measure.unitsLost': { en: 'units lost', fr: 'unités perdues' },
  'measure.cardsLeft': { en: 'cards left in hands', fr: 'cartes encore en main' },
} satisfies Messages;
