import type { Messages } from '../../text/words.ts';

/** How to answer each kind of question. The questions themselves are worded by their system. */
export const questionMessages = {
  'ask.decide': { en: 'Decide for me', fr: 'Décider pour moi' },
  'ask.always': { en: 'Always decide this for me', fr: 'Toujours décider pour moi' },
  'ask.confirm': { en: 'Confirm', fr: 'Confirmer' },
  'ask.cancel': { en: 'Drop this plan', fr: 'Abandonner ce plan' },
  'ask.enlarge': { en: 'Enlarge the cards', fr: 'Agrandir les cartes' },
  'ask.confirmPicks': {
    en: '{count, plural, =0 {{of, select, needed {Confirm} card {No cards} other {None}}} other {Confirm (#)}}',
    fr: '{count, plural, =0 {{of, select, needed {Confirmer} card {Aucune carte} other {Aucun}}} other {Confirmer (#)}}',
  },
  'ask.number': { en: 'A number from {least} to {most}', fr: 'Un nombre de {least} à {most}' },
  'ask.give': {
    en: '{count, plural, =0 {Give none} other {Give #}}',
    fr: '{count, plural, =0 {Ne rien donner} other {En donner #}}',
  },
  'ask.keepPlaces': { en: 'Keep this deployment', fr: 'Garder ce déploiement' },
  'ask.confirmPlaces': { en: 'Deploy like this', fr: 'Déployer ainsi' },
  'ask.resetPlaces': { en: 'Put them back', fr: 'Tout remettre en place' },
  'help.piece': {
    en: 'Tap a glowing {noun, select, figure {figure} other {unit}}.',
    fr: 'Touchez une {noun, select, figure {figurine} other {unité}} en surbrillance.',
  },
  'help.pieceOrPass': {
    en: 'To take this up, tap a glowing {noun, select, figure {figure} other {unit}}.',
    fr: 'Pour en profiter, touchez une {noun, select, figure {figurine} other {unité}} en surbrillance.',
  },
  'help.exactly': { en: 'Pick {most}, then confirm.', fr: 'Choisissez-en {most}, puis confirmez.' },
  'help.several': {
    en: '{least, plural, =0 {Pick {most, plural, one {one or none} other {up to #}}} other {Pick from # to {most}}}, then confirm.',
    fr: '{least, plural, =0 {Choisissez-en {most} au plus} other {Choisissez-en de # à {most}}}, puis confirmez.',
  },
  'help.assign': {
    en: 'Tap a glowing unit to give it “{name}”, or pick another card first.',
    fr: 'Touchez une unité en surbrillance pour lui donner « {name} », ou choisissez une autre carte.',
  },
  'help.orders': {
    en: 'Pick an order, then tap the units that are to get it.',
    fr: 'Choisissez un ordre, puis touchez les unités qui doivent le recevoir.',
  },
  'help.order': {
    en: 'Tap each unit that is to get the order “{name}”, or pick another order.',
    fr: 'Touchez chaque unité qui doit recevoir l’ordre « {name} », ou choisissez un autre ordre.',
  },
  'help.assigned': {
    en: 'Confirm, or tap a card to take it back.',
    fr: 'Confirmez, ou touchez une carte pour la reprendre.',
  },
  'help.point': { en: 'Tap the spot, then confirm.', fr: 'Touchez l’endroit voulu, puis confirmez.' },
  'help.place': {
    en: 'Drag a {noun, select, figure {figure} other {unit}} within the marked area{turns, select, true {, and turn it by its handle} other {}}.',
    fr: 'Faites glisser une {noun, select, figure {figurine} other {unité}} dans la zone indiquée{turns, select, true {, et orientez-la par sa poignée} other {}}.',
  },
  'help.move': {
    en: '{moves, plural, =0 {} other {Drag the {noun, select, figure {figure} other {unit}}, or tap where it should go. }}{targets, plural, =0 {} other {Tap a ringed enemy to plan an attack.}}',
    fr: '{moves, plural, =0 {} other {Faites glisser {noun, select, figure {la figurine} other {l’unité}}, ou touchez sa destination. }}{targets, plural, =0 {} other {Touchez un ennemi cerclé pour préparer une attaque.}}',
  },
  'help.commitMove': {
    en: 'Tap the ghost to confirm{turns, select, true {, or turn it by its handle} other {}}.',
    fr: 'Touchez le fantôme pour confirmer{turns, select, true {, ou orientez-le par sa poignée} other {}}.',
  },
  'help.commitGroup': {
    en: 'Drag a ghost to adjust that figure; tap one to confirm.',
    fr: 'Faites glisser un fantôme pour ajuster cette figurine ; touchez-en un pour confirmer.',
  },
  'help.held': {
    en: 'Tap the ground or use the arrow keys to move this figure alone.',
    fr: 'Touchez le sol ou utilisez les flèches pour ne déplacer que cette figurine.',
  },
  'ask.hold': {
    en: '{held, select, none {Adjust a figure} last {Whole unit} other {Next figure}}',
    fr: '{held, select, none {Ajuster une figurine} last {Toute l’unité} other {Figurine suivante}}',
  },
  'help.commitAttack': {
    en: 'Tap the enemy again to confirm.',
    fr: 'Touchez de nouveau l’ennemi pour confirmer.',
  },
  'help.commitAid': {
    en: 'Tap your friend again to confirm.',
    fr: 'Touchez de nouveau l’allié pour confirmer.',
  },
  'help.dice': {
    en: 'Roll {pools}, and tap or type each face in that order.',
    fr: 'Lancez {pools}, puis touchez ou tapez chaque face dans cet ordre.',
  },
  'dice.pool': {
    en: '{count} {colour, select, green {green } blue {blue } red {red } white {white } black {black } other {}}d{sides}',
    fr: '{count} d{sides}{colour, select, green { {count, plural, one {vert} other {verts}}} blue { {count, plural, one {bleu} other {bleus}}} red { {count, plural, one {rouge} other {rouges}}} white { {count, plural, one {blanc} other {blancs}}} black { {count, plural, one {noir} other {noirs}}} other {}}',
  },
  'dice.die': {
    en: '{colour, select, green {green } blue {blue } red {red } white {white } black {black } other {}}{face}{counts, select, true {, counts} other {}}',
    fr: '{face}{colour, select, green { vert} blue { bleu} red { rouge} white { blanc} black { noir} other {}}{counts, select, true {, compte} other {}}',
  },
  'dice.subtracted': { en: '{face}, subtracted', fr: '{face}, soustrait' },
  'dice.lowered': { en: '{face}, counts as {value}', fr: '{face}, compte pour {value}' },
  'dice.some': {
    en: '{count} {colour, select, green {green} blue {blue} red {red} white {white} other {black}}',
    fr: '{count} {colour, select, green {vert} blue {bleu} red {rouge} white {blanc} other {noir}}{count, plural, one {} other {s}}',
  },
  'help.again': { en: 'Tap it again to choose it.', fr: 'Touchez-la de nouveau pour la choisir.' },
  'dice.erase': { en: 'Take back the last die', fr: 'Effacer le dernier dé' },
  'dice.rollForMe': { en: 'Roll for me', fr: 'Lancer pour moi' },
} satisfies Messages;
