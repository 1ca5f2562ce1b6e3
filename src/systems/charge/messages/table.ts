import type { Messages } from '../../../text/words.ts';

/** The table, the panel beside it, and plans. */
export const tableMessages = {
  length: {
    en: '{length, number} {unit, select, cm {cm} other {{length, plural, one {step} other {steps}}}}',
    fr: '{length, number} {unit, select, cm {cm} other {pas}}',
  },
  symbol: { en: '{unit, select, cm {cm} other {steps}}', fr: '{unit, select, cm {cm} other {pas}}' },
  formation: {
    en: '{formation, select, close {close order} loose {loose order} other {dispersed}}',
    fr: 'ordre {formation, select, close {serré} loose {lâche} other {dispersé}}',
  },
  colour: {
    en: '{colour, select, white {white} green {green} blue {blue} black {black} other {red}}',
    fr: '{colour, select, white {blanc} green {vert} blue {bleu} black {noir} other {rouge}}',
  },
  going: {
    en: '{going, select, broken {Broken ground: no close order} difficult {Difficult ground: dispersed units only} impassable {Impassable} other {Open ground}}{cover, select, none {} other {; cover from bows}}{high, select, true {; high ground} other {}}{hides, select, true {; blocks sight} other {}}',
    fr: '{going, select, broken {Terrain accidenté : pas d’ordre serré} difficult {Terrain difficile : ordre dispersé seulement} impassable {Infranchissable} other {Terrain dégagé}}{cover, select, none {} other { ; couvert contre les tirs}}{high, select, true { ; hauteur} other {}}{hides, select, true { ; bloque la vue} other {}}',
  },
  'scene.turn': {
    en: '{turn, plural, =0 {Before the battle} other {Turn # of {turns}}}',
    fr: '{turn, plural, =0 {Avant la bataille} other {Tour # sur {turns}}}',
  },
  'scene.score': {
    en: 'losses {first}–{second} · breaking at {firstBreaks}–{secondBreaks}',
    fr: 'pertes {first}–{second} · rupture à {firstBreaks}–{secondBreaks}',
  },
  'scene.subtitle': {
    en: '{division}{focus, select, true { (focus)} other {}}{general, select, true {, with the general} other {}}',
    fr: '{division}{focus, select, true { (focus)} other {}}{general, select, true {, avec le général} other {}}',
  },
  'scene.lost': {
    en: '{unit}{fate, select, routed { (routed)} other {}}',
    fr: '{unit}{fate, select, routed { (en déroute)} other {}}',
  },
  'scene.held': {
    en: '{unit} on {target}, until the phase ends.',
    fr: '{unit} contre {target}, jusqu’à la fin de la phase.',
  },
  'scene.screenedName': { en: 'Behind the screen', fr: 'Derrière le paravent' },
  'scene.division': { en: '{division}: {troops}.', fr: '{division} : {troops}.' },
  'scene.troops': {
    en: '{troop}{count, plural, one {} other { ×#}}{led, select, true { with the general} other {}}',
    fr: '{troop}{count, plural, one {} other { ×#}}{led, select, true { avec le général} other {}}',
  },
  'scene.heldName': { en: 'Held attack', fr: 'Attaque retenue' },
  'store.bag': { en: 'Bag', fr: 'Pioche' },
  'store.discard': { en: 'Discard', fr: 'Défausse' },
  'store.pool': { en: 'Morale pool', fr: 'Dés de moral' },
  'store.colour': {
    en: 'Morale lost',
    fr: 'Moral perdu',
  },
  'store.nextColour': { en: 'Next colour', fr: 'Couleur suivante' },
  'store.nextColourAt': {
    en: '{side}: {next, plural, =0 {none} other {at #}}.',
    fr: '{side} : {next, plural, =0 {aucune} other {à #}}.',
  },
  'store.hand': { en: 'Hand', fr: 'Main' },
  'store.kept': { en: 'Kept', fr: 'Réserve' },
  'store.turned': { en: 'Turned up', fr: 'Carte retournée' },
  'store.deck': { en: 'Deck', fr: 'Paquet' },
  'store.deckText': {
    en: '{cards, plural, one {one card} other {# cards}}, with {jokers, plural, =0 {no joker} one {one joker} other {# jokers}} to come.',
    fr: '{cards, plural, one {une carte} other {# cartes}}, dont {jokers, plural, =0 {aucun joker} one {un joker} other {# jokers}}.',
  },
  'store.halfDeckText': {
    en: '{cards, plural, one {one card} other {# cards}}. Hearts: {first}. Spades: {second}. An ace ends the turn.',
    fr: '{cards, plural, one {une carte} other {# cartes}}. Cœur : {first}. Pique : {second}. Un as finit le tour.',
  },
  'status.ready': { en: 'ready', fr: 'disponible' },
  'status.active': { en: 'acting now', fr: 'en train d’agir' },
  'status.done': { en: 'has acted', fr: 'a déjà agi' },
  'status.waiting': { en: 'holding its attack', fr: 'retient son attaque' },
  'status.fatigue': {
    en: '{fatigue, plural, =0 {fresh} other {fatigue # of {limit}}}',
    fr: '{fatigue, plural, =0 {sans fatigue} other {fatigue # sur {limit}}}',
  },
  'status.useless': { en: 'unable to attack', fr: 'incapable d’attaquer' },
  'status.supported': { en: 'supported', fr: 'avec un soutien' },
  'status.outOfCommand': { en: 'out of command', fr: 'hors commandement' },
  'status.dread': {
    en: '{dread, select, neighbour {shaken by a neighbour’s loss} general {without a general} other {with an enemy on its flank}}',
    fr: '{dread, select, neighbour {sous le choc de la perte d’un voisin} general {sans général} other {avec un ennemi sur le flanc}}',
  },
  'fact.value': { en: 'Value', fr: 'Valeur' },
  'fact.manoeuvre': { en: 'Manoeuvre', fr: 'Manœuvre' },
  'fact.morale': { en: 'Morale', fr: 'Moral' },
  'fact.move': { en: 'Move', fr: 'Mouvement' },
  'fact.range': { en: 'Range', fr: 'Portée' },
  'fact.prefers': { en: 'Prefers', fr: 'Préfère' },
  'fact.draw': { en: 'Draws', fr: 'Pioche' },
  'advice.draw': {
    en: '{dice, plural, one {one die} other {# dice}}, {red, number, percent} for a red',
    fr: '{dice, plural, one {un dé} other {# dés}}, {red, number, percent} de tirer un rouge',
  },
  'advice.badge': { en: '{dice}d {red, number, percent}', fr: '{dice}d {red, number, percent}' },
  'advice.stall': {
    en: '{stall, number, percent} that it stalls, and does nothing.',
    fr: '{stall, number, percent} de risque de ne rien faire.',
  },
  'advice.focus': {
    en: '{count, plural, one {one unit} other {# units}}',
    fr: '{count, plural, one {une unité} other {# unités}}',
  },
  'advice.stake': {
    en: '{count, plural, =0 {No dice} one {# die} other {# dice}}',
    fr: '{count, plural, =0 {Aucun dé} one {# dé} other {# dés}}',
  },
  'advice.stakeLeaves': {
    en: 'leaves {blue} blue',
    fr: 'laisse {blue, plural, one {# bleu} other {# bleus}}',
  },
  'advice.needs': {
    en: '{rank}+{spade, select, true { spade} other {}}',
    fr: '{rank}+{spade, select, true { à pique} other {}}',
  },
  'plan.finish': { en: 'Finish', fr: 'Terminer' },
  'plan.move': {
    en: 'Move {length}{more, select, true {, then decide} other {}}',
    fr: 'Avancer de {length}{more, select, true {, puis aviser} other {}}',
  },
  'plan.turn': {
    en: 'Turn{more, select, true {, then decide} other {}}',
    fr: 'Pivoter{more, select, true {, puis aviser} other {}}',
  },
  'plan.attack': {
    en: '{kind, select, shoot {{moves, plural, =0 {Shoot} other {Move and shoot}}} other {{moves, plural, =0 {Fight} other {Charge{flank, select, true { the flank} other {}}}}}}',
    fr: '{kind, select, shoot {{moves, plural, =0 {Tirer} other {Bouger et tirer}}} other {{moves, plural, =0 {Combattre} other {Charger{flank, select, true { de flanc} other {}}}}}}',
  },
  'plan.hold': { en: 'Hold the attack', fr: 'Retenir l’attaque' },
  'plan.holdCaption': { en: 'adds to your next on this enemy', fr: 'renforce la prochaine sur cet ennemi' },
  'plan.press': { en: 'Attack with a court card', fr: 'Attaquer avec une figure' },
  'plan.form': {
    en: '{moves, plural, =0 {{formation, select, close {Close order} loose {Loose order} other {Disperse}}} other {Move, then {formation, select, close {close order} loose {loose order} other {disperse}}}}',
    fr: '{moves, plural, =0 {Ordre} other {Bouger, puis ordre}} {formation, select, close {serré} loose {lâche} other {dispersé}}',
  },
  'plan.formCaption': {
    en: '{whole, select, true {whole activation} other {free}}',
    fr: '{whole, select, true {toute l’activation} other {sans frais}}',
  },
  'plan.chance': { en: '{chance, number, percent} to land', fr: '{chance, number, percent} de porter' },
  'note.attack': {
    en: '{dice, plural, one {One die} other {# dice}} needing {need}+, with {allowance, plural, =0 {no failure} one {one failure} other {# failures}} allowed{terms, select, none {} other {: {terms}}}.',
    fr: '{dice, plural, one {Un dé} other {# dés}} à {need}+, {allowance, plural, =0 {aucun échec toléré} one {un échec toléré} other {# échecs tolérés}}{terms, select, none {} other { : {terms}}}.',
  },
  'note.hold': {
    en: 'Your next attack on this enemy in this phase gains +{allowance} allowance and +{fatigue} fatigue. If the phase ends first, this one is lost.',
    fr: 'Votre prochaine attaque sur cet ennemi dans cette phase gagne +{allowance} en tolérance et +{fatigue} en fatigue. Si la phase finit avant, celle-ci est perdue.',
  },
  'note.march': { en: 'Two moves, far from the enemy.', fr: 'Deux mouvements, loin de l’ennemi.' },
  'note.strays': { en: 'It would be far from its division.', fr: 'Elle serait loin de sa division.' },
  'note.outOfReach': { en: 'Out of reach for now.', fr: 'Hors d’atteinte pour l’instant.' },
  'odds.destroys': { en: 'destroyed', fr: 'anéantissement' },
  'odds.fatigue': { en: '{fatigue} fatigue', fr: '{fatigue} de fatigue' },
  'odds.misses': { en: 'no effect', fr: 'sans effet' },
} satisfies Messages;
