import type { System } from '../../contract/system.ts';
import type { Language } from '../../text/language.ts';
import type { ComparePlan, Comparison } from '../compare.ts';
import { changeBetween, differ, excludes, marginOf, rateOf } from '../interval.ts';
import { keyOf } from '../notes.ts';
import { endedIn, type PlaytestResults } from '../results.ts';
import { balanceOf } from '../sweep.ts';
import { rateCell } from './cells.ts';
import { faultFindings, frameOf } from './frame.ts';
import { aligned, figuresOf, titleOf, type Figure } from './figures.ts';
import { sizeOf } from './findings.ts';
import { Lexicon } from './lexicon.ts';
import type { Cell, Finding, Report, Section } from './model.ts';
import { typicalSection } from './notable.ts';
import { fortunesOf } from './units.ts';

/** A change in the rate of wins that players would notice. */
const NOTICEABLE = 0.03;
const MOST_SIDE_EFFECTS = 5;

/** One figure before and after. */
interface Shift {
  before: Figure;
  after: Figure;
  clear: boolean;
}

function ranAlike({ before, after, pairs }: Comparison): boolean {
  const course = ({ turns, decisions, measures }: PlaytestResults): string =>
    JSON.stringify([turns, decisions, measures]);
  return pairs.gained + pairs.lost === 0 && course(before) === course(after);
}

function answer(lexicon: Lexicon, { before, after, difference, interval }: Comparison): Finding {
  const side = lexicon.within(lexicon.sides[0]!.name);
  if (!excludes(interval, 0)) {
    const [low, high] = interval.map((end) => lexicon.number(end, 'points')) as [string, string];
    const advice = marginOf(interval) > NOTICEABLE ? lexicon.say('compare.wide.do') : undefined;
    return { text: lexicon.say('compare.none', { side, low, high }), advice };
  }
  const wins = (results: PlaytestResults): string =>
    lexicon.round(rateOf(results.sides[0]!.wins, endedIn(results)), 'rate');
  const skew = (results: PlaytestResults): number => Math.abs(balanceOf(results).value - 0.5);
  const evens = skew(before) - skew(after);
  const text = lexicon.say('compare.found', {
    side,
    way: difference > 0 ? 'up' : 'down',
    change: lexicon.amount(sizeOf({ value: difference, interval }), 'number'),
    before: wins(before),
    after: wins(after),
  });
  const plain = Math.abs(evens) > marginOf(interval);
  return {
    text,
    advice: plain ? lexicon.say(evens > 0 ? 'compare.evens.do' : 'compare.skews.do') : undefined,
  };
}

function sideEffects(lexicon: Lexicon, shifts: readonly Shift[]): Finding[] {
  const size = ({ before, after }: Shift): number =>
    Math.abs(after.estimate.value - before.estimate.value) /
    (Math.abs(after.estimate.value) + Math.abs(before.estimate.value));
  const clear = shifts.filter((shift) => shift.clear);
  if (clear.length === 0) return [{ text: lexicon.say('compare.rest') }];
  const wholeBattleFirst = (a: Shift, b: Shift): number =>
    Number(a.after.subject !== '') - Number(b.after.subject !== '') || size(b) - size(a);
  return clear
    .sort(wholeBattleFirst)
    .slice(0, MOST_SIDE_EFFECTS)
    .map(({ before, after }) => {
      const change = changeBetween(before.estimate, after.estimate);
      const text = lexicon.say('compare.moves', {
        measure: titleOf(after),
        way: change.value > 0 ? 'up' : 'down',
        before: lexicon.round(before.estimate, before.scale),
        after: lexicon.round(after.estimate, after.scale),
        change:
          after.scale === 'rate' ? lexicon.amount(change, 'points') : lexicon.estimate(change, 'change'),
      });
      return { text };
    });
}

