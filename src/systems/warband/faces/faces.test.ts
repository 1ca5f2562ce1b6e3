import { expect, test } from 'vitest';
import { defaultSettings } from '../../../content/settings.ts';
import { cardOf } from '../../../contract/cards/face-names.ts';
import { LANGUAGES } from '../../../text/language.ts';
import { prepare } from '../pack/content.ts';
import { settings } from '../settings/index.ts';
import { shipped } from '../testing/stage.ts';
import { cardFace } from './index.ts';

const pack = { ...shipped, settings: defaultSettings(settings) };
const content = prepare({ pack, scenario: 'mirror', houseRules: [] });
const cards = [
  ...Object.keys(shipped.figures).map((id) => cardOf('figure', id)),
  ...Object.keys(shipped.spells).map((id) => cardOf('spell', id)),
];

test.each(LANGUAGES)('every shipped card fits its face in %s', (language) => {
  expect(cards.filter((card) => cardFace(content, card, language).overflows)).toEqual([]);
});

test('a spell is written from its effects', () => {
  expect(cardFace(content, cardOf('spell', 'curse'), 'en').description).toContain(
    'On 1 failure: gains Slow. On 2 failures: −1 Combat. On 3 failures: Quality 1 worse.',
  );
});
