import type { Messages } from '../../../text/words.ts';

/** The four activation systems, as the log tells them. */
export const commandMessages = {
  'log.deploys': {
    en: '{side}: {units, plural, one {one unit takes} other {# units take}} the field.',
    fr: '{side} : {units, plural, one {une unité prend} other {# unités prennent}} position.',
  },
  'log.turn': { en: 'Turn {turn}', fr: 'Tour {turn}' },
  'log.focus': {
    en: '{side}: the focus goes to “{division}”.',
    fr: '{side} : le focus va à la division « {division} ».',
  },
  'log.stakes': {
    en: '{side}: {total} for the initiative, on {dice, plural, =0 {no dice} one {one die} other {# dice}}.',
    fr: '{side} : {total} à l’initiative, avec {dice, plural, =0 {zéro dé} one {un dé} other {# dés}}.',
  },
  'log.rollsOff': { en: '{side}: a {face} to start.', fr: '{side} : {face} pour commencer.' },
  'log.initiative': { en: 'The initiative goes to {side}.', fr: 'Initiative : {side}.' },
  'log.givesUp': {
    en: '{side}: no more activations in this phase.',
    fr: '{side} : plus d’activation dans cette phase.',
  },
  'log.handsOver': {
    en: '{side}: the red die ends the phase.',
    fr: '{side} : le dé rouge fait passer la main.',
  },
  'log.draws': {
    en: '{unit}: {dice, plural, one {one die} other {# dice}} drawn, {reds, plural, =0 {no red} one {one red} other {# reds}}.',
    fr: '{unit} : {dice, plural, one {un dé pioché} other {# dés piochés}}, {reds, plural, =0 {aucun rouge} one {un rouge} other {# rouges}}.',
  },
  'log.stalls': {
    en: '{unit}: the order never arrives, and the unit is spent.',
    fr: '{unit} : l’ordre n’arrive pas, et l’unité ne fera rien ce tour-ci.',
  },
  'log.dealt': { en: 'You draw {cards}.', fr: 'Vous tirez : {cards}.' },
  'log.joker': {
    en: '{left, plural, =0 {The last joker comes up.} one {A joker comes up: the next one ends the turn.} other {A joker comes up: # are left.}}',
    fr: '{left, plural, =0 {Le dernier joker sort.} one {Un joker sort : le prochain finit le tour.} other {Un joker sort : il en reste #.}}',
  },
  'log.leads': { en: '{side}: {card} for the initiative.', fr: '{side} : {card} pour l’initiative.' },
  'log.turnsUp': { en: '{side}: {card} comes up.', fr: '{side} : la carte retournée est {card}.' },
  'log.keeps': { en: '{side}: {card} is kept in reserve.', fr: '{side} : {card} passe en réserve.' },
  'log.wastes': { en: '{side}: {card} goes unused.', fr: '{side} : {card} reste sans emploi.' },
  'log.plays': {
    en: '{unit}: {reaction, select, true {a reaction} other {activated}} with {cards}.',
    fr: '{unit} : {reaction, select, true {réaction} other {activation}} avec {cards}.',
  },
  'log.groups': { en: '{units} act as a group.', fr: '{units} agissent en groupe.' },
  'log.again': { en: '{unit}: a second activation.', fr: '{unit} : seconde activation.' },
  'log.trades': {
    en: '{side}: a pass, {cards, plural, =0 {with no card left} one {for one new card} other {for # new cards}}.',
    fr: '{side} : on passe, {cards, plural, =0 {sans plus aucune carte} one {pour une carte neuve} other {pour # cartes neuves}}.',
  },
  'log.drops': {
    en: '{side}: the division is done, and a card is dropped.',
    fr: '{side} : la division a terminé, et une carte est écartée.',
  },
  'log.swaps': { en: '{side}: a pass, to swap a card.', fr: '{side} : on passe pour changer une carte.' },
  'log.standsDown': { en: '{side}: nothing more this turn.', fr: '{side} : plus rien pour ce tour.' },
  'log.turnStops': {
    en: '{why, select, noReds {A red, and none left in the other bag: the turn ends.} passes {Neither side acts: the turn ends.} joker {The joker ends the turn.} ace {The ace ends the turn.} other {Both sides are done: the turn ends.}}',
    fr: '{why, select, noReds {Un rouge, et plus aucun dans l’autre pioche : fin du tour.} passes {Aucun camp n’agit : fin du tour.} joker {Le joker met fin au tour.} ace {L’as met fin au tour.} other {Les deux camps ont terminé : fin du tour.}}',
  },
} satisfies Messages;
