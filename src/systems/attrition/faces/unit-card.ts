import type { Drawing } from '../../../contract/drawing.ts';
import type { AttritionPack, UnitCard } from '../pack.ts';
import { inSentences, rubricated, writeAbilities } from './abilities.ts';
import { inscribe, type Border } from '../../../contract/art/borders.ts';
import { faceOf, type FittedFace, type Part } from '../../../contract/art/face.ts';
import { icon } from './icons.ts';
import { heightOf, letter, widthOf } from '../../../contract/art/lettering.ts';
import type { CardWords } from './messages.ts';
import { miniature } from '../../../contract/cards/miniature.ts';
import { divider, panel, shape } from '../../../contract/art/ornament.ts';
import { DYES, INK, inked, OCHRE, VELLUM } from '../../../contract/art/pigments.ts';

const LEFT: Border = { x: 29, y: 360, turn: -90, length: 530, breadth: 38 };
const RIGHT: Border = { ...LEFT, x: 411, turn: 90 };
const FOOT: Border = { x: 220, y: 651, turn: 180, length: 340, breadth: 38 };

const LEAST_PICTURE = 150;
const TEXT_SIZE = 25;
const COLUMN = { x: 62, width: 316 };

function stars(...heights: number[]): Drawing[] {
  return [34, 406].flatMap((x) => heights.map((y) => shape('gold', x, y, 34, INK)));
}

/** A3: whichever word is turned toward the enemy is the unit's state. */
function arrow(words: CardWords): Part[] {
  return [
    inked('M220 14L350 66H296V92H144V66H90Z', DYES.red, 2.5),
    letter(
      [{ text: words.say('ready'), bold: true, colour: VELLUM }],
      { x: 150, y: 42, width: 140, height: 44 },
      36,
    ),
    inscribe(LEFT, words.say('reserved'), INK, OCHRE),
    inscribe(RIGHT, words.say('reserved'), INK, OCHRE),
    inscribe(FOOT, words.say('activated'), INK, OCHRE),
  ];
}

function statistic(kind: 'move' | 'shoot', text: string, y: number, height: number): Part[] {
  const size = Math.round(height * 0.82);
  const width = Math.min(COLUMN.width - 46, Math.ceil(widthOf(text, size)));
  const left = 220 - (width + 46) / 2;
  return [
    icon(kind, left + 18, y + height / 2, 0.58),
    letter([{ text, bold: true }], { x: left + 46, y, width, height }, size),
  ];
}

function title(number: number, card: UnitCard, words: CardWords): string {
  return words.say('title', { name: card.name, colour: words.say('gold'), number: String(number) });
}

export function unitFront(pack: AttritionPack, number: number, card: UnitCard, words: CardWords): FittedFace {
  const name = words.read(card.name);
  const abilities = writeAbilities(pack, card.abilities, words);
  const missile =
    card.range === undefined ? [] : [{ weapon: card.weapon ?? words.say('missiles'), range: card.range }];
  const text = rubricated(abilities);
  const headings = 112 + missile.length * 40;
  // The picture takes whatever room the words leave.
  const height = Math.max(LEAST_PICTURE, 516 - headings - heightOf(text, COLUMN.width, TEXT_SIZE));
  const nameTop = 98 + height;
  const movesTop = nameTop + 60;
  const textTop = nameTop + headings;
  const sentences = [
    title(number, card, words),
    words.say('movesInWords', card.moves),
    ...missile.map((params) => words.say('weaponInWords', params)),
    ...inSentences(abilities, words),
    words.say('arrow'),
  ];
  return faceOf('gold', name, sentences, [
    ...arrow(words),
    ...stars(36, 646),
    panel({ x: 50, y: 92, width: 340, height: 538 }),
    miniature(card.look, { x: 55, y: 97, width: 330, height }, number),
    letter([{ text: name, bold: true }], { ...COLUMN, y: nameTop + 4, height: 58 }, 44),
    ...statistic('move', words.say('moves', card.moves), movesTop, 46),
    ...missile.flatMap((params) => statistic('shoot', words.say('weapon', params), movesTop + 46, 38)),
    letter(text, { ...COLUMN, y: textTop, height: 616 - textTop }, TEXT_SIZE),
  ]);
}

export function unitBack(pack: AttritionPack, number: number, card: UnitCard, words: CardWords): FittedFace {
  const name = words.read(card.name);
  const [first, second] = card.companions;
  const companions = card.companions.flatMap((companion, index) => {
    const { colour } = pack.cards[companion]!;
    const x = index === 0 ? 144 : 296;
    return [
      shape(colour, x, 520, 56, DYES[colour]),
      letter([{ text: String(companion), bold: true }], { x: x - 70, y: 548, width: 140, height: 60 }, 52),
    ];
  });
  const sentences = [title(number, card, words), words.say('companionsInWords', { first, second })];
  return faceOf('gold', name, sentences, [
    ...[{ ...LEFT, y: 340 }, { ...RIGHT, y: 340 }, FOOT, { ...FOOT, y: 29 }].map((border) =>
      inscribe(border, '', INK, OCHRE),
    ),
    ...stars(34, 646),
    panel({ x: 50, y: 50, width: 340, height: 580 }),
    shape('gold', 220, 184, 216, INK),
    shape('gold', 220, 184, 206, DYES.gold),
    letter([{ text: String(number), bold: true }], { x: 168, y: 152, width: 104, height: 64 }, 58),
    letter([{ text: name, bold: true }], { ...COLUMN, y: 300, height: 112 }, 48),
    divider(220, 426, 'gold'),
    letter([{ text: words.say('companions') }], { ...COLUMN, y: 446, height: 38 }, 30),
    ...companions,
  ]);
}
