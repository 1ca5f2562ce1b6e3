import type { Messages } from '../../text/words.ts';

export const hintMessages = {
  hint: { en: 'Hint', fr: 'Suggestion' },
  'hint.thinking': { en: 'The general is thinking…', fr: 'Le général réfléchit…' },
  'hint.failed': {
    en: 'The general has no advice this time. Ask again, or reload the page.',
    fr: 'Le général n’a pas de conseil cette fois. Redemandez, ou rechargez la page.',
  },
  'hint.title': { en: 'The general suggests', fr: 'Le général suggère' },
  'hint.take': { en: 'Do it', fr: 'Suivre' },
  'hint.close': { en: 'Close the hint', fr: 'Fermer la suggestion' },
  'hint.plain': { en: '{choice}.', fr: '{choice}.' },
  'hint.pick': {
    en: '{count, plural, =0 {Choose nothing} other {Choose: {choice}}}.',
    fr: '{count, plural, =0 {Ne rien choisir} other {Choisir : {choice}}}.',
  },
  'hint.give': {
    en: '{count, plural, =0 {Give nothing} other {Give: {list}}}.',
    fr: '{count, plural, =0 {Ne rien donner} other {Donner : {list}}}.',
  },
  'hint.place': {
    en: '{count, plural, =0 {Leave everyone where they stand} other {Deploy on the marked spots}}.',
    fr: '{count, plural, =0 {Laisser chacun à sa place} other {Se déployer aux endroits marqués}}.',
  },
  'hint.point': { en: 'Choose the marked spot.', fr: 'Choisir l’endroit marqué.' },
  'hint.other': { en: 'Leave this one to me.', fr: 'Laissez-moi décider.' },
  'hint.order': { en: '{piece}: {order}.', fr: '{piece} : {order}.' },
  'hint.aimed': {
    en: '{piece}: {order}, with {target} as the target.',
    fr: '{piece} : {order}, avec pour cible {target}.',
  },
  'hint.button': { en: '“{label}”', fr: '« {label} »' },
  'hint.move': { en: 'move {length}, to the marked spot', fr: 'aller à l’endroit marqué, à {length}' },
  'hint.turn': { en: 'turn on the spot, as shown', fr: 'pivoter sur place, comme indiqué' },
  'hint.action': { en: 'act as shown on the table', fr: 'agir comme indiqué sur la table' },
} satisfies Messages;
