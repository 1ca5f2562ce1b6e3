import { INK, stroke } from '../../contract/art/pigments.ts';
import type { Text } from '../../text/language.ts';
import { legible, warningOfLack } from '../legible.ts';
import { trouble, WORDS } from '../messages.ts';
import type { Choices, Part } from '../options.ts';
import type { Page } from '../page.ts';
import { prose, scaleOf, slabsOf, type Measure, type Passage } from './blocks.ts';
import { balanced, flow, heightOfSlabs, stacked, type Slab } from './slab.ts';

/** In tenths of a millimetre. */
export const POINT = 254 / 72;

export const MARGIN = { side: 140, top: 130, foot: 190 };
const GUTTER = 70;
const TITLE_SIZE = 21 * POINT;

/** Text that starts a page, under a title. */
export interface Article {
  part: Part;
  title: string;
  passages: readonly Passage[];
  columns: number;
  points: number;
}

export interface Typeset {
  pages: Page[];
  warnings: Text[];
}

function titleSlabs(title: string, width: number): Slab[] {
  const rules = [stroke(`M0 6H${width}`, INK, 4), stroke(`M0 14H${width}`, INK, 1.2)];
  return [...prose([{ text: title, bold: true }], TITLE_SIZE, width), { drawings: rules, height: 44 }];
}

export function typeset(
  { part, title, passages, columns, points }: Article,
  { paper, language }: Choices,
): Typeset {
  const fullWidth = paper.width - 2 * MARGIN.side;
  const fullHeight = paper.height - MARGIN.top - MARGIN.foot;
  const heading = titleSlabs(title, fullWidth);
  const underTitle = heightOfSlabs(heading);
  const width = (fullWidth - (columns - 1) * GUTTER) / columns;
  const measure: Measure = {
    size: points * POINT,
    width,
    height: fullHeight - underTitle,
    words: WORDS[language],
  };
  const slabs = passages.flatMap((passage) => slabsOf(passage, measure));
  const flowed =
    balanced(slabs, columns, measure.height) ??
    flow(slabs, (column) => (column < columns ? measure.height : fullHeight));
  const filled = flowed.filter((column, index) => index === 0 || heightOfSlabs(column) > 0);

  const lacking = new Set<string>();
  const pages = Array.from({ length: Math.ceil(filled.length / columns) }, (_, index): Page => {
    const top = MARGIN.top + (index === 0 ? underTitle : 0);
    const text = filled
      .slice(index * columns, (index + 1) * columns)
      .flatMap((column, place) => stacked(column, MARGIN.side + place * (width + GUTTER), top));
    const drawings = [...(index === 0 ? stacked(heading, MARGIN.side, MARGIN.top) : []), ...text];
    return {
      part,
      title,
      size: paper,
      cards: [],
      drawings: drawings.map((drawing) => legible(drawing, lacking)),
    };
  });
  const shrunk = passages
    .map((passage) => (passage.kind === 'picture' ? scaleOf(passage, measure) : 1))
    .filter((scale) => scale < 1)
    .map((scale) => trouble('shrunkPicture', { name: title, percent: Math.floor(scale * 100) }));
  return { pages, warnings: [...shrunk, ...warningOfLack(title, lacking)] };
}

/** As large as fits on one page, down to `least` points. Past that it takes more pages, and loses nothing. */
export function onOnePage(article: Article, least: number, choices: Choices): Typeset {
  for (let points = article.points; ; points -= 0.25) {
    const set = typeset({ ...article, points }, choices);
    if (set.pages.length === 1 || points <= least) return set;
  }
}
