import type { Chanced, OddsRow, OddsTable } from '../dice/odds.ts';
import type { Language, Text } from '../text/language.ts';
import { columns } from './terminal.ts';

/** One outcome, or a run of neighbours folded into one line. */
interface Band {
  name: string;
  chance: number;
  /** Only for a single outcome. */
  fraction?: string;
}

const WORDS = {
  value: { en: 'Value', fr: 'Valeur' },
  exactly: { en: 'Exactly', fr: 'Exactement' },
  atLeast: { en: 'At least', fr: 'Au moins' },
  atMost: { en: 'At most', fr: 'Au plus' },
  to: { en: 'to', fr: 'à' },
  mean: { en: 'Mean:', fr: 'Moyenne :' },
  estimatedMean: { en: 'Estimated mean:', fr: 'Moyenne estimée :' },
  cutShort: {
    en: 'Chance that the depth cuts a die short:',
    fr: 'Probabilité que la profondeur interrompe un dé :',
  },
  folded: {
    en: 'Some values share a line; --all lists each.',
    fr: 'Certaines valeurs partagent une ligne ; --all les détaille.',
  },
} satisfies Record<string, Text>;

/** A table this short is never folded. */
const SHORT_TABLE = 30;
const MOST_LINES = 100;
const LINES_WHEN_GROUPED = 50;
/** A tail that would print as 0.00%. */
const NEGLIGIBLE = 0.00005;
const LONGEST_FRACTION = 17;
const MOST_PLACES = 14;
const BAR_WIDTH = 24;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

const decimal = (digits: string, language: Language): string =>
  language === 'fr' ? digits.replace('.', ',') : digits;

const percentSign = (language: Language): string => (language === 'fr' ? ' %' : '%');

/** Only what is certain shows as 100%, and nothing possible as 0%. */
function percent(chance: number, isCertain: boolean, language: Language): string {
  const digits = (100 * chance).toFixed(2);
  const honest = digits === '0.00' ? '<0.01' : digits === '100.00' && !isCertain ? '>99.99' : digits;
  return decimal(honest, language) + percentSign(language);
}

/** Three significant figures, without an exponent. */
function smallPercent(chance: number): string {
  const places = 2 - Math.floor(Math.log10(100 * chance));
  return places <= MOST_PLACES
    ? (100 * chance).toFixed(places)
    : `<${(10 ** (2 - MOST_PLACES)).toFixed(MOST_PLACES - 2)}`;
}

function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]!;
}

/** How many outcomes at the start are negligible together. */
function tailOf(outcomes: readonly OddsRow[]): number {
  let chance = 0;
  return outcomes.findIndex((outcome) => (chance += outcome.chance) >= NEGLIGIBLE);
}

/** Runs that each span the same round number of values, so that their bars compare. */
function grouped(outcomes: readonly OddsRow[]): OddsRow[][] {
  const least = (Number(outcomes.at(-1)!.value) - Number(outcomes[0]!.value)) / LINES_WHEN_GROUPED;
  const scale = 10 ** Math.floor(Math.log10(least));
  const width = scale * [1, 2, 5, 10].find((factor) => factor * scale >= least)!;
  const runs = new Map<number, OddsRow[]>();
  for (const outcome of outcomes) {
    const run = Math.ceil(Number(outcome.value) / width);
    if (!runs.has(run)) runs.set(run, []);
    runs.get(run)!.push(outcome);
  }
  return [...runs.values()];
}

function folded(outcomes: readonly OddsRow[]): OddsRow[][] {
  const start = tailOf(outcomes);
  const end = outcomes.length - tailOf(outcomes.toReversed());
  const body = outcomes.slice(start, end);
  const runs = body.length > MOST_LINES ? grouped(body) : body.map((outcome) => [outcome]);
  return [outcomes.slice(0, start), ...runs, outcomes.slice(end)].filter((run) => run.length > 0);
}

function bandOf(run: readonly OddsRow[], language: Language): Band {
  const { value, label, p, chance } = run[0]!;
  if (run.length === 1) return { name: label?.[language] ?? String(value), chance, fraction: p };
  return {
    name: `${value} ${WORDS.to[language]} ${run.at(-1)!.value}`,
    chance: run.reduce((total, outcome) => total + outcome.chance, 0),
  };
}

function rowsOf(bands: readonly Band[], { exact, mean }: OddsTable, language: Language): string[] {
  const tallest = bands.reduce((most, { chance }) => Math.max(most, chance), 0);
  const hasFractions =
    exact && bands.every(({ fraction }) => fraction && fraction.length <= LONGEST_FRACTION);
  const sums = mean ? [WORDS.atLeast[language], WORDS.atMost[language]] : [];
  const heading = [WORDS.value[language], ...(hasFractions ? [''] : []), WORDS.exactly[language], ...sums];
  let below = 0;
  const rows = bands.map(({ name, chance, fraction }, index) => {
    const atLeast = percent(Math.max(0, 1 - below), index === 0, language);
    below += chance;
    return [
      name,
      ...(hasFractions ? [fraction!] : []),
      percent(chance, bands.length === 1, language),
      ...(mean ? [atLeast, percent(below, index === bands.length - 1, language)] : []),
      bar(chance / tallest),
    ];
  });
  return columns([heading, ...rows], [...heading.keys()].slice(mean ? 0 : 1));
}

function withFraction(rounded: string, { fraction }: Chanced): string {
  return fraction.includes('/') && fraction.length <= LONGEST_FRACTION ? `${rounded} (${fraction})` : rounded;
}

function notesOf({ exact, mean, cutShort }: OddsTable, language: Language): string[] {
  const notes: string[] = [];
  if (mean) {
    const rounded = decimal(String(Number(mean.value.toFixed(4))), language);
    notes.push(
      exact
        ? `${WORDS.mean[language]} ${withFraction(rounded, mean)}`
        : `${WORDS.estimatedMean[language]} ${rounded}`,
    );
  }
  if (cutShort && cutShort.fraction !== '0') {
    const rounded = decimal(smallPercent(cutShort.value), language) + percentSign(language);
    notes.push(`${WORDS.cutShort[language]} ${withFraction(rounded, cutShort)}`);
  }
  return notes;
}

/** A table with bars. Unless `all` is asked for, a long one has its tails folded, and then its values grouped. */
export function describeOdds(table: OddsTable, all: boolean, language: Language): string[] {
  const { outcomes, mean } = table;
  const isWhole = all || !mean || outcomes.length <= SHORT_TABLE;
  const runs = isWhole ? outcomes.map((outcome) => [outcome]) : folded(outcomes);
  const bands = runs.map((run) => bandOf(run, language));
  const notes = [
    ...notesOf(table, language),
    ...(runs.length < outcomes.length ? [WORDS.folded[language]] : []),
  ];
  return [...rowsOf(bands, table, language), ...(notes.length > 0 ? ['', ...notes] : [])];
}
