import type { Messages } from '../../../text/words.ts';

/** Moves, attacks and morale, as the log tells them. */
export const fightingMessages = {
  'log.moves': { en: '{unit}: a move of {length}.', fr: '{unit} : mouvement de {length}.' },
  'log.turns': { en: '{unit}: a turn on the spot.', fr: '{unit} : conversion sur place.' },
  'log.charges': { en: '{unit}: a charge on {target}.', fr: '{unit} : charge contre {target}.' },
  'log.forms': {
    en: '{unit}: now {formation, select, close {in close order} loose {in loose order} other {dispersed}}.',
    fr: '{unit} : passage en ordre {formation, select, close {serré} loose {lâche} other {dispersé}}.',
  },
  'log.holds': {
    en: '{unit}: the attack on {target} is held.',
    fr: '{unit} : l’attaque contre {target} est retenue.',
  },
  'log.heldLost': {
    en: '{side}: {count, plural, one {a held attack is} other {# held attacks are}} lost with the phase.',
    fr: '{side} : {count, plural, one {une attaque retenue est perdue} other {# attaques retenues sont perdues}} avec la phase.',
  },
  'log.attacks': {
    en: '{unit}: {kind, select, shoot {a volley at} other {an attack on}} {target} {lands, select, true {lands} other {fails}}. {failures, plural, =0 {No die} one {One die} other {# dice}} failed, with {allowance, plural, =0 {none} one {one} other {#}} allowed.',
    fr: '{unit} : {kind, select, shoot {le tir sur} other {l’attaque contre}} {target} {lands, select, true {porte} other {échoue}}. {failures, plural, =0 {Aucun dé raté} one {Un dé raté} other {# dés ratés}}, pour {allowance, plural, =0 {aucun toléré} one {un toléré} other {# tolérés}}.',
  },
  'log.allowance': { en: 'Allowance: {terms}.', fr: 'Tolérance : {terms}.' },
  'log.fatigue': { en: 'Fatigue: {terms}.', fr: 'Fatigue : {terms}.' },
  'log.dice': { en: 'Dice: {terms}.', fr: 'Dés : {terms}.' },
  'log.tires': {
    en: '{unit}: +{fatigue} fatigue, {total} in all{useless, select, true {, and no more fight left} other {}}.',
    fr: '{unit} : +{fatigue} en fatigue, {total} en tout{useless, select, true {, et hors d’état de combattre} other {}}.',
  },
  'log.shifts': {
    en: '{unit}: {why, select, givesGround {driven back} feigns {a feigned flight} other {drawn on in pursuit}}.',
    fr: '{unit} : {why, select, givesGround {recul} feigns {fuite simulée} other {poursuite imprudente}}.',
  },
  'log.disordered': {
    en: '{unit}: the ranks break into loose order.',
    fr: '{unit} : les rangs se défont en ordre lâche.',
  },
  'log.destroyed': { en: '{unit}: destroyed.', fr: '{unit} : unité anéantie.' },
  'log.generalLost': { en: '{side}: the general is lost.', fr: '{side} : le général est perdu.' },
  'log.addsRed': {
    en: '{side}: {reds, plural, one {one more red die goes} other {# more red dice go}} in the bag.',
    fr: '{side} : {reds, plural, one {un dé rouge de plus} other {# dés rouges de plus}} dans la pioche.',
  },
  'log.feedsPool': {
    en: '{side}: {dice, plural, one {one die joins} other {# dice join}} the morale pool, making {pool}.',
    fr: '{side} : {dice, plural, one {un dé de moral} other {# dés de moral}} en plus, soit {pool}.',
  },
  'log.poolTest': {
    en: '{side}, morale: {failures, plural, =0 {no failure} one {one failure} other {# failures}} for {units} units. {line, select, none {The army holds.} quarter {Fatigued units of value 4 rout.} half {Units of value 4 rout, as do fatigued units of value 3.} threeQuarters {Only fresh units of value 2 stay.} other {The whole army routs.}}',
    fr: '{side}, moral : {failures, plural, =0 {aucun échec} one {un échec} other {# échecs}} pour {units} unités. {line, select, none {L’armée tient.} quarter {Les unités fatiguées de valeur 4 partent en déroute.} half {Les unités de valeur 4 partent en déroute, comme celles de valeur 3 qui sont fatiguées.} threeQuarters {Seules restent les unités fraîches de valeur 2.} other {Toute l’armée part en déroute.}}',
  },
  'log.colourTest': {
    en: '{side}, morale on {colour} dice: {failures, plural, =0 {no failure} one {one failure} other {# failures}}. Units with a morale of {failures} or less rout.',
    fr: '{side}, moral {colour} : {failures, plural, =0 {aucun échec} one {un échec} other {# échecs}}. Les unités de moral {failures} ou moins partent en déroute.',
  },
  'log.colourLosses': {
    en: '{lost} morale lost of {total}, so the dice need {need}+.',
    fr: '{lost} de moral perdu sur {total} : les dés demandent {need}+.',
  },
  'log.routs': {
    en: '{unit}: routed{dread, select, true {, out of dread} other {}}.',
    fr: '{unit} : en déroute{dread, select, true {, sous le coup de l’effroi} other {}}.',
  },
  'log.breaks': { en: '{side}: the army breaks.', fr: '{side} : l’armée est brisée.' },
  'log.pursues': {
    en: '{side}: the pursuit catches {caught, plural, =0 {nobody} one {one unit} other {# units}}{cutOff, plural, =0 {} other {, # of them cut off}}.',
    fr: '{side} : la poursuite {caught, plural, =0 {ne rattrape personne} one {rattrape une unité} other {rattrape # unités}}{cutOff, plural, =0 {} other {, dont # sans retraite}}.',
  },
  term: { en: '{amount} {cause}', fr: '{amount} {cause}' },
  'term.value': { en: 'for its value', fr: 'pour sa valeur' },
  'term.chain': { en: 'following a neighbour', fr: 'à la suite d’un voisin' },
  'term.noFocus': { en: 'without the focus', fr: 'sans le focus' },
  'term.far': { en: 'far from its division', fr: 'loin de sa division' },
  'term.base': { en: 'to start with', fr: 'de base' },
  'term.close': { en: 'in close order', fr: 'en ordre serré' },
  'term.flank': { en: 'on the flank or rear', fr: 'de flanc ou de dos' },
  'term.fatigued': { en: 'for fatigue', fr: 'pour la fatigue' },
  'term.supported': { en: 'against a supported front', fr: 'contre un front soutenu' },
  'term.cover': { en: 'into cover', fr: 'contre un couvert' },
  'term.uphill': { en: 'uphill', fr: 'en montée' },
  'term.turned': { en: 'facing the wrong way', fr: 'contre un ennemi qui n’est pas de face' },
  'term.held': { en: 'for held attacks', fr: 'pour les attaques retenues' },
  'term.courtCard': { en: 'for a court card', fr: 'pour une figure' },
  'term.riddenDown': { en: 'riding down foot', fr: 'en piétinant des fantassins' },
  'term.flawless': { en: 'for no failure', fr: 'sans aucun échec' },
  'term.ability': { en: '({ability})', fr: '({ability})' },
} satisfies Messages;
