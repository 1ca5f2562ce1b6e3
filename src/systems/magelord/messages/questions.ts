import type { Messages } from '../../../text/words.ts';

export const questionMessages = {
  'ask.deploy': {
    en: 'Rearrange your band in its zone, or leave it as it stands.',
    fr: 'Réarrangez votre bande dans sa zone, ou laissez-la telle quelle.',
  },
  'ask.mover': {
    en: 'Movement: which figure moves next?',
    fr: 'Mouvement : quelle figurine déplacez-vous ?',
  },
  'pass.mover': { en: 'End movement', fr: 'Finir le mouvement' },
  'ask.attacker': { en: 'Attack: which figure acts next?', fr: 'Attaque : quelle figurine agit ?' },
  'pass.attacker': { en: 'End the turn', fr: 'Finir le tour' },
  'ask.move': {
    en: '{figure}: {astray, select, true {out of command, it may only go {walk, number}″ toward its mage} other {move {walk, number}″, or run {run, number}″ and give up its attack}}.',
    fr: '{figure} : {astray, select, true {hors commandement, rapprochez-vous du mage de {walk, number}″ au plus} other {avancez de {walk, number}″, ou courez sur {run, number}″ sans attaquer}}.',
  },
  'ask.attack': {
    en: '{figure}: {casts, select, true {pick an enemy or a friend, for a power or an attack} other {pick an enemy to attack}}.',
    fr: '{figure} : {casts, select, true {désignez un ennemi ou un allié, pour un pouvoir ou une attaque} other {désignez l’ennemi à attaquer}}.',
  },
  'ask.shift': {
    en: '{figure}: the power moves it up to {length, number}″, and nobody strikes as it goes.',
    fr: '{figure} : le pouvoir permet un déplacement de {length, number}″ au plus, sans coup dans le dos.',
  },
  'option.all': { en: 'Everyone attacks', fr: 'Tous attaquent' },
  'advice.all': {
    en: '{count, plural, one {one figure at its} other {# figures, each at its}} chosen or likeliest target',
    fr: '{count, plural, one {une figurine} other {# figurines, chacune}} sur sa cible choisie ou la plus sûre',
  },
  'advice.target': {
    en: '{chance, number, percent} to hit {target}',
    fr: '{chance, number, percent} de toucher : {target}',
  },
  'advice.badge': { en: '{chance, number, percent}', fr: '{chance, number, percent}' },

  'roll.rollOff': { en: '{side}: roll to see who starts.', fr: '{side} : lancez pour savoir qui commence.' },
  'roll.attack': { en: '{side}: roll to hit.', fr: '{side} : lancez pour toucher.' },
  'roll.power': { en: '{side}: roll for the power.', fr: '{side} : lancez pour le pouvoir.' },
  'roll.stumble': {
    en: '{side}: roll for the run through difficult ground.',
    fr: '{side} : lancez pour la course en terrain difficile.',
  },

  'result.points': {
    en: 'Time is up. The winner destroyed figures worth {high, plural, one {one point} other {# points}}, against {low}.',
    fr: 'Le temps est écoulé. Le vainqueur a détruit pour {high, plural, one {un point} other {# points}} de figurines, contre {low}.',
  },
  'result.level': {
    en: 'Time is up, and {score, plural, =0 {neither side has scored} one {each side has destroyed one point} other {each side has destroyed # points}}.',
    fr: 'Le temps est écoulé, et {score, plural, =0 {aucun camp n’a marqué de point} one {chaque camp a détruit un point} other {chaque camp a détruit # points}}.',
  },
  'result.wounds': {
    en: 'The score is level at {score}, but the winner’s survivors have lost {fewest} Life against {most}.',
    fr: 'Le score est de {score} partout, mais les survivants du vainqueur ont perdu {fewest} en Vie, contre {most}.',
  },
  'result.mageSlain': { en: '{side}: the mage has fallen.', fr: '{side} : le mage est tombé.' },
  'result.wipedOut': { en: '{side}: no figure is left.', fr: '{side} : il ne reste aucune figurine.' },
} satisfies Messages;
