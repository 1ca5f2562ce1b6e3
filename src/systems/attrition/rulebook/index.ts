import type { Rule, Rulebook } from '../../../contract/rulebook.ts';
import type { Text } from '../../../text/language.ts';
import type { AttritionPack } from '../pack/schema.ts';
import { reworded } from '../versions/wording.ts';
import { attacking } from './attacking.ts';
import { cards } from './cards.ts';
import { fantasy } from './fantasy.ts';
import { morale } from './morale.ts';
import { moving } from './moving.ts';
import { options } from './options.ts';
import { turn } from './turn.ts';
import { versions } from './versions.ts';

const CHAPTERS = [cards, turn, moving, attacking, morale, options, fantasy, versions];

/** The second paragraph of A20 is `A20.2`. */
const paragraphKey = (rule: string, index: number): string => `${rule}.${index + 1}`;

function wordsOf({ id, title, paragraphs }: Rule): [string, Text][] {
  return [
    [id, title],
    ...paragraphs.map(({ text }, index): [string, Text] => [paragraphKey(id, index), text]),
  ];
}

/** A33: what a pack may reword in the book: its introduction, and each rule's title and paragraphs. */
export const BOOK_WORDS = {
  setting: {
    en: 'Attrition is a large ancient or medieval skirmish, of about six units a side. It is a game of confusion and wear: a unit is a hand of cards, and as it loses them it loses dice, speed, nerve and abilities, without the enemy knowing which.',
    fr: 'Attrition est une grande escarmouche antique ou médiévale, d’environ six unités par camp. C’est un jeu de confusion et d’usure : une unité est une main de cartes et, à mesure qu’elle les perd, elle perd dés, vitesse, courage et capacités, sans que l’ennemi sache lesquels.',
  },
  aim: {
    en: 'The sides take turns to activate one unit, which moves and attacks once. Hits cost cards, and a unit with too few morale icons left routs. Break half the enemy’s army, or hold the objectives at the end.',
    fr: 'Les camps activent tour à tour une unité, qui se déplace et attaque une fois. Les touches coûtent des cartes, et une unité à court d’icônes de moral part en déroute. Brisez la moitié de l’armée ennemie, ou tenez les objectifs à la fin.',
  },
  ...Object.fromEntries(CHAPTERS.flatMap(({ rules }) => rules.flatMap(wordsOf))),
};

export const rulebook: Rulebook = {
  introduction: [BOOK_WORDS.setting, BOOK_WORDS.aim],
  credit: {
    en: 'The mechanics come from an unsigned French design brief, “Règle de figurines – idées”. Its author left gaps, which we have filled and marked as ours. The wording, the cards and the scenarios are our own.',
    fr: 'Les mécanismes viennent d’un projet de règle non signé, « Règle de figurines – idées ». Son auteur a laissé des blancs, que nous avons comblés et signalés comme nôtres. Le texte, les cartes et les scénarios sont de nous.',
  },
  chapters: CHAPTERS,
  under(pack: AttritionPack) {
    const words = reworded<string>(pack, 'book.', BOOK_WORDS);
    const chapters = CHAPTERS.map(({ title, rules }) => ({
      title,
      rules: rules.map((rule) => ({
        ...rule,
        title: words[rule.id]!,
        paragraphs: rule.paragraphs.map(({ origin }, index) => ({
          origin,
          text: words[paragraphKey(rule.id, index)]!,
        })),
      })),
    }));
    return { ...rulebook, introduction: [words.setting!, words.aim!], chapters };
  },
};
