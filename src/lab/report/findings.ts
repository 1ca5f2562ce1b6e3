import { excludes, marginOf, rateOf, type Estimate } from '../interval.ts';
import { armiesVary, type PlaytestPlan } from '../plan.ts';
import { endedIn, type PlaytestResults } from '../results.ts';
import { spreadOf } from './spread.ts';
import { estimateOf, measuresOf } from './figures.ts';
import type { Lexicon, ReportKey } from './lexicon.ts';
import type { Finding } from './model.ts';
import { fortunesOf, someOf, unitFindings } from './units.ts';

/** Shares of the decided battles. A balance known this closely, and that may be one half, is called even. */
const EVEN_WITHIN = 0.05;
const SLIGHT_EDGE = 0.55;
/** The whole interval must be above this: a few battles can all go one way by luck. */
const CRUSHING_EDGE = 0.9;
const MANY_DRAWS = 0.15;
const GREAT_HEAD_START = 0.05;
const EARLY_DECISION = 0.85;
const LATE_DECISION = 0.65;
/** In fewer, an ability may go unused by luck. */
const ENOUGH_FOR_NEVER = 100;
const MOST_SPREADS = 2;

/** The size of a change, whichever way it goes. */
export function sizeOf({ value, interval }: Estimate): Estimate {
  const times = value < 0 ? -100 : 100;
  const [one, other] = interval?.map((end) => end * times) ?? [];
  return { value: value * times, interval: interval && [Math.min(one!, other!), Math.max(one!, other!)] };
}

function balance(lexicon: Lexicon, plan: PlaytestPlan, results: PlaytestResults): Finding[] {
  const duel = (
    entries: { name: string; wins: number }[],
  ): { params: Record<string, string>; wins: number[] } => {
    const [one, other = one] = entries.toSorted((a, b) => b.wins - a.wins) as [
      (typeof entries)[number],
      ...typeof entries,
    ];
    const [wins, others] = [one, other].map((entry) => rateOf(entry.wins, endedIn(results))) as [
      Estimate,
      Estimate,
    ];
    const params = {
      one: one.name,
      other: other.name,
      wins: lexicon.estimate(wins, 'rate', 'between'),
      others: lexicon.round(others, 'rate'),
    };
    return { params, wins: [one.wins, other.wins] };
  };
  const mixed = new Set(plan.bots).size > 1;
  if (mixed && plan.swap) {
    const bots = results.bots.map(({ name, wins }) => ({ name: lexicon.player(name, plan.bots), wins }));
    return [{ text: lexicon.say('bots', duel(bots).params) }];
  }
  const {
    params,
    wins: [more = 0, fewer = 0],
  } = duel(lexicon.sides.map(({ name }, side) => ({ name, wins: results.sides[side]!.wins })));
  if (more === 0) return [{ text: lexicon.say('sweep.drawn'), warning: true }];
  const { value, interval } = rateOf(more, more + fewer);
  const finding = (key: ReportKey, advice?: ReportKey, warning = false): Finding[] => {
    const odds = lexicon.number(more / Math.max(1, fewer));
    const said = mixed ? 'sides.bots.do' : advice;
    return [
      {
        text: lexicon.say(key, params),
        advice: said && lexicon.say(said, { ...params, odds, weaker: lexicon.within(params.other!) }),
        warning,
      },
    ];
  };
  if (!excludes(interval, 0.5))
    return marginOf(interval) <= EVEN_WITHIN
      ? finding('sides.even')
      : finding('sides.unsure', 'sides.unsure.do');
  if (value <= SLIGHT_EDGE) return finding('sides.ahead', 'sides.slight.do');
  if (interval[0] >= CRUSHING_EDGE) return finding('sides.ahead', 'sides.crushing.do', true);
  return finding('sides.ahead', fewer === 0 ? 'sides.unsure.do' : 'sides.clear.do', true);
}

function draws(lexicon: Lexicon, results: PlaytestResults): Finding[] {
  if (results.drawInterval[0] < MANY_DRAWS) return [];
  const share = lexicon.estimate(rateOf(results.draws, endedIn(results)), 'rate');
  return [
    { text: lexicon.say('manyDraws', { draws: share }), advice: lexicon.say('manyDraws.do'), warning: true },
  ];
}

