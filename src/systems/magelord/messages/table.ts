import type { Messages } from '../../../text/words.ts';

export const tableMessages = {
  'scene.setUp': { en: 'Deployment', fr: 'Déploiement' },
  'scene.turn': { en: 'Turn {turn} of {turns}', fr: 'Tour {turn} sur {turns}' },
  'scene.movement': { en: 'movement', fr: 'mouvement' },
  'scene.attack': { en: 'attack', fr: 'attaque' },
  'scene.score': { en: 'score {first}–{second}', fr: 'score {first}–{second}' },
  'scene.subtitle': { en: '{rank}, {faction}', fr: '{rank}, {faction}' },
  'scene.charm': {
    en: '{figures}: {text} Until the mage’s next turn.',
    fr: '{figures} : {text} Jusqu’au prochain tour du mage.',
  },
  going: {
    en: '{going, select, impassable {Impassable} rough {Difficult ground} other {Open ground}}{cover, select, none {} other {; cover}}{hides, select, true {; blocks sight across it} other {}}',
    fr: '{going, select, impassable {Infranchissable} rough {Terrain difficile} other {Terrain dégagé}}{cover, select, none {} other { ; couvert}}{hides, select, true { ; masque ce qui est derrière} other {}}',
  },

  'status.life': {
    en: '{life} of {all} Life',
    fr: '{life, plural, one {# point} other {# points}} de Vie sur {all}',
  },
  'status.astray': { en: 'out of command', fr: 'hors commandement' },
  'status.summoned': { en: 'summoned', fr: 'invocation' },
  'status.walk': { en: 'has moved', fr: 'a bougé' },
  'status.charge': { en: 'has charged', fr: 'a chargé' },
  'status.run': { en: 'has run', fr: 'a couru' },
  'status.attacked': { en: 'has attacked', fr: 'a attaqué' },
  'fact.command': { en: 'Command', fr: 'Commandement' },
  length: { en: '{length, number}″', fr: '{length, number}″' },

  'plan.stay': { en: 'Stay', fr: 'Rester sur place' },
  'plan.standAndAttack': { en: 'Stay, to attack', fr: 'Rester pour attaquer' },
  'plan.walk': { en: 'Move {length, number}″', fr: 'Avancer de {length, number}″' },
  'plan.charge': { en: 'Charge {length, number}″', fr: 'Charger sur {length, number}″' },
  'plan.walkAndAttack': {
    en: 'Move {length, number}″, to attack',
    fr: 'Avancer de {length, number}″ pour attaquer',
  },
  'plan.run': { en: 'Run {length, number}″', fr: 'Courir sur {length, number}″' },
  'plan.runCaption': { en: 'no attack this turn', fr: 'pas d’attaque à ce tour' },
  'plan.hold': { en: 'Do no more', fr: 'En rester là' },
  'plan.attack': {
    en: '{manner, select, shot {Shoot} other {Strike}}',
    fr: '{manner, select, shot {Tirer} other {Frapper}}',
  },
  'plan.onSelf': { en: '{power}, on the mage', fr: '{power}, sur le mage' },
  'plan.hits': { en: '{chance, number, percent} to hit', fr: '{chance, number, percent} de toucher' },
  'plan.works': { en: '{chance, number, percent} to work', fr: '{chance, number, percent} de réussite' },

  'note.astray': {
    en: 'Out of command after this: {figures}.',
    fr: 'Hors commandement ensuite : {figures}.',
  },
  'note.rough': {
    en: '{rough, number}″ of it is difficult ground, so it counts as {cost, number}″.',
    fr: 'Dont {rough, number}″ de terrain difficile : cela compte pour {cost, number}″.',
  },
  'note.stumble': {
    en: 'Running there: {chance, number, percent} to lose {life} Life.',
    fr: 'En courant : {chance, number, percent} de perdre {life} en Vie.',
  },
  'note.parting': {
    en: '{enemy} strikes as it leaves: {chance, number, percent} to hit.',
    fr: '{enemy} frappe au moment du départ : {chance, number, percent} de toucher.',
  },
  'note.cover': {
    en: 'It ends in cover from the nearest enemy.',
    fr: 'Le mouvement finit à couvert face à l’ennemi le plus proche.',
  },
  'note.outOfReach': {
    en: 'It cannot attack that enemy in this turn.',
    fr: 'Cet ennemi ne peut pas être attaqué à ce tour.',
  },
  'note.blows': {
    en: '{blows, plural, one {One attack} other {# attacks}}, and a hit takes {damage} Life.',
    fr: '{blows, plural, one {Une attaque} other {# attaques}}, et une touche retire {damage} en Vie.',
  },
  'note.power': { en: 'Needs {need}+. {text}', fr: 'Seuil {need}+. {text}' },
  'note.affects': { en: 'It falls on {figures}.', fr: 'Le pouvoir atteint : {figures}.' },

  'odds.destroys': { en: 'Destroys it', fr: 'Cible détruite' },
  'odds.life': { en: 'Takes {life} Life', fr: '−{life} en Vie' },
  'odds.misses': { en: 'No harm', fr: 'Aucun mal' },
  'odds.works': { en: 'Works', fr: 'Réussite' },
  'odds.fails': { en: 'Fails', fr: 'Échec' },
} satisfies Messages;
