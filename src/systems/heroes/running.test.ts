import { describe, expect, it } from 'vitest';
import { keptFaces } from './presentation/arithmetic.ts';
import { stage } from './testing/stage.ts';
import { clockText, millisecondsOn, startedOrPaused, UNSTARTED } from './ui/board/timer.ts';
import { numberIn } from './ui/fields/typed.ts';
import { UNWRITTEN } from './ui/fields/written.ts';
import { entryFrom, UNJOTTED } from './ui/run/jotting.ts';

function entry({ battle, phase, state }, jotted = {}) {
  const finder = battle.questions[0].about?.leader;
  return entryFrom({ content: battle.content, view: state, phase, finder }, { ...UNJOTTED, ...jotted });
}

describe('what is jotted down becomes an entry', () => {
  it('calls out only the dice that were typed, and then waits for the damage too', () => {
    const table = stage().clash('defeat');
    expect(entry(table)).toMatchObject({ called: {}, pause: false });
    table.enter(entry(table, { typed: { 0: ' 12 ', 1: '' } }), 3);
    expect(table.events('cover').map(({ rolled, called }) => [rolled, called])).toEqual([
      [12, true],
      [3, false],
    ]);
    expect(table.phase).toBe('damage');
  });

  it('drops a die and an order that an override has since ruled out', () => {
    const table = stage().enter({ type: 'army', army: 1, set: { denied: true } });
    expect(entry(table, { commands: { 0: 'charge', 1: 'charge' } }).commands).toEqual(['charge', null]);
    table.clash('standoff').enter({ type: 'hero', hero: 1, set: { health: 0 } });
    expect(entry(table, { typed: { 0: '12', 1: '7' } }).called).toEqual({ 0: 12 });
  });

  it('hands the lead to a friend if the finder has gone down', () => {
    const table = stage().clash('standoff').skipTo('heroic');
    table.enter({ type: 'heroic', called: { 0: 20, 1: 1 } });
    expect(entry(table)).toEqual({ type: 'offer', opportunity: 'cut-supplies', leader: 0, friends: [1] });
    table.enter({ type: 'hero', hero: 0, set: { health: 0 } });
    expect(entry(table)).toMatchObject({ leader: 1, friends: [] });
  });

  it('offers an opportunity that has only a name and an objective', () => {
    const table = stage().clash('standoff').enter({ type: 'grant', hero: 1 });
    const written = { ...UNWRITTEN, name: { en: 'Bell', fr: 'Bell' }, objective: { en: 'Ring', fr: 'Ring' } };
    table.enter(entry(table, { writing: true, written, absent: [0] }));
    expect(table.told().at(-1)).toBe('Bran leads “Bell”, alone.');
  });
});

it('reads whole numbers as people type them, and nothing else', () => {
  expect(['7', ' +3 ', '−2', '-0', ''].map(numberIn)).toEqual([7, 3, -2, 0, undefined]);
  expect(['2.5', '1e3', '0x10', '1 2', 'six', '-'].map(numberIn)).toEqual(Array(6).fill(NaN));
});

it('marks as kept the exploding dice that make up the total', () => {
  const table = stage({
    settings: { testDice: 2, testSides: 10, skillAdds: 'dice', explosions: 2 },
    party: [{ name: 'Ada', sense: 2 }],
  });
  const faces = [10, 3, 10, 10, 4, 10, 6, 9];
  table.clash('standoff').enter({ type: 'individual', pause: true }, ...faces);
  const kept = keptFaces(table.battle.content.settings, faces);
  expect(kept).toEqual([true, false, true, false, false, true, true, true]);
  expect(faces.reduce((total, face, die) => total + (kept[die] ? face : 0), 0)).toBe(
    table.events('cover')[0].rolled,
  );
});

it('times an opportunity by the clock, but not through a pause', () => {
  const paused = startedOrPaused(startedOrPaused(UNSTARTED, 1000), 61_000);
  expect(millisecondsOn(paused, 500_000)).toBe(60_000);
  expect(millisecondsOn(startedOrPaused(paused, 500_000), 505_000)).toBe(65_000);
  expect([1200, 59, 0, -7].map(clockText)).toEqual(['20:00', '0:59', '0:00', '+0:07']);
});
