import { faceOf, type FittedFace, type Part } from '../../../contract/art/face.ts';
import { heightOf, letter } from '../../../contract/art/lettering.ts';
import { standingFigure } from '../../../contract/art/miniatures/index.ts';
import { diaper, panel } from '../../../contract/art/ornament.ts';
import {
  disc,
  DYES,
  fill,
  GILT,
  inked,
  rectangle,
  transformed,
  VELLUM,
} from '../../../contract/art/pigments.ts';
import type { Profile } from '../content.ts';
import type { WarbandPack } from '../pack.ts';
import { describeRule } from './describe.ts';
import type { CardWords } from './messages.ts';

const COLUMN = { x: 42, width: 356 };
const TEXT_SIZE = 25;
const PICTURE = { top: 96, least: 190, most: 440 };
/** Of the tallest figure, with its base. */
const FIGURE_HEIGHT = 150;

function roundel(x: number, y: number, name: string, value: string): Part[] {
  return [
    inked(disc(x, y, 47), GILT),
    inked(disc(x, y, 42), VELLUM, 1.2),
    letter([{ text: name }], { x: x - 36, y: y - 30, width: 72, height: 22 }, 19),
    letter([{ text: value, bold: true }], { x: x - 34, y: y - 16, width: 68, height: 52 }, 46),
  ];
}

export function figureCard(
  pack: WarbandPack,
  profile: Profile,
  livery: string,
  words: CardWords,
): FittedFace {
  const { entry, quality, combat, cost, personality } = profile;
  const name = words.read(profile.name);
  const rules = entry.rules.map((id) => ({
    name: words.read(pack.abilities[id]!.name),
    text: describeRule(pack, id, words),
  }));
  const text = rules.flatMap((rule) => [
    { text: rule.name, bold: true, colour: DYES.red, apart: true },
    { text: rule.text },
  ]);
  // The picture takes whatever room the words leave.
  const height = Math.min(
    PICTURE.most,
    Math.max(PICTURE.least, 490 - heightOf(text, COLUMN.width, TEXT_SIZE)),
  );
  const picture = { x: 31, y: PICTURE.top, width: 378, height };
  const foot = PICTURE.top + height;
  const scale = Math.min(2.7, height / FIGURE_HEIGHT);
  const sentences = [
    words.say('figure', { name, quality, combat, cost }),
    ...rules.map((rule) => words.say('named', rule)),
  ];
  return faceOf(personality ? 'gold' : 'green', name, sentences, [
    panel({ x: 26, y: 26, width: 388, height: 628 }),
    letter([{ text: name, bold: true }], { ...COLUMN, y: 34, height: 58 }, 46),
    inked(rectangle(picture), '#c5d6d9', 1.2),
    diaper(picture, '#a6bcc2', 32),
    transformed(
      `translate(220 ${Math.round(foot - 20 * scale)}) scale(${scale.toFixed(2)})`,
      inked('M-46 0v5a46 11 0 0 0 92 0v-5Z', '#3a2616', 1.5),
      fill('M-46 0a46 11 0 0 0 92 0a46 11 0 0 0 -92 0Z', '#7f9648'),
      standingFigure(entry.look, livery),
    ),
    ...roundel(72, foot - 44, words.say('quality'), `${quality}+`),
    ...roundel(368, foot - 44, words.say('combat'), String(combat)),
    letter(text, { ...COLUMN, y: foot + 10, height: 602 - foot }, TEXT_SIZE),
    letter(
      [{ text: words.say('cost', { cost, personality: String(personality) }), bold: true }],
      { ...COLUMN, y: 612, height: 34 },
      27,
    ),
  ]);
}
