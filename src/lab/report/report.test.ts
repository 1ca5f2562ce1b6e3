import { describe, expect, test } from 'vitest';
import { readYaml } from '../../content/source.ts';
import { openCatalogue } from '../../node/plugins.ts';
import { BatchPlayer } from '../batch.ts';
import { withChanges, withValues } from '../changes.ts';
import { runJob, type Job } from '../job.ts';
import { planPlaytest } from '../plan.ts';
import { playtest } from '../playtest.ts';
import { planPricing } from '../price.ts';
import { planJob } from '../request.ts';
import { sightings } from '../search.ts';
import { thisThread } from '../series.ts';
import { planSweep } from '../sweep.ts';
import { planComparison } from '../compare.ts';
import { atOnce, green, tug } from '../testing/tug.ts';
import { playtestFindings } from './findings.ts';
import { Lexicon } from './lexicon.ts';
import type { Battles } from './model.ts';
import { reportAsHtml } from './page.ts';
import { playtestReport } from './playtest.ts';
import { spreadOf } from './spread.ts';

const catalogue = await openCatalogue();
const BROKEN = /NaN|undefined|Infinity|\[object/;

describe.each(catalogue.systemIds())('%s', (id) => {
  test('every study is set up, and names only measures that its system has', async () => {
    const { measures } = await catalogue.system(id);
    for (const [study, { reads }] of Object.entries(measures.studies ?? {})) {
      const { system, job } = await planJob(catalogue, { tool: 'study', system: id, study });
      if (job.tool !== 'study') throw new Error(job.tool);
      const words = { ...system.messages, ...measures.messages };
      const own = reads.filter((read) => !['wins', 'draws', 'turns', 'lead'].includes(read));
      expect(own.filter((read) => !words[`measure.${read}`])).toEqual([]);
      expect(job.plan.plans.length).toBeGreaterThan(0);
    }
  });
});

test('following a battle for a report changes nothing in it, and every figure is named', async () => {
  const { system, setup } = await catalogue.loadSetup({ scenario: 'attrition/ford' });
  const [bare, full] = [false, true].map((details) => planPlaytest(system, setup, { details }));
  const runner = thisThread(system);
  const results = await playtest(runner, full!, { battles: 6 });
  expect(results).toMatchObject(await playtest(runner, bare!, { battles: 6 }));

  const { units, map } = results.details!;
  const fallen = units.reduce((sum, { fell }) => sum + fell.battles, 0);
  expect(fallen / 6).toBeCloseTo(results.measures.find(({ name }) => name === 'unitsLost')!.mean);
  expect(map.marks.reduce((sum, { what, count }) => sum + (what === 'falls' ? count : 0), 0)).toBe(fallen);

  const report = playtestReport(system, full!, results, 'fr');
  expect(report.sections.map((section) => section.id)).toEqual(
    expect.arrayContaining([
      'results',
      'length',
      'lead',
      'endings',
      'units',
      'map',
      'measures',
      'abilities',
      'notable',
    ]),
  );
  expect(JSON.stringify(report.sections.map(({ blocks }) => blocks))).not.toMatch(/"text":"[a-z]+[.A-Z]/);
});

test('a page without a table is whole, loads nothing, and keeps users’ text as text', async () => {
  const loaded = await catalogue.loadSetup({ scenario: 'heroes/siege' });
  const { system } = loaded;
  const setup = withValues(system, loaded.setup, { 'scenarios.siege.sides.1.name': '<script>Élan</script>' });
  const plan = planPlaytest(system, setup, { details: true });
  const results = await playtest(thisThread(system), plan, { battles: 3 });
  const page = reportAsHtml(system, playtestReport(system, plan, results, 'en'));
  expect(page).toContain('&lt;script&gt;Élan');
  expect(page).toContain('A typical battle');
  expect(page).not.toMatch(/<script|src=|href="[^#]/);
  expect(page).not.toMatch(BROKEN);
});

describe('every kind of report reads well however soon it is stopped', () => {
  const unfair = withValues(tug, green, { 'troops.boy.cost': 30 });
  const favour = { name: 'favour', values: [0, 20] };
  const priced = { pack: unfair.pack, reference: 'tug' };
  const pricing: Job = { tool: 'price', plan: planPricing(tug, unfair), priced, duels: 2 };
  const jobs: Job[] = [
    { tool: 'compare', plan: planComparison(tug, green, withValues(tug, green, { favour: 20 })) },
    { tool: 'playtest', plan: planPlaytest(tug, green, { bots: ['captain', 'random'], swap: true }) },
    { tool: 'sweep', plan: planSweep(tug, green, [favour]) },
    { tool: 'sweep', plan: planSweep(tug, green, [favour, { name: 'headStart', values: [0, 5] }]) },
    pricing,
  ];

  test.each(jobs)('$tool', async (job) => {
    for (const options of [{ battles: 9, signal: AbortSignal.abort() }, { battles: 1 }, { battles: 3000 }]) {
      const harvest = await runJob(tug, atOnce, job, options);
      for (const language of ['en', 'fr'] as const) {
        const report = harvest.report(language);
        expect(report.findings.length).toBeGreaterThan(0);
        expect(reportAsHtml(tug, report) + harvest.csv()).not.toMatch(BROKEN);
      }
    }
  });

  test('and names battles to watch that show what it says of them', async () => {
    const watched = async (job: Job): Promise<Battles['battles']> => {
      const { sections } = (await runJob(tug, atOnce, job, { battles: 1500 })).report('en');
      return sections.flatMap(({ blocks }) =>
        blocks.flatMap((one) => (one.kind === 'battles' ? one.battles : [])),
      );
    };
    const plan = planSweep(tug, green, [{ name: 'favour', values: [0, 10, 20] }], { details: true });
    expect((await watched({ tool: 'sweep', plan })).map(({ variant }) => variant)).toEqual([0, 2]);

    const { wares, pitched } = planPricing(tug, unfair);
    const boy = wares.findIndex(({ id }) => id === 'boy');
    const [{ battle, name }] = (await watched(pricing)) as [Battles['battles'][number]];
    expect(name).toBe(`A battle with: ${wares[boy]!.name.en}`);
    const batch = { plan: pitched, first: battle, count: 1 };
    expect(sightings(tug, new BatchPlayer(tug), batch, `ware|${boy}`)).toHaveLength(1);
  });

  test('and new costs are a house rule that the pack accepts', async () => {
    const { houseRule, results } = await runJob(tug, atOnce, pricing, { battles: 4000 });
    const { troops, extends: base } = readYaml('costs.yaml', new TextEncoder().encode(houseRule)).data;
    expect(base).toBe('tug');
    expect(withChanges(tug, unfair, { troops }).pack).toMatchObject({
      troops: { boy: { cost: (results as { costs: { boy: number } }).costs.boy, might: 10 } },
    });
  });
});

test('the battles behind a number are those that were counted', async () => {
  const plan = planPlaytest(tug, green, { details: true });
  const { sides, turns } = await playtest(atOnce, plan, { battles: 60 });
  const behind = (tag: string): number =>
    sightings(tug, new BatchPlayer(tug), { plan, first: 1, count: 60 }, tag).length;
  expect([behind('side|1'), behind('turns|1')]).toEqual([sides[1]!.wins, turns.lengths[0]!.battles]);
});

test.each([
  [{ value: 0.61, interval: [0.59, 0.63] }, 'rate', '61% (59 to 63)'],
  [{ value: 0.998, interval: [0.98, 0.9996] }, 'rate', '99.8% (98.0 to 100.0)'],
  [{ value: 0.08, interval: [0.003, 0.156] }, 'points', '+8.0 (+0.3 to +15.6)'],
  [{ value: 4.213 }, 'number', '4.2'],
  [{ value: 0, interval: [0, 0] }, 'number', '0.0'],
] as const)('a figure has only the decimals that it earns: %j', ({ value, ...rest }, scale, text) => {
  const interval = 'interval' in rest ? ([...rest.interval] as [number, number]) : undefined;
  expect(new Lexicon(tug, green, 'en').estimate({ value, interval }, scale)).toBe(text);
});

test('a figure that never varied is given once', () => {
  const entries = ['a', 'b'].map((name) => ({ name, estimate: { value: 0 } }));
  expect(spreadOf(new Lexicon(tug, green, 'en'), 'Routs', 'number', entries).text).toBe(
    'Routs: 0.0 throughout.',
  );
});

test('a side is not written off after a few defeats', async () => {
  const { system, setup } = await catalogue.loadSetup({ scenario: 'attrition/mirror' });
  const plan = planPlaytest(system, setup);
  const played = await playtest(thisThread(system), plan, { battles: 1 });
  const adviceAfter = (battles: number) => {
    const sides = played.sides.map((side, seat) => ({ ...side, wins: seat === 0 ? battles : 0 }));
    return playtestFindings(new Lexicon(system, setup, 'en'), plan, { ...played, battles, sides })[0]!.advice;
  };
  expect(adviceAfter(4)).not.toContain('hardly stand a chance');
  expect(adviceAfter(100)).toContain('hardly stand a chance');
});
