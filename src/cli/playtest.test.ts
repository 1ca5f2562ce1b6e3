import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FAULTY, Workplace, YARDSTICK } from './testing/command.ts';

const MIRROR = ['playtest', 'yardstick/mirror', ...YARDSTICK];

test('a playtest gives the same bytes on one thread and on three', async () => {
  const place = new Workplace();
  const args = ['playtest', 'attrition/mirror', '--battles', '30', '--abilities', '--json', '--threads'];
  const [one, three] = [await place.run(...args, '1'), await place.run(...args, '3')];
  expect(one.code).toBe(0);
  expect(three.out).toBe(one.out);
  const { battles, draws, faults, sides, abilities } = JSON.parse(one.out);
  expect([battles, faults, sides[0].wins + sides[1].wins + draws]).toEqual([30, 0, 30]);
  expect(abilities.some((ability: { battles: number }) => ability.battles > 0)).toBe(true);
});

test('house rules and settings reach the battles, and results read in French', async () => {
  const place = new Workplace({ 'short.yaml': 'extends: yardstick\nsettings: { turns: 2, stride: 1 }\n' });
  const args = ['--battles', '10', '--house', 'short.yaml', '--set', 'turns=3', '--lang', 'fr'];
  const { out } = await place.run(...MIRROR, ...args);
  expect(out).toContain('Une bataille dure 3,0 tours');
  expect(out).toMatch(/Nuls +10 +100,0/);
});

test('saved battles replay to the results that were counted', async () => {
  const place = new Workplace();
  const args = [
    '--battles',
    '3',
    '--bots',
    'random',
    '--save-battles',
    'saves',
    '--csv',
    'a/b.csv',
    '--json',
  ];
  const { sides } = JSON.parse((await place.run(...MIRROR, ...args)).out);
  const replays = [];
  for (const name of readdirSync(place.path('saves'))) {
    replays.push(JSON.parse((await place.run('replay', `saves/${name}`, '--json', ...YARDSTICK)).out));
  }
  expect(replays.map(({ fits }) => fits)).toEqual([true, true, true]);
  expect(replays.filter(({ result }) => result.winner === 'west')).toHaveLength(sides[0].wins);
  expect(readFileSync(place.path('a/b.csv'), 'utf8')).toContain(`side,west,${sides[0].wins},`);
});

describe('a faulty battle is counted, and written as a save that opens', () => {
  test.each([
    ['that throws', 1, 'The table fell over.'],
    ['that never ends', 2, 'had not ended'],
    ['that is stuck in a loop', 3, 'stuck in a loop'],
  ])('one %s', async (_, fault, cause) => {
    const place = new Workplace();
    const patience = fault === 3 ? ['--patience', '1'] : [];
    const args = ['--battles', '1', '--set', `range=${fault}`, ...patience, '--json', ...FAULTY];
    const { code, out, errors } = await place.run('playtest', 'yardstick/mirror', ...args);
    expect([code, JSON.parse(out).faults]).toEqual([1, 1]);
    expect(errors).toContain(cause);
    const replay = await place.run('replay', /Saved as (.*)/.exec(errors)![1]!, '--json', ...FAULTY);
    expect(replay.code).toBe(1);
    expect(JSON.parse(replay.out)).toMatchObject({
      fits: true,
      turn: 1,
      result: null,
      fault: expect.stringContaining(cause),
    });
  });
});

test('only the first few faults are written', async () => {
  const place = new Workplace();
  const args = ['--battles', '20', '--set', 'range=1', ...FAULTY];
  const { errors } = await place.run('playtest', 'yardstick/mirror', ...args);
  expect(readdirSync(place.path('sandtable-faults'))).toHaveLength(5);
  expect(errors).toContain('15 more battles are faulty.');
});

test.skipIf(process.platform === 'win32')('Ctrl-C prints the results so far', async () => {
  const args = ['--battles', '100000000', '--threads', '1', '--set', 'range=4', '--json', ...FAULTY];
  const { code, out, errors } = await new Workplace().run('playtest', 'yardstick/mirror', ...args);
  const { battles, sides, draws } = JSON.parse(out);
  expect([code, sides[0].wins + sides[1].wins + draws]).toEqual([1, battles]);
  expect(battles).toBeGreaterThan(0);
  expect(errors).toContain('of 100,000,000 battles');
});
