import type { MeasuredUnit } from '../../contract/measures.ts';
import { rateOf, rounded, type Estimate, type Interval } from '../interval.ts';
import { keyOf } from '../notes.ts';
import { endedIn, type PlaytestResults } from '../results.ts';
import { reachOf } from './cells.ts';
import type { Lexicon } from './lexicon.ts';
import type { Cell, Finding, Section } from './model.ts';

/** For one unit of a row, in a battle. */
interface Fortune {
  unit: MeasuredUnit;
  dealt: Estimate;
  taken: Estimate;
  fell: Estimate;
}

/** A unit that deals less than this share of the average hardly fights. */
const IDLE = 0.15;
const MOST_NAMED = 4;

export function fortunesOf(lexicon: Lexicon, results: PlaytestResults): Fortune[] {
  const records = results.details?.units ?? [];
  if (records.length === 0) return [];
  return lexicon.units.map((unit) => {
    const { count = 1 } = unit;
    const record = records.find(({ id }) => id === unit.id);
    const each = ({ value, interval }: Estimate = { value: 0 }, most = Infinity): Estimate => ({
      value: value / count,
      interval: interval?.map((end) => Math.min(most, end / count)) as Interval | undefined,
    });
    const fallen = record?.fell.battles ?? 0;
    const fell = count === 1 || fallen === 0 ? rateOf(fallen, endedIn(results)) : each(record!.fell, 1);
    return { unit, dealt: each(record?.dealt), taken: each(record?.taken), fell };
  });
}

/** "a, b, c, d and 3 more". */
export function someOf(lexicon: Lexicon, names: readonly string[]): string {
  const count = names.length - MOST_NAMED;
  return lexicon.words.list(
    count > 1 ? [...names.slice(0, MOST_NAMED), lexicon.say('andMore', { count })] : names,
  );
}

export function unitFindings(lexicon: Lexicon, fortunes: readonly Fortune[]): Finding[] {
  if (fortunes.length < 2) return [];
  const findings: Finding[] = [];
  const ranked = (key: 'dealt' | 'fell'): Fortune[] =>
    fortunes.toSorted((a, b) => b[key].value - a[key].value);
  const [best] = ranked('dealt') as [Fortune];
  if (best.dealt.value > 0) {
    const dealt = lexicon.amount(best.dealt, 'number', lexicon.term('measure', 'damage'));
    findings.push({ text: lexicon.say('deadliest', { unit: lexicon.unit(best.unit), dealt }) });
    const average = fortunes.reduce((sum, { dealt }) => sum + dealt.value, 0) / fortunes.length;
    // Where a whole side deals none, its damage is not being counted.
    const fights = (side: string): boolean =>
      fortunes.some(({ unit, dealt }) => unit.side === side && dealt.value > 0);
    const idle = fortunes.filter(
      ({ unit, dealt }) => fights(unit.side) && (dealt.interval?.[1] ?? 0) < IDLE * average,
    );
    const units = someOf(
      lexicon,
      idle.map(({ unit }) => lexicon.unit(unit)),
    );
    if (idle.length > 0 && best.dealt.interval)
      findings.push({ text: lexicon.say('idle', { units }), advice: lexicon.say('idle.do'), warning: true });
  }
  const [frailest, safest] = [ranked('fell')[0]!, ranked('fell').at(-1)!];
  if (frailest.fell.value === safest.fell.value) return findings;
  const text = lexicon.say('frailest', {
    unit: lexicon.unit(frailest.unit),
    fell: lexicon.estimate(frailest.fell, 'rate'),
    safest: lexicon.unit(safest.unit),
    safe: lexicon.estimate(safest.fell, 'rate'),
  });
  return [...findings, { text }];
}

export function unitSection(lexicon: Lexicon, fortunes: readonly Fortune[]): Section[] {
  if (fortunes.length === 0) return [];
  const harms = (['dealt', 'taken'] as const).filter((key) =>
    fortunes.some((fortune) => fortune[key].value > 0),
  );
  const most = reachOf(fortunes.flatMap(({ dealt, taken }) => [dealt, taken]));
  const rows = lexicon.sides.flatMap(({ id, name, colour }): Cell[][] => {
    const own = fortunes.filter(({ unit }) => unit.side === id);
    const rowOf = (fortune: Fortune): Cell[] => {
      const { unit, fell } = fortune;
      const cell = (key: 'dealt' | 'taken' | 'fell'): Cell => ({
        ...lexicon.cell(fortune[key], key === 'fell' ? 'rate' : 'number', {
          variant: 0,
          tag: keyOf('unit', key, unit.id),
        }),
        bar: { ...fortune[key], most: key === 'fell' ? 1 : most },
        colour,
      });
      const survives = {
        value: rounded(1 - fell.value),
        interval: fell.interval?.map((end) => 1 - end).reverse() as Interval,
      };
      const text = lexicon.read(unit.name) + ((unit.count ?? 1) > 1 ? ` × ${unit.count}` : '');
      return [{ text }, ...harms.map(cell), cell('fell'), lexicon.cell(survives, 'rate')];
    };
    return own.length === 0 ? [] : [[{ text: name, colour }], ...own.map(rowOf)];
  });
  const head = (['unit', ...harms, 'fell', 'survives'] as const).map((key) => lexicon.say(key));
  const note =
    harms.length > 0 ? lexicon.say('units.note', { damage: lexicon.term('measure', 'damage') }) : undefined;
  return [
    { id: 'units', title: lexicon.say('units'), note, wide: true, blocks: [{ kind: 'table', head, rows }] },
  ];
}
