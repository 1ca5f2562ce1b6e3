import type { Language } from '../text/language.ts';
import { wordsFor, type Messages } from '../text/words.ts';
import { luckOf, type Luck } from './luck.ts';

const messages = {
  title: { en: 'Luck', fr: 'Chance aux dés' },
  none: { en: 'No dice rolled.', fr: 'Aucun dé lancé.' },
  successes: {
    en: '{rolled, plural, one {# success} other {# successes}} from {dice, plural, one {one die} other {# dice}}; {expected, number, ::.#}\u00a0expected.',
    fr: '{rolled, plural, one {# réussite} other {# réussites}} sur {dice, plural, one {un dé} other {# dés}}, pour {expected, number, ::.#} en moyenne.',
  },
  total: {
    en: 'A total of {rolled, number} from {dice, plural, one {one die} other {# dice}}; {expected, number, ::.#}\u00a0expected.',
    fr: 'Un total de {rolled, number} sur {dice, plural, one {un dé} other {# dés}}, pour {expected, number, ::.#} en moyenne.',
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

/** Dice that come oftener than once in so many battles are not worth a remark. */
const ORDINARY = 5;
const RAREST = 10_000;

export interface LuckTold {
  title: string;
  /** What to say if there is no line. */
  none: string;
  lines: {
    /** Where these dice stand among all the ways that they could have fallen: 0 is the lowest and 1 the highest. */
    rank: number;
    tally: string;
    remark: string;
  }[];
}

/** One side's dice over a battle, in words. */
export function tellLuck(rolls: Parameters<typeof luckOf>[0], language: Language): LuckTold {
  const words = wordsFor(messages, language);
  const remark = ({ kind, atLeast, atMost }: Luck): string => {
    const battles = Math.round(1 / Math.min(atLeast, atMost));
    if (battles < ORDINARY) return words.say('ordinary');
    const rarity = words.say(battles > RAREST ? 'rarer' : 'onceIn', { battles: Math.min(battles, RAREST) });
    return words.say(atLeast < atMost ? 'above' : 'below', { kind, rarity });
  };
  const lines = luckOf(rolls).map((luck) => ({
    rank: (luck.atMost + 1 - luck.atLeast) / 2,
    tally: words.say(luck.kind, { rolled: luck.rolled, dice: luck.dice, expected: luck.expected }),
    remark: remark(luck),
  }));
  return { title: words.say('title'), none: words.say('none'), lines };
}