function goingFirst(lexicon: Lexicon, { details, battles }: PlaytestResults): Finding[] {
  const { sides, worth } = details?.first ?? {};
  if (!sides) return [];
  if (!worth?.interval) {
    const side = lexicon.subject(sides.find((some) => some.battles > 0)!.id);
    return battles < ENOUGH_FOR_NEVER ? [] : [{ text: lexicon.say('first.always', { side }) }];
  }
  if (!excludes(worth.interval, 0))
    return [{ text: lexicon.say('first.none', { worth: lexicon.amount(worth, 'points') }) }];
  const warning = Math.min(...worth.interval.map(Math.abs)) > GREAT_HEAD_START;
  const size = lexicon.amount(sizeOf(worth), 'number');
  const text = lexicon.say(worth.value > 0 ? 'first.helps' : 'first.hurts', { worth: size });
  return [{ text, advice: warning ? lexicon.say('first.do') : undefined, warning }];
}

function course(lexicon: Lexicon, results: PlaytestResults): Finding[] {
  const [{ reason, battles }] = results.endings as [PlaytestResults['endings'][number]];
  const lasts = lexicon.say('lasts', {
    turns: lexicon.amount(estimateOf(results.turns), 'number', lexicon.say('unit.turns')),
    share: lexicon.estimate(rateOf(battles, endedIn(results)), 'rate'),
    ending: lexicon.term('ending', reason),
  });
  const halfway = results.details?.lead?.halfway;
  if (!halfway?.battles) return [{ text: lasts }];
  const held = rateOf(halfway.held, halfway.battles);
  const [early, late] = [held.interval[0] > EARLY_DECISION, held.interval[1] < LATE_DECISION];
  const advice = early || late ? lexicon.say(early ? 'halfway.early.do' : 'halfway.late.do') : undefined;
  const text = lexicon.say('halfway', { share: lexicon.estimate(held, 'rate') });
  return [{ text: lasts }, { text, advice, warning: early }];
}

/** Those that could have come into play, as far as the system can say. */
export function abilitiesIn(
  lexicon: Lexicon,
  plan: PlaytestPlan,
  { abilities = [] }: PlaytestResults,
): NonNullable<PlaytestResults['abilities']> {
  const { measures } = lexicon.system;
  if (!measures.abilityUsed || abilities.length === 0) return [];
  const held = armiesVary(plan) ? undefined : measures.abilitiesHeld?.(lexicon.content);
  return abilities.filter(({ id, battles }) => battles > 0 || !held || held.includes(id));
}

function unused(lexicon: Lexicon, plan: PlaytestPlan, results: PlaytestResults): Finding[] {
  const idle = abilitiesIn(lexicon, plan, results).filter(({ battles }) => battles === 0);
  if (idle.length === 0 || endedIn(results) < ENOUGH_FOR_NEVER) return [];
  const names = idle.map(({ id }) => lexicon.read(plan.setup.pack.abilities[id]!.name));
  const params = { abilities: someOf(lexicon, names), count: idle.length };
  return [{ text: lexicon.say('unused', params), advice: lexicon.say('unused.do', params), warning: true }];
}

/** The system's own measures in which one side differs from another. */
function spreads(lexicon: Lexicon, results: PlaytestResults): Finding[] {
  const bySide = measuresOf(lexicon, results).filter(({ colour }) => colour !== undefined);
  const names = [...new Set(bySide.map(({ name }) => name))];
  const all = names.map((name) => {
    const figures = bySide.filter((figure) => figure.name === name);
    const entries = figures.map(({ subject, estimate }) => ({ name: subject, estimate }));
    return spreadOf(lexicon, figures[0]!.measure, figures[0]!.scale, entries, names.length);
  });
  return all.filter(({ clear }) => clear).slice(0, MOST_SPREADS);
}

/** Who wins comes first, then whatever calls for a change. */
export function playtestFindings(lexicon: Lexicon, plan: PlaytestPlan, results: PlaytestResults): Finding[] {
  const rest = [
    ...draws(lexicon, results),
    ...goingFirst(lexicon, results),
    ...course(lexicon, results),
    ...unused(lexicon, plan, results),
    ...unitFindings(lexicon, fortunesOf(lexicon, results)),
    ...spreads(lexicon, results),
  ];
  const urgency = ({ warning }: Finding): number => (warning ? 0 : 1);
  return [...balance(lexicon, plan, results), ...rest.sort((a, b) => urgency(a) - urgency(b))];
}
