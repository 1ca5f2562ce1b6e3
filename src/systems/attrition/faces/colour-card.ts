import type { Drawing } from '../../../contract/drawing.ts';
import { roleOf, type AttritionPack, type Colour, type ColourCard } from '../pack.ts';
import type { Edge } from '../vocabulary.ts';
import { inSentences, rubricated, writeAbilities } from './abilities.ts';
import { inscribe, type Border } from '../../../contract/art/borders.ts';
import { faceOf, type FittedFace } from '../../../contract/art/face.ts';
import { icon } from './icons.ts';
import { letter } from '../../../contract/art/lettering.ts';
import type { CardWords } from './messages.ts';
import { CARD, diaper, divider, initial, panel, shape } from '../../../contract/art/ornament.ts';
import {
  disc,
  DYES,
  fill,
  GILT,
  INK,
  OCHRE,
  placed,
  rectangle,
  shrunk,
  stroke,
  VELLUM,
  type Box,
} from '../../../contract/art/pigments.ts';

const EDGES: readonly Edge[] = ['shoot', 'melee', 'morale'];

/** A4: where each kind of icon and ability goes. Places fill from the card's corner. */
const LAYOUT: Readonly<Record<Edge, { corner: Box; places: [number, number][]; border: Border }>> = {
  shoot: {
    corner: { x: 18, y: 18, width: 152, height: 152 },
    places: [
      [60, 60],
      [128, 60],
      [60, 128],
      [128, 128],
    ],
    border: { x: 36, y: 354, turn: -90, length: 344, breadth: 44 },
  },
  melee: {
    corner: { x: 270, y: 18, width: 152, height: 152 },
    places: [
      [380, 60],
      [312, 60],
      [380, 128],
      [312, 128],
    ],
    border: { x: 404, y: 354, turn: 90, length: 344, breadth: 44 },
  },
  morale: {
    corner: { x: 18, y: 538, width: 290, height: 82 },
    places: [
      [61, 579],
      [129, 579],
      [197, 579],
      [265, 579],
    ],
    border: { x: 220, y: 645, turn: 0, length: 400, breadth: 44 },
  },
};

function corner(edge: Edge, count: number): Drawing[] {
  const { corner, places } = LAYOUT[edge];
  const marks = places.map(([x, y], index) =>
    index < count ? icon(edge, x, y) : fill(disc(x, y, 3), '#d9c79a'),
  );
  return [panel(corner), ...marks];
}

function badge(colour: Colour, x: number, y: number, size: number): Drawing[] {
  const rings = [
    [1, INK],
    [0.96, GILT],
    [0.84, INK],
    [0.81, VELLUM],
  ] as const;
  return rings.map(([share, paint]) => shape(colour, x, y, size * share, paint));
}

export function colourFront(
  pack: AttritionPack,
  number: number,
  card: ColourCard,
  words: CardWords,
): FittedFace {
  const { colour, shoot, melee, morale } = card;
  const name = words.read(card.name);
  const quality = card.quality === undefined ? '' : pack.qualities[card.quality]!.name;
  const role = words.say(roleOf(number, card), { quality });
  const numeral = String(number).padStart(3, '0');
  const abilities = writeAbilities(pack, card.abilities, words);
  const namesOn = (edge: Edge): string =>
    abilities.flatMap((ability) => (ability.edge === edge ? [ability.name] : [])).join(' · ');
  const sentences = [
    words.say('title', { name, colour: words.say(colour), number: numeral }),
    `${role}.`,
    words.say('icons', { shoot, melee, morale }),
    ...inSentences(abilities, words),
  ];
  return faceOf(colour, name, sentences, [
    ...EDGES.flatMap((edge) => [
      ...corner(edge, card[edge]),
      inscribe(LAYOUT[edge].border, namesOn(edge), VELLUM, GILT),
    ]),
    ...badge(colour, 220, 94, 88),
    panel({ x: 62, y: 178, width: 316, height: 352 }),
    letter([{ text: name, bold: true }], { x: 74, y: 193, width: 292, height: 80 }, 44),
    divider(220, 284, colour),
    abilities.length > 0
      ? letter(rubricated(abilities), { x: 74, y: 302, width: 292, height: 180 }, 29)
      : placed(220, 394, initial(name, colour)),
    stroke('M90 492H350', OCHRE, 1),
    letter([{ text: role, colour: '#4a3512' }], { x: 74, y: 494, width: 292, height: 28 }, 24),
    letter([{ text: numeral, bold: true, colour: VELLUM }], { x: 314, y: 546, width: 108, height: 60 }, 50),
  ]);
}

export function colourBack(colour: Colour, words: CardWords): FittedFace {
  const field = shrunk(CARD, 58);
  const borders: Border[] = [
    { x: 33, y: 340, turn: -90, length: 570, breadth: 44 },
    { x: 407, y: 340, turn: 90, length: 570, breadth: 44 },
    { x: 220, y: 33, turn: 0, length: 330, breadth: 44 },
    { x: 220, y: 647, turn: 180, length: 330, breadth: 44 },
  ];
  const name = words.say(colour);
  return faceOf(
    colour,
    name,
    [words.say('faceDown', { colour: name })],
    [
      ...borders.map((border) => inscribe(border, '', VELLUM, GILT)),
      ...[35, 405].flatMap((x) => [35, 645].map((y) => shape(colour, x, y, 30, VELLUM))),
      diaper(field, '#c49a3c', 46),
      stroke(rectangle(field), GILT, 4),
      shape(colour, 220, 340, 290, DYES[colour]),
      ...badge(colour, 220, 340, 262),
      shape(colour, 220, 340, 132, DYES[colour]),
    ],
  );
}
