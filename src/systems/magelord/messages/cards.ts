import type { Messages } from '../../../text/words.ts';

export const cardMessages = {
  rank: {
    en: '{rank, select, mage {Mage} commander {Commander} other {Trooper}}',
    fr: '{rank, select, mage {Mage} commander {Commandant} other {Troupier}}',
  },
  'fact.move': { en: 'Move', fr: 'Mouv.' },
  'fact.attack': { en: 'Attack', fr: 'Attaque' },
  'fact.defence': { en: 'Defence', fr: 'Défense' },
  'fact.life': { en: 'Life', fr: 'Vie' },
  'fact.range': { en: 'Range', fr: 'Portée' },
  'fact.radius': { en: 'Radius', fr: 'Rayon' },
  'fact.need': { en: 'Needs', fr: 'Seuil' },
  'fact.powers': { en: 'Powers', fr: 'Pouvoirs' },
  'card.power': { en: 'Power', fr: 'Pouvoir' },
  'card.shoots': { en: 'Shoots up to {range, number}″.', fr: 'Tire jusqu’à {range, number}″.' },
  'card.commands': {
    en: '{rank, select, mage {Commands} other {Relays command}} within {range, number}″.',
    fr: '{rank, select, mage {Commande} other {Relaie les ordres}} jusqu’à {range, number}″.',
  },
  'card.cost': {
    en: '{cost, plural, one {# point} other {# points}}',
    fr: '{cost, plural, one {# point} other {# points}}',
  },

  'power.sentence': {
    en: '{target, select, enemy {An enemy within {range, number}″} friend {A friend within {range, number}″} other {The mage}} {effects}.{radius, plural, =0 {} other { The same goes for its friends within #″ of it.}}',
    fr: '{target, select, enemy {Un ennemi à {range, number}″ au plus} friend {Un allié à {range, number}″ au plus} other {Le mage}} {effects}.{radius, plural, =0 {} other { De même pour ses alliés dans un rayon de #″.}}',
  },
  'power.then': { en: ', then ', fr: ', puis ' },
  'do.wound': { en: 'loses {by} Life', fr: 'perd {by} en Vie' },
  'do.strike': { en: 'is attacked with Attack {by}', fr: 'subit une Attaque de {by}' },
  'do.drain': { en: 'loses {by} Life, which the mage regains', fr: 'perd {by} en Vie, que le mage regagne' },
  'do.heal': { en: 'regains {by} Life', fr: 'regagne {by} en Vie' },
  'do.give': {
    en: 'gains {rule} until the mage’s next turn',
    fr: 'reçoit {rule} jusqu’au prochain tour du mage',
  },
  'do.push': { en: 'is hurled {by}″ away', fr: 'recule de {by}″' },
  'do.shift': {
    en: 'moves up to {by}″ at once, with no parting blows',
    fr: 'se déplace aussitôt de {by}″ au plus, sans coup dans le dos',
  },
  'do.summon': {
    en: 'is joined by {by} × {figure}, summoned into contact',
    fr: 'voit surgir à son contact {by} × {figure}',
  },
  'power.gloss': { en: '{rule}: {text}', fr: '{rule} : {text}' },

  'roster.figure': { en: 'Figure', fr: 'Figurine' },
  'roster.rules': { en: 'Special rules', fr: 'Règles spéciales' },
  'roster.points': { en: 'Points', fr: 'Points' },
  'roster.summoned': { en: '{figure} (summoned)', fr: '{figure} (invocation)' },
  'roster.total': {
    en: '{faction}: {figures, plural, one {# figure} other {# figures}} and {cost} points.',
    fr: '{faction} : {figures, plural, one {# figurine} other {# figurines}} et {cost} points.',
  },
} satisfies Messages;
