import { USUAL_STOCK } from '../contract/printing.ts';
import { INCH, MILLIMETRE } from '../field/length.ts';
import type { Language, Text } from '../text/language.ts';
import { InputError, type Problem } from '../text/problem.ts';
import { withSuggestion } from '../text/suggest.ts';
import { trouble } from './messages.ts';

/** In tenths of a millimetre, as is every length in this folder. */
export interface Size {
  width: number;
  height: number;
}

export const CARD_SIZES = {
  'mini-euro': { width: USUAL_STOCK.width, height: USUAL_STOCK.height },
  'mini-us': { width: 410, height: 630 },
  poker: { width: 630, height: 880 },
  'poker-us': { width: 635, height: 889 },
} satisfies Record<string, Size>;

export const PAPERS = {
  a4: { width: 2100, height: 2970 },
  letter: { width: 2159, height: 2794 },
} satisfies Record<string, Size>;

const FORMATS = ['pdf', 'png', 'tts'] as const;
export const BACKS = ['long', 'short', 'fold', 'none'] as const;
export const PARTS = ['map', 'rosters', 'reference', 'sheets', 'rulebook', 'cards'] as const;
export type Part = (typeof PARTS)[number];

const BLEED = INCH / 8;

/** What to print and how, as a person would write it. Lengths are in millimetres unless they say `cm` or `in`. */
export interface PrintOptions {
  /** `tts` makes deck sheets for Tabletop Simulator. */
  format?: (typeof FORMATS)[number];
  /** The whole kit for a scenario, or some of its parts, in place of its cards alone. */
  kit?: boolean | readonly Part[];
  /** Only these cards, by name, id or range: `Knights`, `201`, `101-130`. */
  only?: readonly string[];
  /** A name, or any size: `44x68`, `2.5x3.5in`. */
  size?: string;
  paper?: keyof typeof PAPERS;
  /** Both sides, flipping on the long or the short edge; beside the fronts, to fold; or no backs. */
  backs?: (typeof BACKS)[number];
  /** Moves every back right and down, for a printer that drifts: `0.5,-1`. */
  offset?: string;
  /** What the printer cannot reach at the paper's edge. */
  margin?: string | number;
  marks?: boolean;
  bleed?: boolean;
  inkSaving?: boolean;
  /** For pictures. */
  dpi?: string | number;
  language?: Language;
}

/** The options once read, with nothing left unsaid. */
export interface Choices extends Required<
  Pick<PrintOptions, 'format' | 'backs' | 'marks' | 'inkSaving' | 'language'>
> {
  parts: readonly Part[];
  only: readonly string[];
  size: Size;
  paper: Size;
  offset: { x: number; y: number };
  margin: number;
  bleed: number;
  dpi: number;
}

const LIMITS = { size: [20, 280], offset: [-10, 10], margin: [0, 30], dpi: [72, 1200] } as const;
const UNITS = new Map(
  Object.entries({ '': MILLIMETRE, mm: MILLIMETRE, cm: 100, in: INCH, '"': INCH, '″': INCH }),
);

/** Each may have a unit, or the last may give it for all. */
function lengthsIn(parts: readonly string[]): number[] {
  const read = parts.map((part) =>
    /^([+-]?\d*[.,]?\d+) *(\D*)$/.exec(part.trim().toLowerCase().replace('−', '-')),
  );
  return read.map((match) => {
    const unit = UNITS.get(match?.[2] || (read.at(-1)?.[2] ?? ''));
    return match && unit ? Math.round(Number(match[1]!.replace(',', '.')) * unit * 100) / 100 : NaN;
  });
}

/** Reads every option, and reports all that is wrong with them at once. */
export function readOptions(options: PrintOptions): Choices {
  const problems: Problem[] = [];
  const report = (path: string, message: Text): number => problems.push({ place: { path }, message });

  function oneOf<Word extends string>(path: string, given: string | undefined, words: readonly Word[]): Word {
    const word = words.find((known) => known === (given ?? words[0]!).trim().toLowerCase());
    if (!word) report(path, withSuggestion(trouble('notAChoice', { given: given! }), given!, words));
    return word ?? words[0]!;
  }

  function measured(path: keyof typeof LIMITS, given: string, values: number[], count: number): number[] {
    const [least, most] = LIMITS[path];
    const unit = path === 'dpi' ? 1 : MILLIMETRE;
    if (values.length !== count || !values.every((value) => value >= least * unit && value <= most * unit))
      report(path, trouble(path, { given, least, most, names: Object.keys(CARD_SIZES).join(', ') }));
    return values;
  }

  function sizeOf(given: string): Size {
    const names = Object.keys(CARD_SIZES) as (keyof typeof CARD_SIZES)[];
    if (!/\d/.test(given)) return CARD_SIZES[oneOf('size', given.trim().replace(/\s+/, '-'), names)];
    const [width = 0, height = 0] = measured('size', given, lengthsIn(given.split(/[x×*]/i)), 2);
    return { width, height };
  }

  const { kit = false, offset = '0,0', margin = 6.35, dpi = 300 } = options;
  // With a decimal comma, a semicolon parts the two numbers.
  const [x = 0, y = 0] = measured(
    'offset',
    offset,
    lengthsIn(offset.split(offset.includes(';') ? ';' : ',')),
    2,
  );
  const parts =
    typeof kit === 'boolean' ? (kit ? PARTS : ['cards']) : kit.map((part) => oneOf('kit', part, PARTS));
  const choices: Choices = {
    format: oneOf('format', options.format, FORMATS),
    parts: PARTS.filter((part) => parts.includes(part)),
    only: options.only ?? [],
    size: sizeOf(options.size ?? 'mini-euro'),
    paper: PAPERS[oneOf('paper', options.paper, ['a4', 'letter'])],
    backs: oneOf('backs', options.backs, BACKS),
    offset: { x, y },
    margin: measured('margin', String(margin), lengthsIn([String(margin)]), 1)[0]!,
    marks: options.marks ?? true,
    bleed: options.bleed ? BLEED : 0,
    inkSaving: options.inkSaving ?? false,
    dpi: measured('dpi', String(dpi), [Number(dpi)], 1)[0]!,
    language: options.language ?? 'en',
  };
  if (choices.parts.length === 0) report('kit', trouble('noParts'));
  if (choices.format !== 'pdf' && choices.parts.some((part) => part !== 'cards'))
    report('format', trouble('kitIsPdf'));
  if (problems.length > 0) throw new InputError(problems);
  return choices;
}
