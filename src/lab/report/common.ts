import { scenarioOf } from '../../content/pack.ts';
import { differ, rateOf, type Estimate } from '../interval.ts';
import type { PlaytestPlan } from '../plan.ts';
import type { Fault } from '../totals.ts';
import type { Lexicon, Scale } from './lexicon.ts';
import type { Cell, Finding, Report, Watch } from './model.ts';

type Kind = 'playtest' | 'compare' | 'sweep' | 'price' | 'study';

function botsLine(lexicon: Lexicon, { bots, swap }: PlaytestPlan): string {
  const names = bots.map((bot) => lexicon.term('bot', bot));
  if (new Set(names).size === 1) return lexicon.say('bots.all', { bot: names[0]! });
  const each = swap ? names : names.map((name, side) => `${name} (${lexicon.sides[side]!.name})`);
  return lexicon.say(swap ? 'bots.swap' : 'bots.each', { bots: lexicon.words.list(each) });
}

/** All of a report but what it found. */
export function frameOf(
  lexicon: Lexicon,
  kind: Kind,
  variants: Report['variants'],
): Omit<Report, 'findings' | 'sections'> {
  const { system, setup, language } = lexicon;
  const [{ plan, battles }] = variants as [Report['variants'][number]];
  return {
    language,
    kind: `${lexicon.say(`kind.${kind}`)} · ${lexicon.read(system.name)}`,
    title: lexicon.read(scenarioOf(setup).name),
    about: [
      ...setup.houseRules.map((name) => lexicon.read(name)),
      lexicon.say('battles', {
        battles,
        variants: kind === 'price' ? 1 : variants.length,
        seed: String(plan.seed),
      }),
      ...new Set(variants.map((variant) => botsLine(lexicon, variant.plan))),
    ],
    caveats: [lexicon.say('caveat.bluff'), lexicon.say('caveat.tactics')],
    variants,
  };
}

export function faultFindings(
  lexicon: Lexicon,
  runs: readonly { faults: number; firstFaults: readonly Fault[] }[],
): Finding[] {
  const [first] = runs.flatMap(({ firstFaults }) => firstFaults);
  if (!first) return [];
  const faults = runs.reduce((sum, run) => sum + run.faults, 0);
  const { battle, cause } = first;
  return [
    {
      text: lexicon.say('faults', { faults }),
      advice: lexicon.say('faults.do', { battle, cause }),
      warning: true,
    },
  ];
}

/** So many battles out of so many, with its bar. */
export function rateCell(lexicon: Lexicon, count: number, among: number, watch?: Watch, mark?: number): Cell {
  const rate = rateOf(count, among);
  return { ...lexicon.cell(rate, 'rate', watch), bar: { ...rate, most: 1, mark } };
}

/** The end of a scale that holds all these. */
export function reachOf(estimates: readonly Estimate[]): number {
  return Math.max(
    Number.MIN_VALUE,
    ...estimates.flatMap(({ value, interval = [] }) => [value, ...interval]).map(Math.abs),
  );
}

/** The lowest and the highest of one measure, and whether they differ by more than luck. */
export function spreadOf(
  lexicon: Lexicon,
  measure: string,
  scale: Scale,
  entries: readonly { name: string; estimate: Estimate }[],
  among = 1,
): Finding & { clear: boolean } {
  const ranked = entries.toSorted((a, b) => a.estimate.value - b.estimate.value);
  const [lowest, highest] = [ranked[0]!, ranked.at(-1)!];
  const [low, high] = [lowest, highest].map(({ estimate }) => lexicon.estimate(estimate, scale)) as [
    string,
    string,
  ];
  if (entries.length === 1) return { text: lexicon.say('single', { measure, value: low }), clear: false };
  const clear = differ(
    lowest.estimate,
    highest.estimate,
    (among * entries.length * (entries.length - 1)) / 2,
  );
  const params = { measure, low, high, lowest: lowest.name, highest: highest.name };
  return { text: lexicon.say(clear ? 'spread' : 'flat', params), clear };
}
