import type { Messages } from '../../../text/words.ts';

/** Attacks, their arithmetic, and morale. */
export const fightingMessages = {
  'log.attacks': {
    en: '{figure} {kind, select, melee {{strong, select, true {aims a power blow at} other {attacks}}} hack {takes a free hack at} shot {{strong, select, true {takes aim at} other {shoots at}}} other {looses the spell at}} {target}.',
    fr: '{figure} {kind, select, melee {{strong, select, true {porte un coup puissant contre} other {attaque}}} hack {frappe au passage} shot {{strong, select, true {prend le temps de viser} other {tire sur}}} other {déchaîne le sort sur}} {target}.',
  },
  'log.clashWon': {
    en: '{winner} beats {loser}, {more} to {fewer}.',
    fr: '{winner} bat {loser}, {more} contre {fewer}.',
  },
  'log.clashIdle': {
    en: '{first} against {second}: no harm done.',
    fr: '{first} contre {second} : sans effet.',
  },
  'log.throw': {
    en: '{figure}: die {die}, {terms}; total {total}.',
    fr: '{figure} : dé {die}, {terms} ; total {total}.',
  },
  'log.fate': {
    en: '{fate, select, recoils {Beaten by an odd die: a recoil.} falls {Beaten by an even die: a fall.} drained {The win drains the loser.} killed {The win is enough to kill.} other {The win is enough for a gruesome kill.}}',
    fr: '{fate, select, recoils {Victoire sur un dé impair : le perdant recule.} falls {Victoire sur un dé pair : le perdant tombe.} drained {La victoire vide le perdant de ses forces.} killed {La victoire suffit à tuer.} other {La victoire suffit à une mort atroce.}}',
  },
  'log.falls': { en: '{figure} falls.', fr: '{figure} tombe à terre.' },
  'log.poisoned': { en: 'The poison takes hold of {figure}.', fr: 'Le poison gagne {figure}.' },
  'log.wounded': {
    en: '{figure} {cause, select, tough {survives the blow} other {is drained}}, at Quality {quality}+.',
    fr: '{figure} {cause, select, tough {survit au coup} other {perd ses forces}} : Qualité {quality}+.',
  },
  'log.tests': {
    en: '{figure} {failures, plural, =0 {{against, select, trip {stays upright} poison {shakes off the poison} other {leaves the loot}}} other {{against, select, trip {is tripped} poison {cannot shake off the poison} other {stoops to loot}}}}.',
    fr: '{figure} {failures, plural, =0 {{against, select, trip {reste debout} poison {résiste au poison} other {dédaigne le butin}}} other {{against, select, trip {trébuche} poison {ne résiste pas au poison} other {se jette sur le butin}}}}.',
  },
  'log.morale': {
    en: '{cause, select, gruesome {At the gruesome sight} leader {With the leader gone} half {With the band so thinned} terror {Faced with terror} other {As the bargain falls due}}, {figure} {failures, plural, =0 {stands firm} other {loses heart}}.',
    fr: '{cause, select, gruesome {Devant ce carnage} leader {Sans son chef} half {Devant tant de pertes} terror {Face à la terreur} other {À l’heure de payer le pacte}}, {figure} {failures, plural, =0 {tient bon} other {perd courage}}.',
  },
  'log.removed': {
    en: '{figure} {fate, select, killed {is slain} gruesome {dies a gruesome death} other {quits the field}}.',
    fr: '{figure} {fate, select, killed {succombe} gruesome {connaît une mort atroce} other {quitte le champ de bataille}}.',
  },

  'term.combat': { en: 'Combat', fr: 'Combat' },
  'term.power': { en: 'power', fr: 'puissance' },
  'term.outnumbered': { en: 'outnumbered', fr: 'en infériorité' },
  'term.higher': { en: 'higher ground', fr: 'en hauteur' },
  'term.obstacle': { en: 'behind an obstacle', fr: 'derrière un obstacle' },
  'term.ambush': { en: 'ambush', fr: 'embuscade' },
  'term.helpless': { en: 'helpless enemy', fr: 'ennemi sans défense' },
  'term.powerBlow': { en: 'power blow', fr: 'coup puissant' },
  'term.aimedShot': { en: 'aimed shot', fr: 'tir visé' },
  'term.range': { en: 'range', fr: 'portée' },
  'term.cover': { en: 'cover', fr: 'couvert' },
  'term.undead': { en: 'Undead target', fr: 'cible morte-vivante' },
  'term.volley': { en: 'concentrated shooting', fr: 'tir concentré' },
} satisfies Messages;
