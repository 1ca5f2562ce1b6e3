import type { PlaytestResults } from 'sandtable';
import { expect, test } from 'vitest';
import { beatsBrute, beatsRandom, even, everyAbilityUsed, faultless, worthPlaying } from './clauses.ts';
import { growsWithJob, isRefused, works } from './limits/judge.ts';

function outOf100(first: number, second: number, more: object = {}): PlaytestResults {
  const wins = [{ wins: first }, { wins: second }];
  const measures = [{ name: 'unitsLost', battles: 90 }];
  const draws = 100 - first - second;
  return {
    battles: 100,
    draws,
    faults: 0,
    firstFaults: [],
    sides: wins,
    bots: wins,
    measures,
    ...more,
  } as never;
}

test('a scenario is judged at the very edge of each clause', () => {
  const met = (results: PlaytestResults) => worthPlaying(results).map((verdict) => verdict.met);
  expect(met(outOf100(30, 56))).toEqual([true, true, true]);
  expect(met(outOf100(30, 55))).toEqual([false, true, true]);
  expect(met(outOf100(71, 29))).toEqual([true, false, true]);
  expect(met(outOf100(50, 50, { measures: [{ name: 'unitsLost', battles: 89 }] }))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a mirror and its captain are judged at the very edge of each clause', () => {
  expect([even(outOf100(47, 52)).met, even(outOf100(47, 53)).met]).toEqual([true, false]);
  expect([beatsRandom(outOf100(90, 10)).met, beatsRandom(outOf100(89, 0)).met]).toEqual([true, false]);
  expect([beatsBrute(outOf100(13, 7)).met, beatsBrute(outOf100(64, 36)).met]).toEqual([true, false]);
});

test('a fault and an idle ability are named', () => {
  const faulty = outOf100(50, 49, { faults: 1, firstFaults: [{ battle: 7, cause: 'Oops.' }] });
  expect(faultless(faulty)).toMatchObject({ met: false, found: '1; battle 7: Oops.' });
  const idle = outOf100(50, 50, { abilities: [{ id: 'zeal', battles: 0 }] });
  expect(everyAbilityUsed(idle)).toMatchObject({ met: false, found: 'never: zeal' });
});

test('a limit is missed by a quadratic cost, a slow refusal, a vague one and a death', () => {
  const cost = (seconds: number, more: object = {}) => ({
    seconds,
    megabytes: 10,
    peakMegabytes: 200,
    ...more,
  });
  const growing = [cost(4), cost(16), cost(4, { megabytes: 160 }), 'it died'];
  expect(growing.map((large) => growsWithJob(cost(1), large).met)).toEqual([true, false, false, false]);
  const refusing = [
    cost(1, { refusal: '10 MB' }),
    cost(1.1, { refusal: '10 MB' }),
    cost(0, { refusal: 'No.' }),
    cost(0),
  ];
  expect(refusing.map((over) => isRefused('it', /10 MB/, over).met)).toEqual([true, false, false, false]);
  const working = [cost(1), cost(1, { refusal: 'No.' }), cost(1, { peakMegabytes: 1025 })];
  expect(working.map((under) => works(1, under).met)).toEqual([true, false, false]);
});
