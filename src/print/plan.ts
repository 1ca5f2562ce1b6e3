import type { Drawing } from '../contract/drawing.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { cardPages, isDuplex, shortened } from './card-pages.ts';
import { deckOf, type Deck } from './deck.ts';
import { paperwork } from './kit/index.ts';
import { legible, warningOfLack } from './legible.ts';
import { trouble, WORDS, type PageWords } from './messages.ts';
import type { Choices } from './options.ts';
import { QUIET, type Page } from './page.ts';
import { nameOf, openingOf, packIn, type Subject } from './subject.ts';
import { written } from './typeset/lines.ts';
import { MARGIN } from './typeset/pages.ts';

/** Every page of a PDF, before it is written. */
export interface Plan {
  title: string;
  pages: Page[];
  cards: number;
  warnings: Problem[];
}

const FOOTER_SIZE = 27;

/** Which pack, at which version, under which house rules. The version comes first, so it is never cut short. */
function stampOf(subject: Subject, words: PageWords): string {
  const { name, version } = packIn(subject);
  const houseRules = 'setup' in subject ? subject.setup.houseRules.map((rule) => words.read(rule)) : [];
  const parts = [
    words.say('stamp', { pack: shortened(words.read(name), FOOTER_SIZE, 600), version }),
    ...('setup' in subject ? [nameOf(subject, words.language)] : []),
    ...(houseRules.length > 0 ? [words.say('houseRules', { rules: words.list(houseRules) })] : []),
  ];
  return parts.join(' · ');
}

function footer({ size }: Page, stamp: string, folio: string): Drawing[] {
  const y = size.height - MARGIN.foot + 75;
  const text = shortened(stamp, FOOTER_SIZE, size.width - 2 * MARGIN.side - 180);
  return [
    written([{ text, colour: QUIET }], MARGIN.side, y, FOOTER_SIZE),
    written([{ text: folio, colour: QUIET }], size.width - MARGIN.side, y, FOOTER_SIZE, 'end'),
  ];
}

function blankPage({ paper }: Choices, words: PageWords): Page {
  const note = written(
    [{ text: words.say('whyBlank'), italic: true, colour: QUIET }],
    paper.width / 2,
    paper.height / 2,
    36,
    'middle',
  );
  return { part: 'cards', title: words.say('blank'), size: paper, cards: [], drawings: [note] };
}

export function nothingToPrint(subject: Subject, { language }: Choices): InputError {
  return InputError.of(trouble('nothing', { name: nameOf(subject, language) }));
}

function kitNeedsScenario(subject: Subject): InputError {
  const { id, firstBattle } = subject.system;
  return InputError.of(trouble('kitNeedsScenario', { example: `${id}/${firstBattle}` }), { path: 'kit' });
}

export function planPages(subject: Subject, choices: Choices): Plan {
  const { parts, language } = choices;
  const words = WORDS[language];
  const hasPaperwork = parts.some((part) => part !== 'cards');
  if (hasPaperwork && !('setup' in subject)) throw kitNeedsScenario(subject);
  const articles =
    hasPaperwork && 'setup' in subject
      ? paperwork(openingOf(subject.system, subject.setup, language), choices)
      : [];
  const deck: Omit<Deck, 'stock'> = parts.includes('cards')
    ? deckOf(subject, choices)
    : { cards: [], warnings: [] };
  const stamp = stampOf(subject, words);

  const text = articles.flatMap(({ pages }) => pages);
  const sheets = deck.cards.length > 0 ? cardPages(deck.cards, choices, stamp) : [];
  if (text.length + sheets.length === 0) throw nothingToPrint(subject, choices);
  // Fronts must fall on odd pages, or a printer would put them behind the wrong backs.
  if (sheets.length > 0 && isDuplex(choices) && text.length % 2 === 1) text.push(blankPage(choices, words));
  const stamped = text.map((page, index) => {
    const folio = words.say('pageOf', { page: index + 1, pages: text.length + sheets.length });
    return { ...page, drawings: [...page.drawings, ...footer(page, stamp, folio)] };
  });

  const title = nameOf(subject, language);
  const lacking = new Set<string>();
  const pages = [...stamped, ...sheets].map((page) => ({
    ...page,
    drawings: page.drawings.map((drawing) => legible(drawing, lacking)),
  }));
  const messages = [...articles.flatMap(({ warnings }) => warnings), ...warningOfLack(title, lacking)];
  const warnings = [...deck.warnings, ...messages.map((message) => ({ place: {}, message }))];
  return { title, pages, cards: deck.cards.length, warnings };
}
