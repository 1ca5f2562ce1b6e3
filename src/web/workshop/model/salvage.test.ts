import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesFor } from '../own-content.ts';
import { findProject } from '../projects.ts';
import { benchOn, flawsOf, setupFrom } from '../testing/benches.ts';
import { WORDS } from '../words.ts';
import { Bench } from './bench.ts';
import { differences } from './differences.ts';
import { afterChange, NO_HISTORY, travelled } from './history.ts';
import { readBase, type Reading } from './reading.ts';
import { canPlay } from './sound-part.ts';
import { tipForm } from './tips.ts';

const readingOf = (bench: Bench): Reading => bench.work.get().reading;
const plays = (bench: Bench, scenario: string): boolean => canPlay(bench.base, readingOf(bench), scenario);

describe('undo', () => {
  test('outlasts the page, in both directions', async () => {
    const bench = await benchOn('charge');
    const texts = [readingOf(bench).text];
    for (const turns of [7, 12]) {
      bench.edit([{ path: ['settings', 'turns'], value: turns }]);
      texts.push(readingOf(bench).text);
    }
    bench.undo();
    await bench.stored();
    const kept = structuredClone((await findProject(bench.work.get().project.id))!);
    const [back, forth] = [new Bench(bench.base, kept), new Bench(bench.base, kept)];
    back.undo();
    forth.redo();
    expect([readingOf(back).text, readingOf(forth).text]).toEqual([texts[0], texts[2]]);
  });

  test('gives back each text exactly, and redo does too', () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁') }), { minLength: 1 });
    fc.assert(
      fc.property(texts, (all) => {
        const history = all
          .slice(1)
          .reduce((so, text, index) => afterChange(so, all[index]!, text), NO_HISTORY);
        let now = { text: all.at(-1)!, history };
        for (const text of all.toReversed().slice(1))
          expect((now = travelled(now.history, 'past', now.text)!).text).toBe(text);
        for (const text of all.slice(1))
          expect((now = travelled(now.history, 'future', now.text)!).text).toBe(text);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('a project with a problem', () => {
  test('plays the scenarios that it does not touch, with the rest of its changes', async () => {
    const bench = await benchOn('charge');
    bench.edit([
      { path: ['troops', 'werewolves', 'morale'], value: 'lots' },
      { path: ['troops', 'levy', 'morale'], value: 9 },
    ]);
    expect([plays(bench, 'wood-corner'), plays(bench, 'mirror')]).toEqual([false, true]);
    await bench.stored();
    const [file] = await filesFor([bench.work.get().project.id]);
    const text = new TextDecoder().decode(file!.bytes);
    expect((await setupFrom(text, 'mirror')).pack).toMatchObject({ troops: { levy: { morale: 9 } } });
    await expect(setupFrom(text, 'wood-corner')).rejects.toThrow('wood-corner');
    expect(readingOf(bench).text).toContain('lots');
  });

  test('follows it from an ability to the troops that have it, and on to their scenarios', async () => {
    const bench = await benchOn('charge', 'abilities: { swift: { effects: [{ at: nowhere, add: 1 }] } }');
    expect([plays(bench, 'wood-corner'), plays(bench, 'mirror')]).toEqual([false, true]);
  });

  test.each([
    ['a setting', 'settings: { turns: 0 }'],
    ['weather', 'weather: { fog: { roll: 9 } }'],
    [
      'a figure that any summoning may call',
      'figures: { imp: { name: Imp, quality: 9, combat: 1, summoned: true } }',
    ],
  ])('plays nothing if it is in %s, which no scenario names', async (_, yaml) => {
    const bench = await benchOn('warband', yaml);
    expect([flawsOf(bench).length, plays(bench, 'mirror')]).toEqual([1, false]);
  });
});

test('Heroes’ table of losses keeps only the cells that differ, and tells of them', async () => {
  const bench = await benchOn('heroes');
  const { system } = bench.base;
  const cell = () => system.editing!.ruleTables!(readingOf(bench).pack)[0]!.rows[0]!.cells[1]![1]!;
  bench.edit(cell().set(4));
  expect(readingOf(bench).own?.losses).toEqual({ charge: { assault: { winner: 1, loser: 4 } } });
  expect(differences(system, readBase(bench.base), readingOf(bench), WORDS.en)).toMatchObject([
    { details: ['Charge beats Assault: the loser loses: 2 → 4'] },
  ]);
  bench.edit(cell().set(2));
  expect(readingOf(bench).own?.losses).toBeUndefined();
});

test('a tip’s form offers each moment in words, and its blank is a sound tip', async () => {
  const bench = await benchOn('warband');
  const form = tipForm(bench.base, []);
  expect(form.fields[1]).toMatchObject({
    choices: {
      choose: { en: 'On being asked “Pick a figure to activate, or end your turn.”' },
      turnover: {},
    },
  });
  expect(JSON.stringify(form.fields[1])).not.toMatch(/\{\w+[,}]/);
  bench.edit([{ path: ['scenarios', 'mirror', 'tips'], value: [form.blank(bench.base.pack)] }]);
  expect([flawsOf(bench), readingOf(bench).pack.scenarios.mirror!.tips.length]).toEqual([[], 1]);
});
