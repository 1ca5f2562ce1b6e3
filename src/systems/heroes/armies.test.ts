import { describe, expect, test } from 'vitest';
import { stage } from './testing/stage.ts';

const totals = (table) =>
  table
    .events('artOfWar')
    .slice(-2)
    .map(({ total }) => total);

describe('H1: orders', () => {
  test('both generals roll Art of War, and the higher total is in victory', () => {
    const table = stage({ allies: { artOfWar: 5 }, enemy: { artOfWar: 1 } });
    table.enter({ type: 'orders', commands: ['assault', 'hold'] }, 8, 9);
    expect(totals(table)).toEqual([13, 10]);
    expect(table.state.clash).toEqual({ orders: ['assault', 'hold'], outcome: 'victory' });
  });

  test('an order that the game master leaves out is asked of that general, who does not see the other', () => {
    const table = stage();
    const before = table.battle.view('enemy');
    table.enter({ type: 'orders', commands: ['charge', null] });
    expect(table.battle.questions).toMatchObject([{ side: 'enemy', key: 'command' }]);
    expect(table.battle.view('enemy')).toEqual(before);
    expect(JSON.stringify(table.battle.log('enemy'))).not.toContain('charge');
  });

  test('each turn beyond four without rest costs 2 more, except to a tireless army', () => {
    const table = stage({ enemy: { tireless: true } });
    const rolls = Array.from({ length: 6 }, () => totals(table.turn('standoff', ['withdraw', 'withdraw'])));
    expect(rolls.slice(3)).toEqual([
      [10, 10],
      [8, 10],
      [6, 10],
    ]);
    table.clash('standoff').enter({ type: 'individual', pause: true }, 10, 10);
    expect(table.events('cover').map(({ total }) => total)).toEqual([8, 4]);
  });
});

describe('H2: losses', () => {
  const ORDERS = ['charge', 'assault', 'hold', 'withdraw', 'flee'];
  test.each([
    ['charge', '2/3 1/2 2/1 0/1 0/2'],
    ['assault', '1/1 1/1 0/1 0/1 0/1'],
    ['hold', '0/2 0/1 0/1 0/0 0/0'],
    ['withdraw', '1/1 0/0 0/0 0/0 0/0'],
    ['flee', '1/0 0/0 0/0 0/0 0/0'],
  ])('a winning %s costs %s, whichever army gives it', (winner, row) => {
    const lost = (table) => table.sizes().map((size) => 8 - size);
    expect(ORDERS.map((loser) => lost(stage().turn('victory', [winner, loser])).join('/')).join(' ')).toBe(
      row,
    );
    expect(
      ORDERS.map((loser) =>
        lost(stage().turn('defeat', [loser, winner]))
          .reverse()
          .join('/'),
      ).join(' '),
    ).toBe(row);
  });

  test('a stand-off costs nothing', () => {
    expect(stage().turn('standoff', ['charge', 'charge']).sizes()).toEqual([8, 8]);
  });

  test('a pack may change the table', () => {
    expect(
      stage({ losses: { hold: { hold: { winner: 1, loser: 4 } } } })
        .turn('victory')
        .sizes(),
    ).toEqual([7, 4]);
  });
});

