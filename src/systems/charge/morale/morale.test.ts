import { describe, expect, test } from 'vitest';
import { defaultSettings } from '../../../content/settings.ts';
import { colourOf, thresholdsOf } from '../dice.ts';
import { settings } from '../settings/index.ts';
import { melee, reserves } from '../testing/stage.ts';

/** The attacker destroys the defender. */
function slaughter({ defender = {}, ...rest } = {}) {
  return melee({ defender: { state: { fatigue: 3 }, ...defender }, ...rest })
    .act('attack', 'defender')
    .fail(1);
}
const inTheRear = (index, entry, fatigue = 0) => ({
  at: [40 + 10 * index, 3],
  division: 8,
  state: { fatigue },
  ...entry,
});

describe('pool', () => {
  test.each([
    [{ value: 4 }, 2],
    [{ value: 3 }, 3],
    [{ value: 2, attributes: ['guard'] }, 6],
  ])('C19: losing %j moves %i blues to the pool, and adds a red', (defender, dice) => {
    const { board } = slaughter({ defender });
    expect([board.armies[1].pool, board.command.bags[1]]).toEqual([dice, { blue: 7 - dice, red: 4 }]);
  });

  test('C19: when the bag runs out they come from the discard, and only as many as exist', () => {
    const { board } = slaughter({ defender: { value: 2 }, settings: { poolBase: 12 } });
    expect([board.armies[1].pool, board.command.bags[1].blue, board.command.discards[1].blue]).toEqual([
      8, 0, 0,
    ]);
  });

  /** Eight units: the defender, a general, and one of each value, fresh and fatigued. */
  const army = {
    north1: { at: [5, 3], division: 8, general: true, value: 2 },
    north2: inTheRear(0, { value: 2 }),
    tired2: inTheRear(1, { value: 2 }, 1),
    north3: inTheRear(2, { value: 3 }),
    tired3: inTheRear(3, { value: 3 }, 1),
    fresh4: inTheRear(4, { value: 4 }),
    tired4: inTheRear(5, { value: 4 }, 1),
  };
  const tested = (failures, north = army) =>
    slaughter({ north, settings: { poolBase: 12, breakPercent: 100 } })
      .answer(null)
      .fail(failures);

  test.each([
    [2, []],
    [3, ['tired4']],
    [4, ['tired4']],
    [5, ['tired3', 'fresh4', 'tired4']],
    [7, ['north3', 'tired2', 'tired3', 'fresh4', 'tired4']],
    [8, ['north3', 'tired2', 'tired3', 'fresh4', 'tired4']],
    [9, Object.keys(army)],
  ])('C20: with eight units, %i failures rout %j', (failures, routed) => {
    expect(tested(failures).those('routs').sort()).toEqual([...routed].sort());
  });

  test('C20: the test waits for the end of the phase; routers feed the pool, but add no red and no test', () => {
    expect(slaughter().question).toMatchObject({ key: 'draw', side: 'south' });
    const game = tested(3);
    expect([game.board.armies[1].pool, game.board.command.bags[1].red, game.question.key]).toEqual([
      16,
      4,
      'draw',
    ]);
  });

  test('C17: a fallen neighbour or a lost general counts as fatigue in a test', () => {
    expect(tested(3, { ...army, fresh4: { at: [68.5, 37], value: 4 } }).those('routs')).toContain('fresh4');
    expect(tested(3, { ...army, north1: { ...army.north1, general: false } }).those('routs')).toContain(
      'fresh4',
    );
  });
});

describe('colours', () => {
  test('C21: a total of 73 turns green at 15, blue at 30, black at 44 and red at 59', () => {
    const usual = defaultSettings(settings);
    expect(thresholdsOf(usual, 73)).toEqual([0, 15, 30, 44, 59]);
    expect([14, 15, 29, 30, 44, 58, 59].map((lost) => colourOf(usual, 73, lost))).toEqual([
      'white',
      'green',
      'green',
      'blue',
      'black',
      'black',
      'red',
    ]);
  });

  test('C22: 12 lost of 73, a guard of 8 falls, and three failures on green dice rout the shaken warriors', () => {
    const gone = ['gone1', 'gone2', 'gone3'];
    const north = {
      ...reserves('north', 3, { morale: 13 }),
      ...Object.fromEntries(gone.map((name, index) => [name, inTheRear(index, { morale: 4 })])),
      shaken1: inTheRear(3, { morale: 4 }, 1),
      shaken2: inTheRear(4, { morale: 4 }, 1),
      steady: inTheRear(5, { morale: 4 }),
      levy: inTheRear(6, { morale: 2 }),
    };
    const prepare = (board, id) => {
      const lost = board.units.filter((unit) => gone.map(id).includes(unit.id));
      board.lost = lost.map(({ slot }) => ({ slot, fate: 'routed', cutOff: false }));
      board.units = board.units.filter((unit) => !lost.includes(unit));
    };
    const game = slaughter({ defender: { morale: 8 }, north, prepare, settings: { morale: 'colours' } });
    expect(game.content.hosts[1].totalMorale).toBe(73);
    game.answer([5, 3, 3, 4, 2, 1, 6, 2]);
    expect(game.events('colourTest')).toMatchObject([{ colour: 'green', lost: 20, dice: 8, failures: 3 }]);
    expect(game.those('routs')).toEqual(['shaken1', 'shaken2', 'levy']);
    expect([game.question.key, game.board.command.bags[1].red]).toEqual(['draw', 4]);
  });
});
