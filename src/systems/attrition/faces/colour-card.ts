import {
  disc,
  DYES,
  fill,
  GILT,
  INK,
  OCHRE,
  stroke,
  transformed,
  type Box,
} from '../../../contract/art/pigments.ts';
import { Blank, type Border } from '../../../contract/cards/blank.ts';
import { divider, initial, shape } from '../../../contract/cards/ornament.ts';
import { bordered, latticed } from '../../../contract/cards/titled-back.ts';
import type { Drawing } from '../../../contract/drawing.ts';
import type { CardStock, FittedFace } from '../../../contract/printing.ts';
import { isBlank } from '../options/deck.ts';
import { partOf } from '../options/roles.ts';
import type { AttritionPack, Colour, ColourCard } from '../pack/schema.ts';
import { settings } from '../settings/index.ts';
import type { Edge } from '../vocabulary.ts';
import { inSentences, rubricated, writeAbilities } from './describe.ts';
import { icon } from './icons.ts';
import { numeral, type CardWords } from './messages.ts';

const EDGES: readonly Edge[] = ['shoot', 'melee', 'morale'];
const PLACES = [0, 1, 2, 3];
const STEP = 68;

interface Corner {
  box: Box;
  /** Its four places fill from the card's corner. */
  place: (index: number) => [number, number];
  border: Border;
}

/** A4: where each kind of icon and ability goes. */
function layoutOf({ width, height, middle }: Blank): Record<Edge, Corner> {
  const side = { y: height / 2 + 14, length: height - 336, breadth: 44 };
  const down = (index: number): number => 60 + Math.floor(index / 2) * STEP;
  return {
    shoot: {
      box: { x: 18, y: 18, width: 152, height: 152 },
      place: (index) => [60 + (index % 2) * STEP, down(index)],
      border: { ...side, x: 37, turn: -90 },
    },
    melee: {
      box: { x: width - 170, y: 18, width: 152, height: 152 },
      place: (index) => [width - 60 - (index % 2) * STEP, down(index)],
      border: { ...side, x: width - 37, turn: 90 },
    },
    morale: {
      box: { x: 18, y: height - 142, width: 290, height: 82 },
      place: (index) => [61 + index * STEP, height - 101],
      border: { x: middle, y: height - 36, turn: 0, length: width - 40, breadth: 44 },
    },
  };
}

function badge(blank: Blank, y: number, size: number): Drawing[] {
  const rings: [number, string][] = blank.stock.inkSaving
    ? [
        [1, DYES[blank.dye]],
        [0.86, blank.vellum],
      ]
    : [
        [1, INK],
        [0.96, GILT],
        [0.86, INK],
        [0.83, blank.vellum],
      ];
  return rings.map(([share, paint]) => shape(blank.dye, blank.middle, y, size * share, paint));
}

/** The name, what the abilities do, and the card's part in a hand. A blank has no `text`, and no initial in its place. */
function centre(
  blank: Blank,
  name: string,
  text: ReturnType<typeof rubricated> | null,
  role: string,
): Drawing[] {
  const { width, height, middle, dye } = blank;
  const column = { x: 72, width: width - 144 };
  const foot = height - 190;
  const room = { ...column, y: 288, height: foot - 292 };
  const scale = Math.min(1.5, (room.height - 50) / 130, room.width / 240).toFixed(2);
  const capital = transformed(
    `translate(${middle} ${room.y + room.height / 2}) scale(${scale})`,
    initial(name, dye),
  );
  return [
    blank.panel({ x: 62, y: 178, width: width - 124, height: height - 328 }),
    blank.letter({ text: name, bold: true }, { ...column, y: 188, height: 78 }, 44),
    divider(middle, 276, dye),
    ...(text?.length ? [blank.letter(text, room, 31)] : blank.adorned(...(text ? [capital] : []))),
    stroke(`M90 ${foot}H${width - 90}`, OCHRE, 1),
    blank.letter({ text: role, colour: '#4a3512' }, { ...column, y: foot + 2, height: 30 }, 26),
  ];
}

export function colourFront(
  pack: AttritionPack,
  number: number,
  card: ColourCard,
  words: CardWords,
  stock: CardStock,
): FittedFace {
  const { colour, shoot, melee, morale } = card;
  const blank = new Blank(stock, colour);
  const layout = layoutOf(blank);
  const name = words.read(card.name);
  const quality = card.quality === undefined ? '' : pack.qualities[card.quality]!.name;
  const role = words.say(partOf(pack, number, card), { quality });
  const abilities = writeAbilities(pack, card.abilities, words);
  // A15: what its icons need is the one number that a player looks up with every roll.
  const need = Number(pack.settings[`${colour}Need`] ?? settings[`${colour}Need`].default);
  const numberBox = {
    x: 312,
    y: blank.height - 144,
    width: blank.width - 328,
    height: stock.stamp ? 58 : 84,
  };
  const sentences = [
    words.say('title', { name, colour: words.say(colour), number: numeral(number) }),
    `${role}.`,
    words.say('icons', { shoot, melee, morale }),
    words.say('need', { need }),
    ...inSentences(abilities, words),
  ];
  return blank.face(name, sentences, [
    ...EDGES.flatMap((edge) => {
      const { box, place, border } = layout[edge];
      const names = abilities.flatMap((ability) => (ability.edge === edge ? [ability.name] : []));
      return [
        blank.panel(box),
        ...PLACES.map((index) =>
          index < card[edge] ? icon(pack, edge, ...place(index)) : fill(disc(...place(index), 3), '#d9c79a'),
        ),
        blank.inscribe(border, names.join(' · ')),
      ];
    }),
    ...badge(blank, 94, 98),
    blank.letter(
      { text: `${need}+`, bold: true },
      { x: blank.middle - 30, y: 70, width: 60, height: 46 },
      40,
    ),
    ...centre(blank, name, isBlank(card) ? null : rubricated(abilities), role),
    blank.letter({ text: numeral(number), bold: true, colour: blank.onGround }, numberBox, 50),
    ...blank.stamp({ ...numberBox, y: blank.height - 92, height: 32 }, blank.onGround),
  ]);
}

/** A6: it says nothing but its colour. */
export function colourBack(colour: Colour, words: CardWords, stock: CardStock): FittedFace {
  const blank = new Blank(stock, colour);
  const { middle, height } = blank;
  const name = words.say(colour);
  return blank.face(
    name,
    [words.say('faceDown', { colour: name })],
    [
      ...bordered(blank, 33, 44),
      ...latticed(blank),
      ...blank.adorned(shape(colour, middle, height / 2, 290, DYES[colour])),
      ...badge(blank, height / 2, stock.inkSaving ? 200 : 262),
      shape(colour, middle, height / 2, stock.inkSaving ? 80 : 132, DYES[colour]),
    ],
  );
}
