import { titleOf, VARIABLE } from './lines.ts';
import { MODES, type Series } from './series.ts';
import { nameOf, type OddsWords } from './words.ts';
import type { Answer } from './workings.ts';

type Row = (string | number)[];

function rowsOf(words: OddsWords, title: string, variable: number | '', series: Series): Row[] {
  return series.table.outcomes.map(({ value, p }) => {
    const [numerator = '', denominator = p && '1'] = p.split('/');
    return [
      title,
      variable,
      typeof value === 'number' ? value : nameOf(words, value, [series]),
      ...MODES.map((mode) =>
        series.ordered || mode === 'exactly' ? Math.min(1, series.chanceOf(value, mode)) : '',
      ),
      numerator,
      denominator,
    ];
  });
}

/** One row a result. A fraction takes two columns, since a spreadsheet would read `1/6` as a date. */
export function sheetOf(words: OddsWords, answers: readonly Answer[], at: number): Row[] {
  const heading = [
    words.say('sheet.line'),
    VARIABLE,
    words.say('result'),
    ...MODES.map((mode) => words.say(mode)),
  ];
  const rows = answers.flatMap(({ line, series, stale, steps }) => {
    const title = titleOf({ ...line, varies: false }, at);
    const whole = stale ? undefined : series;
    if (!line.varies) return whole ? rowsOf(words, title, '', whole) : [];
    return steps.flatMap(({ value, result }) => {
      const step = value === at ? whole : result?.series;
      return step ? rowsOf(words, title, value, step) : [];
    });
  });
  return [[...heading, words.say('sheet.numerator'), words.say('sheet.denominator')], ...rows];
}
