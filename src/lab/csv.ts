import papaparse from 'papaparse';
import type { Interval } from './interval.ts';
import type { PlaytestResults } from './results.ts';

const COLUMNS = ['kind', 'name', 'battles', 'rate', 'low', 'high', 'mean'];

/** The mark makes Excel read UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** One row a figure. A name that a spreadsheet would run as a formula is kept as text. */
export function resultsAsCsv(results: PlaytestResults): string {
  const ended = results.battles - results.faults;
  const share = (kind: string, name: string | number, battles: number, interval?: Interval): object => ({
    kind,
    name,
    battles,
    rate: ended === 0 ? undefined : Number((battles / ended).toFixed(6)),
    low: interval?.[0],
    high: interval?.[1],
  });
  const data = [
    { kind: 'scenario', name: results.scenario, battles: results.battles },
    ...results.sides.map(({ id, wins, interval }) => share('side', id, wins, interval)),
    ...results.bots.map(({ name, wins, interval }) => share('bot', name, wins, interval)),
    share('draws', '', results.draws, results.drawInterval),
    { kind: 'faults', battles: results.faults },
    { kind: 'turns', mean: results.turns.mean },
    { kind: 'decisions', mean: results.decisions.mean },
    ...results.turns.lengths.map(({ turns, battles }) => share('length', turns, battles)),
    ...results.endings.map(({ reason, battles }) => share('ending', reason, battles)),
    ...results.measures.map(({ name, battles, mean }) => ({ ...share('measure', name, battles), mean })),
    ...(results.abilities ?? []).map(({ id, battles }) => share('ability', id, battles)),
  ];
  const table = papaparse.unparse({ fields: COLUMNS, data }, { escapeFormulae: /^[=+\-@\t\r]/ });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}
