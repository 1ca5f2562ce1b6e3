import type { Messages } from '../../../text/words.ts';

export const logMessages = {
  'log.rollsOff': {
    en: '{side}: a {face}, to see who starts.',
    fr: '{side} : un {face}, pour savoir qui commence.',
  },
  'log.goesFirst': { en: 'First to play: {side}.', fr: 'Premier camp à jouer : {side}.' },
  'log.deploys': { en: '{side}: in position.', fr: '{side} : en position.' },
  'log.turn': { en: 'Turn {turn}: {side}', fr: 'Tour {turn} : {side}' },
  'log.commands': {
    en: '{relayed, plural, one {One figure is} other {# figures are}} in command only through a commander.',
    fr: '{relayed, plural, one {Une figurine n’est commandée} other {# figurines ne sont commandées}} que grâce à un relais.',
  },
  'log.astray': { en: '{figure} is out of command.', fr: '{figure} est hors commandement.' },
  'log.moves': {
    en: '{figure} {how, select, charge {charges} run {runs} shift {is swept} push {is hurled back} other {moves}} {length, number}″.',
    fr: '{figure} {how, select, charge {charge sur} run {court sur} shift {file sur} push {recule de} other {se déplace de}} {length, number}″.',
  },
  'log.stumbles': {
    en: '{figure} {hurt, select, true {stumbles in} other {gets safely through}} the difficult ground.',
    fr: '{figure} {hurt, select, true {chute dans} other {traverse sans mal}} le terrain difficile.',
  },
  'log.attacks': {
    en: '{figure} {manner, select, shot {shoots at} parting {aims a parting blow at} power {blasts} other {strikes at}} {target} on {need}+, and {hit, select, true {hits} other {misses}}.',
    fr: '{figure} {manner, select, shot {tire sur} parting {frappe dans le dos} power {foudroie} other {frappe}} {target} à {need}+, et {hit, select, true {touche} other {manque son coup}}.',
  },
  'log.sums': {
    en: 'Two dice plus Attack {attack}{attackTerms}, against Defence {defence}{defenceTerms}.',
    fr: 'Deux dés plus l’Attaque de {attack}{attackTerms}, contre une Défense de {defence}{defenceTerms}.',
  },
  'log.casts': {
    en: '{figure} tries {power}{self, select, true {} other { on {target}}}, needing {need}+: it {works, select, true {works} other {fails}}.',
    fr: '{figure} tente {power}{self, select, true {} other { sur {target}}} à {need}+ : {works, select, true {le pouvoir agit} other {rien ne se passe}}.',
  },
  'log.loses': {
    en: '{figure} loses {life} Life{left, plural, =0 {} other {, and has # left}}.',
    fr: '{figure} perd {life, plural, one {# point} other {# points}} de Vie{left, plural, =0 {} other {, et en garde #}}.',
  },
  'log.heals': {
    en: '{figure} regains {life} Life, and has {left}.',
    fr: '{figure} regagne {life, plural, one {# point} other {# points}} de Vie, et en a {left}.',
  },
  'log.charmed': {
    en: '{figure}: {ability}, until the mage’s next turn.',
    fr: '{figure} : {ability}, jusqu’au prochain tour du mage.',
  },
  'log.appears': { en: '{figure} appears.', fr: '{figure} apparaît.' },
  'log.removed': { en: '{figure} is destroyed.', fr: '{figure} succombe.' },
  terms: { en: ' (including {terms})', fr: ' (dont {terms})' },
  'term.cover': { en: '{amount} for cover', fr: '{amount} pour le couvert' },
  'term.ability': { en: '{amount} for {ability}', fr: '{amount} pour {ability}' },
} satisfies Messages;
