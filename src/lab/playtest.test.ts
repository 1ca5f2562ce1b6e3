import { expect, test } from 'vitest';
import { openCatalogue } from '../node/plugins.ts';
import { BatchPlayer } from './batch.ts';
import { resultsAsCsv } from './csv.ts';
import { planPlaytest } from './plan.ts';
import { playtest } from './playtest.ts';
import { recordBattle } from './record.ts';
import { thisThread } from './series.ts';
import { addBattle, addTotals, noTotals } from './totals.ts';

const { system, setup } = await (await openCatalogue()).loadSetup({ scenario: 'attrition/mirror' });
const plan = planPlaytest(system, setup, { bots: ['captain', 'random'], swap: true, details: true });

test('totals do not depend on how the battles are cut into batches', () => {
  const totals = noTotals();
  addTotals(totals, new BatchPlayer(system).play({ plan, first: 1, count: 3 }).totals);
  addTotals(totals, new BatchPlayer(system).play({ plan, first: 4, count: 5 }).totals);
  expect(totals).toEqual(new BatchPlayer(system).play({ plan, first: 1, count: 8 }).totals);
});

test('with a swap, a strong bot’s wins are shared between the sides', async () => {
  const { bots, sides } = await playtest(thisThread(system), plan, { battles: 20 });
  expect(bots[0]!.wins).toBeGreaterThan(15);
  expect(Math.min(...sides.map(({ wins }) => wins))).toBeGreaterThan(5);
});

test('a playtest that is stopped has the results of a shorter one', async () => {
  const stop = new AbortController();
  const onProgress = ({ battles }: { battles: number }) => battles >= 5 && stop.abort();
  const cut = await playtest(thisThread(system), plan, { battles: 1e6, signal: stop.signal, onProgress });
  expect(cut).toEqual(await playtest(thisThread(system), plan, { battles: cut.battles }));
});

test('a recorded battle is the one that was counted, with drawn armies too', () => {
  const drawn = { ...plan, drawArmies: true };
  const save = recordBattle(system, drawn, 2);
  const counted = system.measures.count(system.rules.prepare(save.setup), save.current.position.state);
  expect(counted).toEqual(
    new BatchPlayer(system).play({ plan: drawn, first: 2, count: 1 }).totals.measureSums,
  );
  expect(save.setup).not.toEqual(setup);
});

test('an ability may have the name of a built-in', () => {
  const totals = noTotals();
  addBattle(totals, {
    battle: 1,
    winner: null,
    reason: '',
    turns: 1,
    decisions: 1,
    measures: {},
    abilities: ['constructor'],
  });
  expect(Object.entries(totals.abilities)).toEqual([['constructor', 1]]);
});

test('a name that looks like a formula stays text in a spreadsheet', async () => {
  const results = await playtest(thisThread(system), plan, { battles: 1 });
  expect(resultsAsCsv({ ...results, endings: [{ reason: '=1+1', battles: 1, interval: [0, 1] }] })).toContain(
    `ending,"'=1+1",1`,
  );
});