describe('H3: tests, defeat and sieges', () => {
  test.each([
    [12, 'standoff'],
    [13, 'victory'],
    [8, 'standoff'],
    [7, 'defeat'],
  ])('%i against 10 is a %s', (ours, outcome) => {
    expect(stage().enter({ type: 'orders', commands: ['hold', 'hold'] }, ours, 10).state.clash.outcome).toBe(
      outcome,
    );
  });

  test('a test passes at the difficulty or over', () => {
    const table = stage().clash('standoff').enter({ type: 'individual', pause: true }, 11, 14);
    expect(table.events('cover').map(({ passed }) => passed)).toEqual([true, false]);
  });

  test('in roll and keep, the skill adds dice, and tens roll again', () => {
    const settings = { testDice: 2, testSides: 10, skillAdds: 'dice', explosions: 2 };
    const table = stage({ settings, allies: { artOfWar: 2 } });
    // Three tens become 13, 29 and 15, and the best two are kept.
    table.enter({ type: 'orders', commands: ['hold', 'hold'] }, 10, 4, 10, 10, 3, 10, 5, 9, 6, 2);
    expect(totals(table)).toEqual([44, 8]);
  });

  test('two steps at once cost a step of morale, and one does not', () => {
    const { armies } = stage().turn('victory', ['charge', 'assault']).state;
    expect(armies.map(({ morale }) => morale)).toEqual([4, 3]);
  });

  test.each([
    ['destroyed', { size: 1 }, 'victory', ['hold', 'hold']],
    ['broken', { morale: 'shaken' }, 'victory', ['hold', 'charge']],
    ['fled', {}, 'standoff', ['hold', 'flee']],
    ['fled', {}, 'defeat', ['hold', 'flee']],
  ])('an army is beaten when %s', (reason, enemy, outcome, commands) => {
    expect(stage({ enemy }).turn(outcome, commands).battle.result).toMatchObject({
      winner: 'allies',
      reason,
    });
  });

  test('an army that flees in defeat does not get away', () => {
    expect(stage().turn('victory', ['assault', 'flee']).battle.result).toBeNull();
  });

  test('two armies beaten at once draw, and the last turn favours the one that has kept more', () => {
    const small = { size: 1 };
    expect(
      stage({ allies: small, enemy: small }).turn('victory', ['assault', 'assault']).battle.result.winner,
    ).toBeNull();
    const table = stage({ settings: { lastTurn: 1 }, enemy: { size: 12 } }).turn('victory', [
      'assault',
      'assault',
    ]);
    expect(table.battle.result).toMatchObject({ winner: 'enemy', reason: 'outlasted' });
  });

  test('a rest clears tiredness only if both take it, and lets everyone heal', () => {
    const table = stage({ settings: { freshTurns: 1 } }).turn('standoff');
    expect(totals(table.turn('standoff', ['rest', 'hold']))).toEqual([8, 8]);
    table.enter({ type: 'hero', hero: 0, set: { health: 5 } });
    table.enter({ type: 'orders', commands: ['rest', 'rest'] }).enter({ type: 'individual' }, 3, 4);
    expect(table.healths()).toEqual([12, 20]);
    expect(totals(table.skipTo('orders').turn('standoff'))).toEqual([10, 10]);
  });

  test('walls add to Art of War until two victorious attacks breach them', () => {
    const table = stage({ allies: { walls: 3 }, settings: { freshTurns: 9 } });
    const attacks = ['hold', 'assault', 'charge', 'assault'];
    expect(attacks.map((attack) => totals(table.turn('defeat', ['hold', attack]))[0])).toEqual([8, 8, 8, 5]);
  });

  test('supplies run down each day, and a day without them costs size and morale', () => {
    const table = stage({ allies: { supplies: 1 }, settings: { turnsADay: 2 } });
    table.turn('standoff').turn('standoff').turn('standoff');
    expect(table.state.armies[0]).toMatchObject({ supplies: 0, size: 8, morale: 4 });
    expect(table.turn('standoff').state.armies).toMatchObject([
      { size: 7, morale: 3 },
      { size: 8, morale: 4 },
    ]);
  });

  test('one who is down is carried to the rear by a friend, who gives up their opportunity', () => {
    const party = [
      { name: 'Ada', sense: 0, health: 3 },
      { name: 'Bran', sense: 9 },
      { name: 'Cy', sense: 0 },
    ];
    const table = stage({ party }).clash('standoff').enter({ type: 'individual' }, 1, 20, 20, 6);
    expect(table.told()).toContain('Ada is down.');
    expect(table.try({ type: 'heroic', carriers: { 2: 1 } })).toMatchObject({ reason: 'cannotCarry' });
    table.enter({ type: 'heroic', carriers: { 0: 1 } }, 20);
    expect(table.state.party.map(({ place }) => place)).toEqual(['rear', 'melee', 'melee']);
    expect(table.try({ type: 'offer', opportunity: 'giant', friends: [1] })).toMatchObject({
      reason: 'cannotJoin',
    });
    expect(table.enter({ type: 'offer', opportunity: 'giant' }).state.exploit).toMatchObject({
      leader: 2,
      friends: [],
    });
  });
});
