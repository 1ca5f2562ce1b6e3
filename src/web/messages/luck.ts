import type { Messages } from '../../text/words.ts';

export const luckMessages = {
  title: { en: 'Luck', fr: 'Chance aux dés' },
  none: { en: 'No dice rolled.', fr: 'Aucun dé lancé.' },
  successes: {
    en: '{rolled, plural, one {# success} other {# successes}} from {dice, plural, one {one die} other {# dice}}; {expected}\u00a0expected.',
    fr: '{rolled, plural, one {# réussite} other {# réussites}} sur {dice, plural, one {un dé} other {# dés}}, pour {expected} en moyenne.',
  },
  total: {
    en: 'A total of {rolled, number} from {dice, plural, one {one die} other {# dice}}; {expected}\u00a0expected.',
    fr: 'Un total de {rolled, number} sur {dice, plural, one {un dé} other {# dés}}, pour {expected} en moyenne.',
  },
  ordinary: { en: 'Nothing unusual.', fr: 'Rien d’inhabituel.' },
  above: {
    en: '{kind, select, successes {Lucky: dice this good} other {Totals this high}} come {rarity}.',
    fr: '{kind, select, successes {De la chance : des dés aussi bons} other {Des totaux aussi hauts}} sortent {rarity}.',
  },
  below: {
    en: '{kind, select, successes {Unlucky: dice this bad} other {Totals this low}} come {rarity}.',
    fr: '{kind, select, successes {De la malchance : des dés aussi mauvais} other {Des totaux aussi bas}} sortent {rarity}.',
  },
  onceIn: { en: 'once in {battles, number}\u00a0battles', fr: 'une bataille sur {battles, number}' },
  rarer: {
    en: 'less than once in {battles, number}\u00a0battles',
    fr: 'moins d’une bataille sur {battles, number}',
  },
} satisfies Messages;
