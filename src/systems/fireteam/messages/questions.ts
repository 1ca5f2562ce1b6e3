import type { Messages } from '../../../text/words.ts';

export const questionMessages = {
  'ask.deploy': {
    en: '{side}: rearrange your figures, if you wish. A unit follows its leader.',
    fr: '{side} : replacez vos figurines, si vous le souhaitez. Une unité suit son meneur.',
  },
  'ask.choose': { en: '{side}: pick a unit to activate.', fr: '{side} : choisissez l’unité à activer.' },
  'ask.order': {
    en: '{unit}: {edition, select, 3 {{actions, plural, =0 {no action point} one {one action point} other {# action points}} and {moves, plural, =0 {no movement point} one {one movement point} other {# movement points}} left.} other {{legs, plural, =0 {attack, or hold back for a reaction.} other {move, then attack or hold back for a reaction.}}}}',
    fr: '{unit} : {edition, select, 3 {il reste {actions, plural, one {# point d’action} other {# points d’action}} et {moves, plural, one {# point de mouvement} other {# points de mouvement}}.} other {{legs, plural, =0 {attaquez, ou attendez pour réagir.} other {bougez, puis attaquez ou attendez pour réagir.}}}}',
  },
  'ask.dodge': {
    en: '{unit}: spend a reserve point on a short move.',
    fr: '{unit} : dépensez un point de réserve pour un court déplacement.',
  },
  'ask.react': {
    en: '{occasion, select, defence {{enemy} will attack {unit}. Answer first?} barrage {{enemy} will attack {friend}. Lay a barrage with {unit}?} covering {{friend} will attack {enemy}. Give cover with {unit}?} other {{deed, select, other {{enemy} in action.} shoot {{enemy} will shoot at {friend}.} fight {{enemy} will fight {friend}.} cast {{enemy} used a power.}} React with {unit}?}}',
    fr: '{occasion, select, defence {{enemy} : attaque contre {unit}. Riposter d’abord ?} barrage {{enemy} : attaque contre {friend}. Tir de barrage avec {unit} ?} covering {{friend} : attaque contre {enemy}. Couvrir avec {unit} ?} other {{deed, select, other {{enemy} : en action.} shoot {{enemy} : tir sur {friend}.} fight {{enemy} : assaut contre {friend}.} cast {{enemy} : pouvoir utilisé.}} Réagir avec {unit} ?}}',
  },
  'pass.react': { en: 'Do not react', fr: 'Ne pas réagir' },
  'routine.react': { en: 'Reactions', fr: 'Les réactions' },
  'ask.stir': {
    en: '{enemy} in action. Spend a reserve point to move a unit?',
    fr: '{enemy} : en action. Dépenser un point de réserve pour déplacer une unité ?',
  },
  'pass.stir': { en: 'Stay put', fr: 'Rester sur place' },
  'routine.stir': {
    en: 'Moves in reaction, when not under attack',
    fr: 'Les déplacements en réaction, hors de toute attaque',
  },
  'ask.support': {
    en: '{unit}: {figures, plural, one {a figure on alert} other {# figures on alert}} can support this attack.',
    fr: '{unit} : {figures, plural, one {une figurine en alerte peut} other {# figurines en alerte peuvent}} soutenir cette attaque.',
  },
  'pass.support': { en: 'Stay on alert', fr: 'Rester en alerte' },
  'routine.support': { en: 'Support from figures on alert', fr: 'Le soutien des figurines en alerte' },
  'roll.initiative': { en: '{side}: roll for the initiative.', fr: '{side} : lancez le dé d’initiative.' },
  'roll.attack': {
    en: '{side}: roll the attack. A red die is the negative one.',
    fr: '{side} : lancez l’attaque. Un dé rouge est le dé négatif.',
  },
  'roll.defence': { en: '{side}: roll Defence.', fr: '{side} : lancez la Défense.' },
  'roll.suppression': {
    en: '{side}: roll Mental against suppression.',
    fr: '{side} : lancez le Mental contre la suppression.',
  },
  'roll.alertTest': { en: '{side}: roll Mental to react.', fr: '{side} : lancez le Mental pour réagir.' },
  'roll.routTest': {
    en: '{side}: roll Mental, or rout.',
    fr: '{side} : lancez le Mental pour éviter la déroute.',
  },
  'result.points': {
    en: 'The score is {high} to {low}.{ground, plural, =0 {} other { The winner earned # by holding objectives.}}',
    fr: 'Le score est de {high} à {low}.{ground, plural, =0 {} one { Les objectifs tenus ont rapporté un point au vainqueur.} other { Les objectifs tenus ont rapporté # points au vainqueur.}}',
  },
  'result.level': {
    en: '{score, plural, =0 {Neither side has scored} other {Both sides score #}}.',
    fr: '{score, plural, =0 {Aucun camp n’a marqué de point} one {Chaque camp marque un point} other {Chaque camp marque # points}}.',
  },
  'result.wipedOut': { en: '{side}: no figure is left.', fr: '{side} : il ne reste aucune figurine.' },
} satisfies Messages;
