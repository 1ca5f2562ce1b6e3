import type { Messages } from '../../../text/words.ts';

/** Prompts, and the answers that are words. */
export const questionMessages = {
  'ask.list': {
    en: '{figure}: pick the list from which to draw two spells.',
    fr: '{figure} : choisissez la liste où tirer deux sorts.',
  },
  'ask.secondSpell': {
    en: 'A double: the caster knows {spell}, and you pick its second spell.',
    fr: 'Un double : le lanceur connaît {spell}, et vous choisissez son second sort.',
  },
  'ask.swapSpell': {
    en: 'You may give up one spell to learn {spell} instead.',
    fr: 'Vous pouvez renoncer à un sort pour apprendre {spell} à la place.',
  },
  'ask.deploy': {
    en: 'Keep this deployment, or drag figures about within your zone.',
    fr: 'Gardez ce déploiement, ou faites glisser vos figurines dans votre zone.',
  },
  'ask.choose': {
    en: 'Pick a figure to activate, or end your turn.',
    fr: 'Choisissez une figurine à activer, ou terminez votre tour.',
  },
  'ask.declare': {
    en: '{figure}: declare a spell before you roll, or act without magic.',
    fr: '{figure} : annoncez un sort avant de lancer les dés, ou agissez sans magie.',
  },
  'ask.bargain': {
    en: 'Buy a bonus to this roll? Each point costs your band a morale test.',
    fr: 'Acheter un bonus à ce jet ? Chaque point coûte un test de moral à votre bande.',
  },
  'ask.dice': {
    en: '{figure}: how many dice will you risk? Each {need}+ is an action.',
    fr: '{figure} : combien de dés risquez-vous ? Chaque {need}+ donne une action.',
  },
  'ask.act': {
    en: '{figure} has {actions, plural, =0 {no action} one {one action} other {# actions}}{reserve, plural, =0 {} one { and a power die} other { and # power dice}} to spend.',
    fr: '{figure} : {actions, plural, =0 {aucune action} one {une action} other {# actions}}{reserve, plural, =0 {} one { et un dé de puissance} other { et # dés de puissance}} à dépenser.',
  },
  'ask.members': {
    en: 'Pick the figures that {order, select, group {act together} regroup {regroup} other {shoot together}}.',
    fr: 'Choisissez les figurines qui {order, select, group {agissent ensemble} regroup {se regroupent} other {tirent ensemble}}.',
  },
  'ask.groupDice': {
    en: 'One roll for all {members}: how many dice? Each {need}+ is an action.',
    fr: 'Un seul jet pour les {members} : combien de dés ? Chaque {need}+ donne une action.',
  },
  'ask.followUp': {
    en: '{figure} drives the enemy back. Follow up?',
    fr: '{figure} fait reculer l’ennemi. Le poursuivre ?',
  },
  'ask.target': {
    en: 'Pick the target of {spell}, at power {power}.',
    fr: 'Choisissez la cible du sort {spell}, de puissance {power}.',
  },
  'ask.moreTargets': {
    en: 'Pick any further targets for {spell}.',
    fr: 'Choisissez d’autres cibles pour {spell}, si vous le voulez.',
  },
  'ask.keepTargets': {
    en: '{spell} falters: pick the figures that it still reaches.',
    fr: '{spell} faiblit : choisissez les figurines qui en profitent encore.',
  },
  'ask.offer': { en: 'Pick the gift that {spell} bestows.', fr: 'Choisissez le don qu’accorde {spell}.' },
  'ask.summon': {
    en: 'Pick what answers {spell}; the pool holds {pool} points.',
    fr: 'Choisissez qui répond au sort {spell} ; il reste {pool} points d’invocation.',
  },
  'ask.spot': {
    en: '{spell}: pick where the {what, select, terrain {ground changes} other {figure appears}}.',
    fr: '{spell} : choisissez où {what, select, terrain {le terrain change} other {la figurine apparaît}}.',
  },

  'pass.swapSpell': { en: 'Keep both', fr: 'Garder les deux' },
  'pass.choose': { en: 'End the turn', fr: 'Terminer le tour' },
  'pass.declare': { en: 'No spell', fr: 'Aucun sort' },

  'routine.bargain': { en: 'Buying activation bonuses', fr: 'Acheter des bonus d’activation' },
  'routine.followUp': { en: 'Following up a recoil', fr: 'Poursuivre un ennemi qui recule' },
  'routine.keepTargets': { en: 'Who keeps a faltering spell', fr: 'Qui garde un sort qui faiblit' },
  'routine.offer': { en: 'Which gift a spell bestows', fr: 'Quel don un sort accorde' },

  'roll.initiative': {
    en: '{side}: roll a die to see who starts.',
    fr: '{side} : lancez un dé pour savoir qui commence.',
  },
  'roll.weather': { en: '{side}: roll a die for the weather.', fr: '{side} : lancez un dé pour la météo.' },
  'roll.spells': {
    en: '{side}: roll for the caster’s spells.',
    fr: '{side} : tirez aux dés les sorts du lanceur.',
  },
  'roll.activation': { en: '{side}: roll the activation dice.', fr: '{side} : lancez les dés d’activation.' },
  'roll.attack': { en: '{side}: roll the attacker’s die.', fr: '{side} : lancez le dé de l’attaquant.' },
  'roll.defence': { en: '{side}: roll the defender’s die.', fr: '{side} : lancez le dé du défenseur.' },
  'roll.morale': { en: '{side}: roll the morale dice.', fr: '{side} : lancez les dés de moral.' },
  'roll.quality': { en: '{side}: make a Quality roll.', fr: '{side} : faites un jet de Qualité.' },
  'roll.resist': {
    en: '{side}: roll to resist the spell.',
    fr: '{side} : lancez les dés pour résister au sort.',
  },
  'roll.channel': {
    en: '{side}: roll to master the spell.',
    fr: '{side} : lancez les dés pour maîtriser le sort.',
  },

  'option.dice': {
    en: '{count, plural, one {One die} =2 {Two dice} =3 {Three dice} other {# dice}}',
    fr: '{count, plural, one {Un dé} =2 {Deux dés} =3 {Trois dés} other {# dés}}',
  },
  'option.free': { en: 'Free move', fr: 'Déplacement libre' },
  'option.follow': { en: 'Follow up', fr: 'Poursuivre' },
  'option.stay': { en: 'Stay', fr: 'Rester' },
  'option.bonus': {
    en: '{count, plural, =0 {No bonus} other {+#}}',
    fr: '{count, plural, =0 {Aucun bonus} other {+#}}',
  },
  'advice.safe': { en: 'never loses the turn', fr: 'ne perd jamais le tour' },
  'advice.risk': {
    en: '{chance, number, percent} to lose the turn',
    fr: 'perd le tour à {chance, number, percent}',
  },
  'advice.last': { en: 'the last to act: nothing to lose', fr: 'dernière à agir : rien à perdre' },
  'advice.actions': {
    en: '{mean, number, ::.0} actions on average',
    fr: '{mean, number, ::.0} {mean, plural, one {action} other {actions}} en moyenne',
  },
  'advice.free': {
    en: '{moves, plural, one {one move} other {# moves}}, no roll',
    fr: '{moves, plural, one {un déplacement} other {# déplacements}}, sans jet',
  },
  'advice.tests': {
    en: '{count, plural, =0 {no morale test} one {one morale test} other {# morale tests}}',
    fr: '{count, plural, =0 {aucun test de moral} one {un test de moral} other {# tests de moral}}',
  },
  'advice.figure': {
    en: 'Quality {quality}+, Combat {combat}, {cost} points',
    fr: 'Qualité {quality}+, Combat {combat}, {cost} points',
  },
  'option.giveUp': { en: 'Give up {spell}', fr: 'Renoncer à {spell}' },
} satisfies Messages;
