import { describeAbility, worded } from '../../../content/abilities.ts';
import { INK, inked, rectangle } from '../../../contract/art/pigments.ts';
import { draw } from '../../../contract/drawing.ts';
import type { Block, Sheet } from '../../../contract/printing.ts';
import { MILLIMETRE, type Length } from '../../../field/length.ts';
import { LONG, MEDIUM, SHORT, type Content } from '../pack/content.ts';
import { vocabulary } from '../vocabulary.ts';
import { ROLLED } from '../weather.ts';
import type { CardWords } from './messages.ts';

const STICKS = { short: SHORT, medium: MEDIUM, long: LONG };
const BREADTH: Length = 12 * MILLIMETRE;
/** What fits across a page. A longer stick comes in pieces. */
const LONGEST_PIECE: Length = 180 * MILLIMETRE;

/** W3: true to size. */
function stick(name: string, length: Length, words: CardWords): Block[] {
  const pieces = Math.ceil(length / LONGEST_PIECE);
  const width = length / pieces;
  const whole = words.say('sheet.stick', { stick: name, length: length / MILLIMETRE });
  return Array.from({ length: pieces }, (_, index): Block => {
    const label = pieces === 1 ? whole : words.say('sheet.piece', { stick: whole, piece: index + 1, pieces });
    const lettering = { x: width / 2, y: 74, 'font-size': 44, 'font-weight': 700, 'text-anchor': 'middle' };
    const outline = inked(rectangle({ x: 0, y: 0, width, height: BREADTH }), 'none', 2);
    const drawing = draw('g', {}, outline, draw('text', { ...lettering, fill: INK }, label));
    return { kind: 'picture', drawing, width, height: BREADTH };
  });
}

/** W20. A spell may change the weather, so the table is of use even where a scenario has none. */
function weatherTable({ pack, scenario }: Content, words: CardWords): Block[] {
  const entries = Object.values(pack.weather).toSorted((a, b) => a.roll - b.roll);
  if (entries.length === 0) return [];
  const { weather } = scenario;
  const start =
    weather === ROLLED
      ? words.say('sheet.rolled')
      : weather && words.say('sheet.set', { weather: pack.weather[weather]!.name });
  return [
    { kind: 'heading', text: words.say('sheet.weather') },
    ...(start ? [{ kind: 'paragraph', text: start, rule: 'W20' } as const] : []),
    {
      kind: 'table',
      columns: [words.say('sheet.die'), words.say('sheet.weather'), words.say('sheet.effect')],
      rows: entries.map((entry) => [
        entry.roll,
        words.read(entry.name),
        words.read(describeAbility(worded(vocabulary, pack.settings), entry)) || '–',
      ]),
    },
  ];
}

export function tableSheet(content: Content, words: CardWords): Sheet {
  const set = Object.entries(STICKS).flatMap(([name, place]) => stick(name, content.sticks[place]!, words));
  return {
    title: words.say('sheet.title'),
    blocks: [
      { kind: 'paragraph', text: words.say('sheet.sticks'), rule: 'W3' },
      ...content.sides.flatMap(() => set),
      ...weatherTable(content, words),
    ],
  };
}
