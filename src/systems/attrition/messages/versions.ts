import type { Messages } from '../../../text/words.ts';

/** Mass battles (A30), raids (A32) and other theatres (A33). A name comes before a colon, so that it may be of one or many. */
export const versionMessages = {
  'ask.passCard': {
    en: '{unit}: pick the card to pass, face up, to their neighbours ({target}).',
    fr: '{unit} : choisissez la carte à passer, face visible, à l’unité voisine ({target}).',
  },
  'ask.risk': {
    en: '{unit}: pick the card to risk. Its morale icons are your dice, and you need {need, plural, one {one hit} other {# hits}}.',
    fr: '{unit} : choisissez la carte à risquer. Ses icônes de moral sont vos dés, et il faut {need, plural, one {une touche} other {# touches}}.',
  },
  'routine.passCard': { en: 'Which card to pass', fr: 'Quelle carte passer' },
  'routine.risk': { en: 'Which card to risk', fr: 'Quelle carte risquer' },
  'roll.feat': { en: '{side}: roll the dice for the feat.', fr: '{side} : lancez les dés de l’exploit.' },

  'refuse.tooSharp': {
    en: 'That is a turn of {turn}°, and the most in one move is {most}°.',
    fr: 'Ce virage fait {turn}°, pour un maximum de {most}° par déplacement.',
  },
  'refuse.wideWheel': {
    en: 'With its wheel, that move counts as {length}″, and the longest is {reach}″.',
    fr: 'Avec sa conversion, ce déplacement compte pour {length, number}″, pour un maximum de {reach, number}″.',
  },
  'refuse.notAhead': {
    en: 'A move is a {wheels, select, true {wheel} other {turn}} and then straight ahead, give or take {drift}″, or else a step of up to {sidestep}″ with no turn.',
    fr: 'Un déplacement est {wheels, select, true {une conversion} other {un virage}} puis une ligne droite vers l’avant, à {drift}″ près, ou bien un écart de {sidestep}″ au plus, sans tourner.',
  },
  'refuse.outOfArc': {
    en: 'The target would be outside the arc: this unit shoots only {arc}.',
    fr: 'La cible serait hors de l’arc de tir : cette unité ne tire que {arc}.',
  },
  'refuse.passToFriend': {
    en: 'A card is passed to another of your units.',
    fr: 'Une carte se passe à une autre de vos unités.',
  },
  'refuse.passInContact': {
    en: 'A unit in contact with the enemy cannot pass a card.',
    fr: 'Une unité au contact de l’ennemi ne peut pas passer de carte.',
  },
  'refuse.passToWhole': {
    en: 'That unit holds as many cards as it began with, and can take no more.',
    fr: 'Cette unité a autant de cartes qu’au départ, et ne peut pas en recevoir.',
  },
  'refuse.noObstacle': {
    en: 'There is nothing to climb or swim within {reach}″.',
    fr: 'Il n’y a rien à escalader ni à passer à la nage à {reach}″ ou moins.',
  },
  'refuse.tooWide': {
    en: 'The far side is more than {most}″ away from here.',
    fr: 'D’ici, l’autre côté est à plus de {most}″.',
  },
  'refuse.noLanding': {
    en: 'There is no room on the far side.',
    fr: 'Il n’y a pas de place de l’autre côté.',
  },
  'refuse.featNeedsMove': {
    en: 'A feat takes a move, and none would be left.',
    fr: 'Un exploit prend un déplacement, et il n’en resterait aucun.',
  },
  'refuse.featInContact': {
    en: 'No feat can be made in contact with an enemy.',
    fr: 'Aucun exploit n’est possible au contact d’un ennemi.',
  },
  'refuse.featLastCard': {
    en: 'That could cost the last card but gold.',
    fr: 'Cela pourrait coûter la dernière carte autre que la dorée.',
  },

  passes: {
    en: '{unit}: {card} is passed to their neighbours ({target}).',
    fr: '{unit} : la carte « {card} » passe à l’unité voisine ({target}).',
  },
  risks: {
    en: '{unit}: {card} is risked on the {feat, select, swim {swim} other {climb}}, and {won, select, true {is enough} other {falls short}}, with {hits, plural, =0 {no hit} one {one hit} other {# hits}} for {need}.',
    fr: '{unit} : « {card} » est risquée pour {feat, select, swim {nager} other {grimper}} et {won, select, true {suffit} other {ne suffit pas}} : {hits, plural, =0 {aucune touche} one {une touche} other {# touches}} pour {need}.',
  },
  crosses: {
    en: '{unit}: {feat, select, swim {across} other {over}}! ({obstacle})',
    fr: '{unit} : {feat, select, swim {traversée} other {escalade}} réussie ! ({obstacle})',
  },
  takesPrize: {
    en: '{unit}: the prize is taken up! ({prize})',
    fr: '{unit} : le butin est pris ! ({prize})',
  },
  dropsPrize: {
    en: '{unit}: the prize is dropped. ({prize})',
    fr: '{unit} : le butin tombe à terre. ({prize})',
  },
  shieldsGuarded: {
    en: '{unit}: with both flanks guarded, {count, plural, one {a card is} other {# cards are}} kept out of the draw.',
    fr: '{unit} : les deux flancs étant gardés, {count, plural, one {une carte est écartée} other {# cartes sont écartées}} du tirage.',
  },
  'result.carriedOff': {
    en: '{prize} was carried off, by {unit}.',
    fr: 'Le butin ({prize}) a été emporté par {unit}.',
  },
  'result.foiled': {
    en: 'Time ran out for the raiders: {prize} was not carried off.',
    fr: 'Le temps a manqué aux pillards : le butin ({prize}) n’a pas été emporté.',
  },
  'ending.carriedOff': { en: 'the prize was carried off', fr: 'le butin a été emporté' },
  'ending.foiled': { en: 'the raid ran out of time', fr: 'le raid a manqué de temps' },

  'plan.dress': { en: 'Come into line and finish', fr: 'S’aligner et terminer' },
  'plan.passCard': { en: 'Pass a card', fr: 'Passer une carte' },
  'plan.feat': {
    en: '{feat, select, swim {Swim} other {Climb}}: {way, select, risk {risk a card} other {spend {cards, plural, one {a card} other {# cards}}}}',
    fr: '{feat, select, swim {Nager} other {Grimper}} : {way, select, risk {risquer une carte} other {dépenser {cards, plural, one {une carte} other {# cartes}}}}',
  },
  'caption.passCard': { en: 'to {target}, in place of the attack', fr: '{target}, au lieu d’attaquer' },
  'caption.risk': { en: '{chance, number, percent} at best', fr: '{chance, number, percent} au mieux' },
  'caption.spend': { en: 'sure to cross', fr: 'passage assuré' },
  'advice.risk': { en: '{chance, number, percent} to cross', fr: '{chance, number, percent} de passer' },
  'note.turns': {
    en: '{wheels, select, true {Wheels} other {Turns}} of {turn}° in all{length, plural, =0 {} other {, which cost #″}}.',
    fr: '{wheels, select, true {Conversions} other {Virages}} de {turn}° en tout{length, plural, =0 {} other {, qui coûtent #″}}.',
  },
  'note.flanks': {
    en: '{open, select, none {Both flanks are guarded} both {Both flanks are open} left {The left flank is open} other {The right flank is open}} here.',
    fr: 'Ici, {open, select, none {les deux flancs sont gardés} both {les deux flancs sont découverts} left {le flanc gauche est découvert} other {le flanc droit est découvert}}.',
  },
  'note.guarded': {
    en: 'With both flanks guarded, the target keeps {count, plural, one {a card} other {# cards}} out of the draw.',
    fr: 'Ses deux flancs étant gardés, la cible écarte {count, plural, one {une carte} other {# cartes}} du tirage.',
  },
  'note.feat': {
    en: '{obstacle}: it takes a move, and {need, plural, one {one hit} other {# hits}}.',
    fr: '{obstacle} : il faut un déplacement et {need, plural, one {une touche} other {# touches}}.',
  },
  'note.risk': {
    en: 'The best card to risk is {card}. A failure loses it, and ends the activation.',
    fr: 'La meilleure carte à risquer est « {card} ». Un échec la fait perdre, et met fin à l’activation.',
  },
  'note.takesPrize': {
    en: 'The prize is taken up here, which ends the moves.',
    fr: 'Le butin est pris ici, ce qui met fin aux déplacements.',
  },
  'note.exit': {
    en: 'This carries off the prize, and wins.',
    fr: 'Le butin est emporté : c’est la victoire.',
  },
  'odds.crosses': { en: 'Across', fr: 'Passage' },
  'odds.fails': { en: 'Card lost', fr: 'Carte perdue' },
  'fact.turn': { en: 'Turn', fr: 'Virage' },
  'fact.turnValue': { en: '{turn}° a move', fr: '{turn}° par déplacement' },
  'fact.arc': { en: 'Shoots', fr: 'Tire' },
  'fact.exposed': { en: 'Exposed', fr: 'Vulnérable' },
  'fact.crosses': { en: 'Crosses', fr: 'Franchit' },
  'fact.flanks': { en: 'Flanks', fr: 'Flancs' },
  'fact.flanksValue': {
    en: '{open, select, none {both guarded} both {both open} left {left open} other {right open}}',
    fr: '{open, select, none {gardés tous deux} both {découverts tous deux} left {gauche découvert} other {droit découvert}}',
  },
  'fact.skills': { en: 'Was dealt', fr: 'Compétences reçues' },
  'fact.carries': { en: 'Carries', fr: 'Porte' },
  'scene.prize': {
    en: '{prize}: {borne, select, true {carried by {unit}} other {to be carried off}}',
    fr: '{prize} : {borne, select, true {aux mains de {unit}} other {à emporter}}',
  },
  'scene.obstacle': {
    en: '{feat, select, climb {To climb, with {need, plural, one {one hit} other {# hits}}} swim {To swim, with {need, plural, one {one hit} other {# hits}}} other {Impassable}}{count, plural, =0 {} other {; open to {units}}}{sight, select, true {; blocks sight} other {}}',
    fr: '{feat, select, climb {À escalader, en {need, plural, one {une touche} other {# touches}}} swim {À passer à la nage, en {need, plural, one {une touche} other {# touches}}} other {Infranchissable}}{count, plural, =0 {} other { ; passage libre pour : {units}}}{sight, select, true { ; bloque la vue} other {}}',
  },
} satisfies Messages;