function winsSection(lexicon: Lexicon, { before, after, difference, interval }: Comparison): Section {
  const rows = lexicon.sides.flatMap(({ name, colour }, side): Cell[][] => [
    [{ text: name, colour }],
    ...[before, after].map((results, variant) => [
      { text: lexicon.say(variant === 0 ? 'before' : 'after') },
      {
        ...rateCell(
          lexicon,
          results.sides[side]?.wins ?? 0,
          endedIn(results),
          { variant, tag: keyOf('side', side) },
          0.5,
        ),
        colour,
      },
    ]),
  ]);
  const change = { value: difference, interval };
  const bar = { ...change, least: -0.5, most: 0.5, mark: 0 };
  rows.splice(3, 0, [
    { text: lexicon.say('change') },
    { ...lexicon.cell(change, 'points'), bar, strong: excludes(interval, 0) },
  ]);
  return {
    id: 'results',
    title: lexicon.say('wins'),
    note: lexicon.say('results.note'),
    wide: true,
    blocks: [{ kind: 'table', rows }],
  };
}

function shiftSection(lexicon: Lexicon, id: 'sideBySide' | 'units', shifts: readonly Shift[]): Section[] {
  const rowOf = ({ before, after, clear }: Shift): Cell[] => [
    { text: after.subject || after.measure, colour: after.colour },
    ...[before, after].map(({ estimate, scale, key }, variant) =>
      lexicon.cell(estimate, scale, { variant, tag: key }),
    ),
    {
      ...lexicon.cell(
        changeBetween(before.estimate, after.estimate),
        after.scale === 'rate' ? 'points' : 'change',
      ),
      strong: clear,
    },
  ];
  const rows = shifts.flatMap((shift, index) => {
    const { subject, measure, name } = shift.after;
    const heads = subject !== '' && shifts[index - 1]?.after.name !== name;
    return heads ? [[{ text: measure }], rowOf(shift)] : [rowOf(shift)];
  });
  const head = ['', lexicon.say('before'), lexicon.say('after'), lexicon.say('change')];
  const section: Section = {
    id,
    title: lexicon.say(id),
    note: lexicon.say('change.note'),
    wide: true,
    blocks: [{ kind: 'table', head, rows }],
  };
  return rows.length === 0 ? [] : [section];
}

function unitFigures(lexicon: Lexicon, results: PlaytestResults): Figure[] {
  const fortunes = fortunesOf(lexicon, results);
  const keys = (['dealt', 'fell'] as const).filter((key) =>
    fortunes.some((fortune) => fortune[key].value > 0),
  );
  return keys.flatMap((key) =>
    fortunes.map((fortune): Figure => ({
      key: keyOf('unit', key, fortune.unit.id),
      name: key,
      measure: lexicon.say(key),
      subject: lexicon.unit(fortune.unit),
      scale: key === 'fell' ? 'rate' : 'number',
      estimate: fortune[key],
    })),
  );
}

export function comparisonReport(
  system: System,
  plan: ComparePlan,
  comparison: Comparison,
  language: Language,
): Report {
  const { before, after } = comparison;
  const [earlier, lexicon] = [plan.before, plan.after].map(
    ({ setup }) => new Lexicon(system, setup, language),
  ) as [Lexicon, Lexicon];
  const variants = [plan.before, plan.after].map((each) => ({ plan: each, battles: after.battles }));
  const frame = frameOf(lexicon, 'compare', variants);
  const faults = faultFindings(lexicon, [before, after]);
  if (comparison.pairs.battles === 0)
    return { ...frame, findings: [{ text: lexicon.say('noBattles') }, ...faults], sections: [] };
  const paired = [figuresOf, unitFigures].map((list) =>
    aligned([list(earlier, before), list(lexicon, after)]).flatMap(({ each: [one, other] }) =>
      one && other ? [{ before: one, after: other }] : [],
    ),
  );
  const [general, units] = paired.map((shifts) =>
    shifts.map((shift) => ({
      ...shift,
      clear: differ(shift.before.estimate, shift.after.estimate, paired.flat().length),
    })),
  ) as [Shift[], Shift[]];
  const typical = (['before', 'after'] as const).map((when, variant) => ({
    variant,
    name: lexicon.say(`notable.${when}`),
    results: comparison[when],
  }));
  return {
    ...frame,
    findings: ranAlike(comparison)
      ? [{ text: lexicon.say('compare.same'), advice: lexicon.say('compare.same.do') }, ...faults]
      : [answer(lexicon, comparison), ...faults, ...sideEffects(lexicon, [...general, ...units])],
    sections: [
      winsSection(lexicon, comparison),
      ...shiftSection(lexicon, 'sideBySide', general),
      ...shiftSection(lexicon, 'units', units),
      ...typicalSection(lexicon, typical),
    ],
  };
}
