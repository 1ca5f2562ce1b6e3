import type { Messages } from '../../../text/words.ts';

/** The table and the panel beside it. */
export const sceneMessages = {
  length: { en: '{length} cm', fr: '{length, number} cm' },
  stick: {
    en: '{size, plural, =0 {Base} =1 {Short} =2 {Medium} other {Long}}',
    fr: '{size, plural, =0 {Socle} =1 {Courte} =2 {Moyenne} other {Longue}}',
  },
  'scene.turn': {
    en: '{turn, plural, =0 {Before the battle} other {Turn # of {turns}}}',
    fr: '{turn, plural, =0 {Avant la bataille} other {Tour # sur {turns}}}',
  },
  'scene.score': { en: 'score {first}–{second}', fr: 'score {first}–{second}' },
  'scene.profile': { en: 'Quality {quality}+, Combat {combat}', fr: 'Qualité {quality}+, Combat {combat}' },
  'scene.pool': { en: 'Summoning pool', fr: 'Points d’invocation' },
  'scene.reserve': { en: 'Power dice', fr: 'Dés de puissance' },
  'scene.lasting': { en: 'on {figures}: {changes}; {time}.', fr: 'sur {figures} : {changes} ; {time}.' },
  'scene.conjured': { en: '{terrain}; {time}.', fr: '{terrain} ; {time}.' },
  'scene.time': {
    en: '{turns, plural, one {ends at its caster’s next turn} other {ends in # turns}}',
    fr: '{turns, plural, one {prend fin au prochain tour du lanceur} other {prend fin dans # tours}}',
  },
  'scene.forGood': { en: 'lasts the whole battle', fr: 'dure toute la bataille' },
  'scene.noEffect': { en: 'No effect on play.', fr: 'Sans effet sur le jeu.' },
  'status.ready': { en: 'ready', fr: 'disponible' },
  'status.active': {
    en: 'acting now, with {actions, plural, =0 {no action left} one {one action} other {# actions}}',
    fr: 'en train d’agir, {actions, plural, =0 {sans plus aucune action} one {avec une action} other {avec # actions}}',
  },
  'status.done': { en: 'has acted', fr: 'a déjà agi' },
  'status.fallen': { en: 'fallen', fr: 'à terre' },
  'status.transfixed': { en: 'transfixed', fr: 'sous paralysie' },
  'status.poisoned': { en: 'poisoned', fr: 'sous l’effet du poison' },
  'status.wounds': {
    en: '{count, plural, one {one wound} other {# wounds}}',
    fr: '{count, plural, one {une blessure} other {# blessures}}',
  },
  'status.reserve': {
    en: '{count, plural, one {one power die} other {# power dice}} in reserve',
    fr: '{count, plural, one {un dé de puissance} other {# dés de puissance}} en réserve',
  },
  'status.under': { en: 'under {spell}', fr: 'sous l’effet du sort {spell}' },
  'fact.activation': { en: 'Activates on', fr: 'Activation' },
  'fact.led': { en: '{need}+, led by {leader}', fr: '{need}+ (chef : {leader})' },
  'fact.move': { en: 'Move', fr: 'Déplacement' },
  'rule.priced': { en: '{text} Cost: {cost}.', fr: '{text} Coût : {cost}.' },
} satisfies Messages;
