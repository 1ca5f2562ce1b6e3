import papaparse from 'papaparse';
import type { Comparison } from './compare.ts';
import { rateOf, rounded, type Estimate } from './interval.ts';
import type { Prices } from './ledger.ts';
import { endedIn, type Average, type PlaytestResults } from './results.ts';
import type { StudyResults } from './study.ts';
import type { Sweep } from './sweep.ts';

const COLUMNS = ['kind', 'name', 'battles', 'rate', 'low', 'high', 'mean', 'subject'];

/** The mark makes Excel read UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A name that a spreadsheet would run as a formula is kept as text. */
function csvOf(fields: string[], data: object[]): string {
  const table = papaparse.unparse({ fields, data }, { escapeFormulae: /^[=+\-@\t\r]/ });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}

const endsOf = ({ interval }: Pick<Estimate, 'interval'>): object => ({
  low: interval?.[0],
  high: interval?.[1],
});
const meanOf = (estimate: Estimate): object => ({ mean: estimate.value, ...endsOf(estimate) });

function rowsOf(results: PlaytestResults): object[] {
  const { details } = results;
  const share = (kind: string, name: string | number, battles: number, among = endedIn(results)): object => {
    const rate = rateOf(battles, among);
    return { kind, name, battles, rate: among === 0 ? undefined : rate.value, ...endsOf(rate) };
  };
  const average = ({ mean, interval }: Average): object => meanOf({ value: mean, interval });
  const { first, lead } = details ?? {};
  return [
    { kind: 'scenario', name: results.scenario, battles: results.battles },
    ...results.sides.map(({ id, wins }) => share('side', id, wins)),
    ...results.bots.map(({ name, wins }) => share('bot', name, wins)),
    share('draws', '', results.draws),
    { kind: 'faults', battles: results.faults },
    { kind: 'turns', ...average(results.turns) },
    { kind: 'decisions', ...average(results.decisions) },
    ...results.turns.lengths.map(({ turns, battles }) => share('length', turns, battles)),
    ...results.endings.map(({ reason, battles }) => share('ending', reason, battles)),
    ...results.measures.map((measure) => ({
      kind: 'measure',
      name: measure.name,
      battles: measure.battles,
      ...average(measure),
    })),
    ...(results.abilities ?? []).map(({ id, battles }) => share('ability', id, battles)),
    ...(first?.sides ?? []).map(({ id, wins, battles }) => share('winsGoingFirst', id, wins, battles)),
    ...(first?.worth ? [{ kind: 'worthOfGoingFirst', rate: first.worth.value, ...endsOf(first.worth) }] : []),
    ...(lead?.changes ?? []).map(({ changes, battles }) => share('leadChanges', changes, battles)),
    ...(lead ? [share('halfwayLeadHeld', '', lead.halfway.held, lead.halfway.battles)] : []),
    ...(details?.units ?? []).flatMap((unit) =>
      (['dealt', 'taken', 'fell'] as const).map((name) => ({
        kind: 'unit',
        name,
        subject: unit.id,
        ...meanOf(unit[name]),
      })),
    ),
    ...(details?.readings ?? []).map(({ name, subject, kind, ...estimate }) => ({
      kind: 'measure',
      name,
      subject,
      [kind === 'share' ? 'rate' : 'mean']: estimate.value,
      ...endsOf(estimate),
    })),
  ];
}

/** One row a figure. `low` and `high` are the interval of its rate or its mean. */
export function resultsAsCsv(results: PlaytestResults): string {
  return csvOf(COLUMNS, rowsOf(results));
}

const under = (labels: object, results: PlaytestResults): object[] =>
  rowsOf(results).map((row) => ({ ...labels, ...row }));

export function comparisonAsCsv({ before, after, difference, interval, pairs }: Comparison): string {
  const change = {
    kind: 'difference',
    name: after.sides[0]!.id,
    battles: pairs.battles,
    rate: difference,
    ...endsOf({ interval }),
  };
  return csvOf(
    ['variant', ...COLUMNS],
    [change, ...under({ variant: 'before' }, before), ...under({ variant: 'after' }, after)],
  );
}

export function sweepAsCsv({ axes, points }: Sweep): string {
  const names = axes.map(({ name }) => (COLUMNS.includes(name) ? `settings.${name}` : name));
  const rows = points.flatMap(({ values, balance, results }) => {
    const labels = Object.fromEntries(names.map((name, axis) => [name, values[axis]]));
    return [
      { ...labels, kind: 'balance', name: results.sides[0]!.id, rate: balance.value, ...endsOf(balance) },
      ...under(labels, results),
    ];
  });
  return csvOf([...names, ...COLUMNS], rows);
}

export function studyAsCsv({ trials }: StudyResults): string {
  const rows = trials.flatMap(({ name, results }) => under({ trial: name.en }, results));
  return csvOf(['trial', ...COLUMNS], rows);
}

export function pricesAsCsv({ units, duels }: Prices): string {
  const worths = units.map(({ id, ...unit }) => ({ kind: 'worth', unit: id, ...unit, ...endsOf(unit) }));
  const bouts = duels.flatMap(({ id, against }) =>
    against.flatMap((duel, other) =>
      duel.battles === 0
        ? []
        : [
            {
              kind: 'duel',
              unit: id,
              against: duels[other]!.id,
              ...duel,
              rate: rounded(duel.wins / duel.battles),
              ...endsOf(duel),
            },
          ],
    ),
  );
  const fields = [
    'kind',
    'unit',
    'cost',
    'worth',
    'verdict',
    'against',
    'battles',
    'wins',
    'draws',
    'rate',
    'low',
    'high',
  ];
  return csvOf(fields, [...worths, ...bouts]);
}
