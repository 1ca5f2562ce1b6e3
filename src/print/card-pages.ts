import { INK, stroke, transformed } from '../contract/art/pigments.ts';
import { widthOf } from '../contract/cards/lettering.ts';
import type { Drawing } from '../contract/drawing.ts';
import { MILLIMETRE } from '../field/length.ts';
import type { DealtCard } from './deck.ts';
import { impose, type Imposition } from './imposition.ts';
import { cutMarks, foldMarks, MARK } from './marks.ts';
import { WORDS } from './messages.ts';
import type { Choices } from './options.ts';
import { QUIET, rounded, type Page } from './page.ts';
import { written } from './typeset/lines.ts';

const NOTE_SIZE = 24;
const RULER = 50 * MILLIMETRE;

export function isDuplex({ backs }: Pick<Choices, 'backs'>): boolean {
  return backs === 'long' || backs === 'short';
}

/** For a margin, where an ellipsis shows that there was more. */
export function shortened(text: string, size: number, width: number): string {
  if (widthOf(text, size) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (widthOf(`${kept}${character}…`, size) > width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Whoever measures it knows whether the printer has scaled the page. */
function ruler(right: number, y: number): Drawing[] {
  const left = rounded(right - RULER);
  const ticks = Array.from({ length: 6 }, (_, index) => `M${rounded(left + (index * RULER) / 5)} ${y}v-14`);
  const label = written(
    [{ text: `${RULER / MILLIMETRE} mm`, colour: QUIET }],
    left - 12,
    y,
    NOTE_SIZE,
    'end',
  );
  return [stroke(`M${left} ${y}h${RULER}${ticks.join('')}`, INK, 1.2), label];
}

/** A line before the cards and a line after, in whichever pair of margins is the wider. */
function marginNotes({ area }: Imposition, { paper }: Choices, before: string, after: string): Drawing {
  const level = area.y >= area.x;
  const [length, room, breadth] = level
    ? [paper.width, area.y, paper.height]
    : [paper.height, area.x, paper.width];
  const [left, right] = [110, length - 110];
  const top = rounded(Math.max(NOTE_SIZE, room - MARK.to - 14));
  const foot = rounded(breadth - top + NOTE_SIZE * 0.6);
  const note = (text: string, y: number, width: number): Drawing =>
    written([{ text: shortened(text, NOTE_SIZE, width), colour: QUIET }], left, y, NOTE_SIZE);
  return transformed(
    level ? 'translate(0 0)' : `translate(0 ${paper.height}) rotate(-90)`,
    note(before, top, right - left),
    note(after, foot, right - left - RULER - 120),
    ...ruler(right, foot),
  );
}

/** A page for each sheet's fronts, followed by a page for its backs if the printer is to turn it over. */
export function cardPages(cards: readonly DealtCard[], choices: Choices, stamp: string): Page[] {
  const { paper: size, backs, marks, language } = choices;
  const words = WORDS[language];
  const imposition = impose(choices);
  const { slots } = imposition;
  const millimetres = { width: choices.size.width / MILLIMETRE, height: choices.size.height / MILLIMETRE };
  const advice = `${words.say('cardSize', millimetres)}, ${words.say('flip', { backs })}`;

  return Array.from({ length: Math.ceil(cards.length / slots.length) }, (_, index): Page[] => {
    const sheet = cards.slice(index * slots.length, (index + 1) * slots.length);
    const placed = (side: 'front' | 'back'): Page['cards'] =>
      sheet.map((card, place) => ({ ...slots[place]![side], face: card[side] }));
    const [frontTitle, backTitle] = [
      words.say('fronts', { sheet: index + 1 }),
      words.say('backs', { sheet: index + 1 }),
    ];
    const groups = [...new Set(sheet.map(({ group }) => group).filter(Boolean))];
    const fronts: Page = {
      part: 'cards',
      title: frontTitle,
      size,
      cards: backs === 'fold' ? [...placed('back'), ...placed('front')] : placed('front'),
      drawings: [
        ...(marks ? cutMarks(imposition, sheet.length) : []),
        ...(marks && backs === 'fold' ? [foldMarks(imposition, sheet.length)] : []),
        marginNotes(imposition, choices, [frontTitle, advice, ...groups].join(' · '), stamp),
      ],
    };
    if (!isDuplex(choices)) return [fronts];
    // A sheet is cut from the front, and marks on its back would only show how far the printer drifts.
    const drawings = [marginNotes(imposition, choices, backTitle, stamp)];
    return [fronts, { part: 'cards', title: backTitle, size, cards: placed('back'), drawings }];
  }).flat();
}
