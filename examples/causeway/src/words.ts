import type { Messages, Presenter, Rulebook, Text, Words } from 'sandtable';
import type { Causeway } from './rules.ts';

/** For a game in one language. Write `{ en, fr }` to have both. */
export const plain = (text: string): Text => ({ en: text, fr: text });

export const messages: Messages = {
  'ask.order': plain('{side}: press on, or brace?'),
  'roll.strike': plain('{side}: roll to hit.'),
  'result.cleared': plain('The causeway is cleared.'),
  'result.tide': plain('The tide comes in.'),
  'ending.cleared': plain('Causeway cleared'),
  'ending.tide': plain('High tide'),
  'measure.unitsLost': plain('troops lost'),
  press: plain('Press'),
  brace: plain('Brace'),
  struck: plain('{troop}, {order}: {hits, plural, one {# hit} other {# hits}}.'),
};

export function present({ sides, columns }: Causeway['content'], words: Words): Presenter<Causeway> {
  return {
    label: (_question, option) => words.say(String(option)),
    narrate({ seat, place, pressing, hits }) {
      const about = {
        troop: columns[seat]![place]!.name,
        order: words.say(pressing ? 'press' : 'brace'),
        hits,
      };
      return { text: words.say('struck', about), weight: 'major', side: sides[seat]!, rule: 'C2' };
    },
  };
}

const RULES = [
  ['C1', 'Orders', 'Each turn, both sides secretly order their front troop to press or to brace.'],
  [
    'C2',
    'Striking',
    'Both roll their dice. Each {need}+ takes 1 stamina; pressing adds 2 to each die, and bracing cancels a hit.',
  ],
  [
    'C3',
    'Victory',
    'A troop with no stamina falls. The last side standing wins; after 20 turns it is a draw.',
  ],
] as const;

export const rulebook: Rulebook = {
  introduction: [plain('Two columns meet on a causeway, one troop wide.')],
  credit: plain('By the Sandtable authors.'),
  chapters: [
    {
      title: plain('The battle'),
      rules: RULES.map(([id, title, text]) => ({
        id,
        title: plain(title),
        paragraphs: [{ origin: 'ours', text: plain(text) }],
      })),
    },
  ],
};
