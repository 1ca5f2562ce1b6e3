import { DYES, INK } from '../../../contract/art/pigments.ts';
import { Blank } from '../../../contract/cards/blank.ts';
import { heightOf, widthOf } from '../../../contract/cards/lettering.ts';
import { divider, shape } from '../../../contract/cards/ornament.ts';
import { bordered } from '../../../contract/cards/titled-back.ts';
import type { Drawing } from '../../../contract/drawing.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import type { AttritionPack, UnitCard } from '../pack/schema.ts';
import { inSentences, rubricated, writeAbilities, writeSpells } from './describe.ts';
import { arrow, type Bearing } from './arrow.ts';
import { icon } from './icons.ts';
import { numeral, type CardWords } from './messages.ts';
import { piecePicture } from './piece-picture.ts';
import { pieceParagraphs, pieceSentences } from './piece-words.ts';

const LEAST_PICTURE = 120;
const TEXT_SIZE = 26;
const MARGIN = 62;

function statistic(
  pack: AttritionPack,
  blank: Blank,
  kind: 'move' | 'shoot',
  text: string,
  y: number,
  height: number,
): Drawing[] {
  const size = Math.round(height * 0.82);
  const width = Math.min(blank.width - 2 * MARGIN - 46, Math.ceil(widthOf(text, size, true)));
  const left = Math.round(blank.middle - (width + 46) / 2);
  return [
    icon(pack, kind, left + 18, y + height / 2, 0.58),
    blank.letter({ text, bold: true }, { x: left + 46, y, width, height }, size),
  ];
}

function title(number: number, card: UnitCard, words: CardWords): string {
  return words.say('title', { name: card.name, colour: words.say('gold'), number: numeral(number) });
}

export function unitFront(
  pack: AttritionPack,
  number: number,
  card: UnitCard,
  words: CardWords,
  stock: CardStock,
  bearing?: Bearing,
): FittedFace {
  const blank = new Blank(stock, 'gold');
  const { width, height } = blank;
  const column = { x: MARGIN, width: width - 2 * MARGIN };
  const name = words.read(card.name);
  const abilities = [...writeSpells(card, words), ...writeAbilities(pack, card.abilities, words)];
  const missile =
    card.range === undefined ? [] : [{ weapon: card.weapon ?? words.say('missiles'), range: card.range }];
  const piece = pieceSentences(pack, card, words);
  const text = [...pieceParagraphs(piece), ...rubricated(abilities)];
  const headings = 112 + missile.length * 40;
  const foot = height - 62;
  // The picture takes whatever room the words leave.
  const picture = Math.max(LEAST_PICTURE, foot - 102 - headings - heightOf(text, column.width, TEXT_SIZE));
  const nameTop = 98 + picture;
  const movesTop = nameTop + 60;
  const textTop = nameTop + headings;
  const sentences = [
    title(number, card, words),
    words.say('movesInWords', card.moves),
    ...missile.map((params) => words.say('weaponInWords', params)),
    ...piece,
    ...inSentences(abilities, words),
    bearing ? `${words.say(bearing)}.` : words.say('arrow'),
  ];
  return blank.face(name, sentences, [
    ...arrow(blank, bearing ?? 'ready', words),
    ...[34, width - 34].flatMap((x) => [36, height - 34].map((y) => shape('gold', x, y, 34, INK))),
    blank.panel({ x: 50, y: 92, width: width - 100, height: height - 142 }),
    blank.painted(piecePicture(pack, number, card, { x: 55, y: 97, width: width - 110, height: picture })),
    blank.letter({ text: name, bold: true }, { ...column, y: nameTop + 4, height: 58 }, 44),
    ...statistic(pack, blank, 'move', words.say('moves', card.moves), movesTop, 46),
    ...missile.flatMap((params) =>
      statistic(pack, blank, 'shoot', words.say('weapon', params), movesTop + 46, 38),
    ),
    blank.letter(text, { ...column, y: textTop, height: foot - textTop }, TEXT_SIZE),
  ]);
}

export function unitBack(
  pack: AttritionPack,
  number: number,
  card: UnitCard,
  words: CardWords,
  stock: CardStock,
): FittedFace {
  const blank = new Blank(stock, 'gold');
  const { width, height, middle } = blank;
  const column = { x: MARGIN, width: width - 2 * MARGIN };
  const centre = height / 2;
  const name = words.read(card.name);
  const [first, second] = card.companions;
  const companions = card.companions.flatMap((companion, index) => {
    const { colour } = pack.cards[companion]!;
    const x = middle + (index === 0 ? -76 : 76);
    const box = { x: x - 70, y: centre + 186, width: 140, height: 60 };
    return [
      shape(colour, x, centre + 158, 56, DYES[colour]),
      blank.letter({ text: numeral(companion), bold: true }, box, 52),
    ];
  });
  const sentences = [title(number, card, words), words.say('companionsInWords', { first, second })];
  return blank.face(name, sentences, [
    ...bordered(blank, 29, 38),
    blank.panel(blank.within(50)),
    shape('gold', middle, centre - 162, 216, INK),
    blank.painted(shape('gold', middle, centre - 162, 206, DYES.gold)),
    blank.letter(
      { text: numeral(number), bold: true },
      { x: middle - 52, y: centre - 194, width: 104, height: 64 },
      58,
    ),
    blank.letter({ text: name, bold: true }, { ...column, y: centre - 50, height: 108 }, 48),
    divider(middle, centre + 70, 'gold'),
    blank.letter({ text: words.say('companions') }, { ...column, y: centre + 86, height: 38 }, 30),
    ...companions,
    ...blank.stamp({ ...column, y: height - 92, height: 32 }),
  ]);
}
