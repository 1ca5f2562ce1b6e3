import { INK, placed, stroke } from '../contract/art/pigments.ts';
import type { Drawing } from '../contract/drawing.ts';
import { MILLIMETRE } from '../field/length.ts';
import { WORDS, type PageWords } from './messages.ts';
import type { Choices } from './options.ts';
import type { Page } from './page.ts';
import type { Plan } from './plan.ts';
import { written } from './typeset/lines.ts';
import { typeset } from './typeset/pages.ts';

/** In half millimetres, to either side. */
const REACH = 20;
/** How far each scale lies from the middle of the page. */
const ASIDE = 200;

/** Two scales, fixed to the paper, with their noughts in line with its middle. */
function scales(words: PageWords): Drawing[] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  const ticks = steps.map((step) => {
    const [at, length] = [(step * MILLIMETRE) / 2, step % 4 === 0 ? 44 : step % 2 === 0 ? 30 : 16];
    return `M${at} ${-ASIDE}v${length}M${-ASIDE} ${at}h${length}`;
  });
  const numbers = steps
    .filter((step) => step % 4 === 0)
    .flatMap((step) => {
      const line = [{ text: String(step / 2).replace('-', '−') }];
      const at = (step * MILLIMETRE) / 2;
      // Across, the numbers take two rows in turn, to have room.
      const y = -ASIDE - (step % 8 === 0 ? 10 : 34);
      return [written(line, at, y, 21, 'middle'), written(line, -ASIDE - 8, at + 6, 21, 'end')];
    });
  return [
    stroke(ticks.join(''), INK, 1),
    ...numbers,
    written([{ text: `${words.say('right')} →`, italic: true }], 130, -ASIDE + 26, 32),
    written([{ text: `${words.say('down')} ↓`, italic: true }], -ASIDE + 10, 150, 32, 'middle'),
  ];
}

/** One sheet that measures a printer's drift: a cross on its front, and scales on its back. */
export function alignmentPlan(choices: Choices): Plan {
  const words = WORDS[choices.language];
  const { paper } = choices;
  const title = words.say('alignment');
  function page(text: string, drawings: Drawing[]): Page {
    const article = {
      part: 'cards',
      title,
      passages: [{ kind: 'paragraph', text }],
      columns: 1,
      points: 12,
    } as const;
    const sheet = typeset(article, choices).pages[0]!;
    return {
      ...sheet,
      drawings: [...sheet.drawings, placed(paper.width / 2, paper.height / 2, ...drawings)],
    };
  }
  const flip = words.say('flip', { backs: choices.backs === 'short' ? 'short' : 'long' });
  const cross = stroke('M-400 0H400M0 -400V400', '#000', 2.5);
  const pages = [
    page(words.say('alignFront', { flip }), [cross]),
    page(words.say('alignBack'), scales(words)),
  ];
  return { title, pages, cards: 0, warnings: [] };
}
