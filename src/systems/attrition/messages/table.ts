import type { Messages } from '../../../text/words.ts';

/** The scene and the plans. */
export const tableMessages = {
  'scene.turn': {
    en: '{turn, plural, =0 {Before the battle} other {Turn # of {turns}}}',
    fr: '{turn, plural, =0 {Avant la bataille} other {Tour # sur {turns}}}',
  },
  'scene.score': { en: 'score {first}–{second}', fr: 'score {first}–{second}' },
  'scene.scoreWithObjectives': {
    en: 'objectives {held} · score {first}–{second}',
    fr: 'objectifs {held} · score {first}–{second}',
  },
  'scene.hand': { en: 'Commander’s hand', fr: 'Main du commandant' },
  'scene.deck': { en: 'Deck', fr: 'Pioche' },
  'scene.discards': { en: 'Discards', fr: 'Défausse' },
  'scene.summary': { en: '{status}; {cards}', fr: '{status} ; {cards}' },
  'status.ready': { en: 'ready', fr: 'disponibles' },
  'status.active': { en: 'acting now', fr: 'en cours d’activation' },
  'status.done': { en: 'activated', fr: 'déjà activés' },
  'status.shoot': { en: 'shot reserved', fr: 'tir réservé' },
  'status.melee': { en: 'melee attack reserved', fr: 'mêlée réservée' },
  'fact.moves': { en: 'Moves', fr: 'Déplacements' },
  'fact.movesValue': { en: '{count} × {length}″', fr: '{count} × {length, number}″' },
  'fact.melee': { en: 'Melee dice', fr: 'Dés de mêlée' },
  'fact.shoot': { en: 'Shooting dice', fr: 'Dés de tir' },
  'fact.morale': { en: 'Morale icons', fr: 'Icônes de moral' },
  'fact.carried': { en: 'Hits carried', fr: 'Touches reportées' },
  'fact.abilities': { en: 'Abilities', fr: 'Capacités' },
  'fact.hidden': { en: 'Hand', fr: 'Main' },
  'fact.hiddenOwn': { en: 'face down until it activates', fr: 'cachée jusqu’à son activation' },
  'fact.hiddenEnemy': { en: 'secret until it rolls', fr: 'secrète jusqu’à son prochain jet' },

  'plan.move': { en: 'Move {length}″', fr: 'Avancer de {length, number}″' },
  'plan.turn': { en: 'Turn', fr: 'Pivoter' },
  'plan.moveAndFinish': { en: 'Move and finish', fr: 'Avancer et terminer' },
  'plan.moveAndReserve': { en: 'Move and reserve attack', fr: 'Avancer et réserver l’attaque' },
  'plan.reserve': { en: 'Reserve attack', fr: 'Réserver l’attaque' },
  'plan.finish': { en: 'Finish', fr: 'Terminer' },
  'plan.fight': { en: 'Fight', fr: 'Combattre' },
  'plan.charge': { en: 'Charge', fr: 'Charger' },
  'plan.chargeFlank': { en: 'Charge the flank', fr: 'Charger de flanc' },
  'plan.contactAndReserve': { en: 'Close in and reserve', fr: 'Engager et réserver' },
  'plan.shoot': { en: 'Shoot', fr: 'Tirer' },
  'plan.moveAndShoot': { en: 'Move and shoot', fr: 'Avancer et tirer' },
  'plan.advance': { en: 'Advance {length}″ and finish', fr: 'Avancer de {length, number}″ et terminer' },
  'note.moves': {
    en: '{length}″ in {count, plural, one {one move} other {# moves}}; {left, plural, =0 {none} other {#}} left.',
    fr: '{length, number}″ en {count, plural, one {un déplacement} other {# déplacements}} ; {left, plural, =0 {il n’en reste aucun} other {il en reste #}}.',
  },
  'note.leaves': {
    en: 'Leaving contact costs {count, plural, one {a card} other {# cards}}.',
    fr: 'Rompre le contact coûte {count, plural, one {une carte} other {# cartes}}.',
  },
  'note.range': {
    en: 'In sight, {gap}″ away; the weapon reaches {range}″.',
    fr: 'En vue, à {gap, number}″ ; l’arme porte à {range, number}″.',
  },
  'note.dice': { en: 'You roll {dice}.', fr: 'Vous lancez {dice}.' },
  'note.flank': {
    en: 'From the flank or rear: {kind, select, melee {their dice need {penalty} more, } other {}}their morale test asks {morale} more, and you pick a card.',
    fr: 'De flanc ou de dos : {kind, select, melee {leurs dés demandent {penalty} de plus, } other {}}leur test de moral {morale} de plus, et vous choisissez une carte.',
  },
  'note.notFlank': {
    en: 'This is no flank attack: the unit did not start behind the target’s front.',
    fr: 'Ce n’est pas une attaque de flanc : l’unité n’a pas commencé derrière le front de la cible.',
  },
  'note.cover': {
    en: '{cover, select, heavy {Heavy} other {Light}} cover keeps {count, plural, one {one of their cards} other {# of their cards}} out of the draw.',
    fr: 'Le couvert {cover, select, heavy {lourd} other {léger}} écarte {count, plural, one {une de leurs cartes} other {# de leurs cartes}} du tirage.',
  },
  'note.joiners': { en: 'The {units} can join in.', fr: 'Les {units} peuvent se joindre à l’attaque.' },
  'note.outOfReach': { en: 'They are out of reach this turn.', fr: 'Ils sont hors d’atteinte ce tour-ci.' },
} satisfies Messages;
