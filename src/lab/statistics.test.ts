import { describe, expect, test } from 'vitest';
import { withValues, type Values } from './changes.ts';
import { compare, planComparison } from './compare.ts';
import { excludes, marginOf, type Interval } from './interval.ts';
import type { Prices } from './ledger.ts';
import { planPlaytest, streamsFor, type PlanChoices, type PlaytestPlan } from './plan.ts';
import { playtest } from './playtest.ts';
import { planPricing, price } from './price.ts';
import { comparisonReport } from './report/compare.ts';
import { playtestReport } from './report/playtest.ts';
import { planSweep, sweep } from './sweep.ts';
import { atOnce, chanceOf, green, MEAN_TURNS, MIGHTS, SLIPS, tug } from './testing/tug.ts';

const planFor = (values: Values, choices?: PlanChoices): PlaytestPlan =>
  planPlaytest(tug, withValues(tug, green, values), choices);

async function overSeeds<Results>(
  count: number,
  run: (seed: number) => Promise<Results>,
): Promise<Results[]> {
  const all: Results[] = [];
  for (let seed = 0; seed < count; seed++) all.push(await run(seed));
  return all;
}

/** Within three standard errors of 95%, which an interval a fifth too narrow or a third too wide misses. */
function expectCover(trials: readonly (readonly [interval: Interval | undefined, truth: number])[]): void {
  const covered = trials.filter(([interval, truth]) => !excludes(interval!, truth)).length / trials.length;
  const slack = 3 * Math.sqrt((0.95 * 0.05) / trials.length);
  expect(covered).toBeGreaterThan(0.95 - slack);
  expect(covered).toBeLessThan(0.95 + slack);
}

const pricing = (values: Values, seed: number, battles: number, duels = 0): Promise<Prices> =>
  price(atOnce, planPricing(tug, withValues(tug, green, values), { seed }), { battles, duels });

describe('intervals cover the truth about 95% of the time', () => {
  test('of wins, length, going first and a share', async () => {
    const plan = planFor({ favour: 10, headStart: 20 }, { details: true });
    const all = await overSeeds(400, (seed) => playtest(atOnce, { ...plan, seed }, { battles: 100 }));
    const [first, second] = [chanceOf(90, 60), chanceOf(70, 80)];
    expectCover(all.map(({ sides }) => [sides[0]!.interval, (first + second) / 2]));
    expectCover(all.map(({ turns }) => [turns.interval, MEAN_TURNS]));
    expectCover(all.map(({ details }) => [details!.first!.worth!.interval, first - second]));
    expectCover(all.map(({ details }) => [details!.readings[0]!.interval, SLIPS]));
  });

  test('of a change between paired battles', async () => {
    const after = withValues(tug, green, { favour: 15 });
    const all = await overSeeds(400, (seed) =>
      compare(atOnce, planComparison(tug, green, after, { seed }), { battles: 100 }),
    );
    expectCover(all.map(({ interval }) => [interval, chanceOf(75, 60) - 0.5]));
  });

  test('of a unit’s worth', async () => {
    const all = await overSeeds(40, (seed) => pricing({}, seed, 2000));
    const units = all.flatMap((prices) => prices.units);
    // So few battles leave a few runs without an estimate, which is as it should be.
    expect(units.length).toBeGreaterThan(35 * 5);
    expectCover(units.map(({ id, interval }) => [interval, MIGHTS[id as keyof typeof MIGHTS]]));
    // Calling a fair list unfair should happen about one time in twenty.
    expect(all.filter(({ costs }) => Object.keys(costs).length > 0).length).toBeLessThanOrEqual(5);
  });
});

describe('nothing is found where there is nothing', () => {
  test('in a scenario compared with itself', async () => {
    const plan = planComparison(tug, green, green, { details: true });
    const comparison = await compare(atOnce, plan, { battles: 500 });
    expect(comparison).toMatchObject({ difference: 0, pairs: { battles: 500, gained: 0, lost: 0 } });
    expect(comparisonReport(tug, plan, comparison, 'en').findings.map(({ text }) => text)).toEqual([
      'No difference at all: both sets of battles went exactly the same way.',
    ]);
  });

  test('in a change that stirs the dice but favours nobody', async () => {
    const plan = planComparison(tug, green, withValues(tug, green, { headStart: 30 }));
    const comparison = await compare(atOnce, plan, { battles: 4000 });
    expect(comparison.pairs.gained).toBeGreaterThan(100);
    expect(comparisonReport(tug, plan, comparison, 'en').findings[0]!.text).toMatch(/^No difference found/);
  });

  test('in a sweep of a number that no rule reads', async () => {
    const plan = planSweep(tug, green, [{ name: 'troops.ox.cost', values: [10, 20, 30] }]);
    expect((await sweep(atOnce, plan, { battles: 200 })).matters).toBe(false);
  });
});

describe('what is planted is found', () => {
  test('an imbalance, and the worth of going first', async () => {
    const plan = planFor({ favour: 15, headStart: 20 }, { details: true });
    const { findings } = playtestReport(tug, plan, await playtest(atOnce, plan, { battles: 3000 }), 'en');
    expect(findings.slice(0, 2)).toMatchObject([
      { text: expect.stringMatching(/^millers win (58|59|60|61)%, between/), warning: true },
      { text: expect.stringMatching(/goes first wins more often, by 2\d percentage points/), warning: true },
    ]);
  });

  test('the value that evens the sides', async () => {
    const uneven = withValues(tug, green, { 'scenarios.green.sides.bakers.army.1': 'ox' });
    const plan = planSweep(tug, uneven, [{ name: 'favour', values: [0, 10, 20, 30, 40] }]);
    expect(await sweep(atOnce, plan, { battles: 1500 })).toMatchObject({
      even: { values: [20], within: true },
      matters: true,
    });
  });

  test('a unit that is too dear and one that is too cheap, with their right costs', async () => {
    const { units, costs, duels } = await pricing(
      { 'troops.boy.cost': 20, 'troops.ox.cost': 20 },
      1,
      12_000,
      60,
    );
    expect(units.map(({ id, verdict }) => verdict !== 'fair' && `${id} ${verdict}`)).toEqual([
      'boy overpriced',
      false,
      false,
      false,
      'ox underpriced',
    ]);
    expect(Math.abs(costs.boy! - MIGHTS.boy)).toBeLessThanOrEqual(2);
    expect(Math.abs(costs.ox! - MIGHTS.ox)).toBeLessThanOrEqual(2);
    expect(duels[4]!.against[0]).toMatchObject({ battles: 60, draws: 0 });
    expect(excludes(duels[4]!.against[0]!.interval, chanceOf(MIGHTS.ox, MIGHTS.boy))).toBe(false);
  });
});

test('a precision runs until the interval is that narrow, and little longer', async () => {
  const { battles, sides } = await playtest(atOnce, planFor({}), { battles: 1e6, precision: 0.01 });
  expect(marginOf(sides[0]!.interval)).toBeLessThanOrEqual(0.01);
  // An even match needs 9,600.
  expect(battles).toBeLessThanOrEqual(9800);
});

test('no two battles, bots or neighbouring seeds share their dice', () => {
  const plan = planFor({});
  const openings = new Set<string>();
  for (let seed = 0; seed < 4; seed++) {
    for (let battle = 1; battle <= 2500; battle++) {
      const { dice, players } = streamsFor(tug, { ...plan, seed }, battle);
      for (const random of [dice, ...players.map((player) => player.random)])
        openings.add(`${random.below(2 ** 30)} ${random.below(2 ** 30)}`);
    }
  }
  expect(openings.size).toBe(4 * 2500 * 3);
});
