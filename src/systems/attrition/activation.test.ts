import { describe, expect, test } from 'vitest';
import { BOWS, melee, pose, RANK, stage } from './testing/stage.ts';

describe('A9 activation', () => {
  test('every unit activates once a turn, and the side with more finishes alone', () => {
    const game = stage({
      franks: { a: { at: [10, 30] }, b: { at: [20, 30] }, c: { at: [30, 30] } },
      saracens: { far: { at: [24, 5] } },
    }).idle('b', 'far');
    expect(game.question.options).toEqual(['a', 'c']);
    expect(game.refusal('b')).toMatchObject({ reason: 'notOffered', rule: 'A9' });
    expect(game.idle('a', 'c').battle.turn).toBe(2);
  });

  test('the attack may come between the moves, and there is only one', () => {
    const game = stage({
      franks: { bows: { card: BOWS, at: [24, 24] } },
      saracens: { target: { at: [24, 8] } },
    });
    game.act('shoot', 'target', pose(24, 20)).roll(0);
    expect(game.refusal({ legs: [], action: 'shoot', target: 'target' })).toMatchObject({
      reason: 'alreadyAttacked',
      rule: 'A9',
    });
    expect(game.move(pose(24, 24)).question.side).toBe('saracens');
  });

  test('an activation with nothing left ends itself', () => {
    const game = stage({ franks: { foot: { at: [24, 30] } }, saracens: { far: { at: [24, 5] } } });
    expect(game.move(pose(24, 26), pose(24, 22)).question.side).toBe('saracens');
  });
});

describe('A10 momentum', () => {
  // Edge to edge from the first unit: 5″, 6″, 12″ and over 12″.
  const line = (settings, commanders) =>
    stage({
      settings: { momentumFromTurn: 1, ...settings },
      commanders,
      franks: {
        first: { at: [6, 10] },
        near: { card: BOWS, at: [6, 15 + RANK] },
        six: { at: [6 + 1000 / 254 + 6, 10] },
        twelve: { at: [6, 22 + RANK] },
        far: { at: [6, 30] },
      },
      saracens: { rival: { at: [16, 20] }, worn: { at: [40, 5], hand: [11, 12] } },
    });

  test.each([
    ['near', 1],
    ['six', 2],
    ['twelve', 2],
    ['far', 3],
  ])('passing it to the unit called %s costs %i', (unit, least) => {
    expect(line().idle('first').answer(unit).question).toMatchObject({ key: 'offer', least, most: 5 });
  });

  test('with no offer the opponent goes next', () => {
    expect(line().idle('first').answer(null).question).toMatchObject({ key: 'choose', side: 'saracens' });
  });

  test('the named unit pays with cards of its player’s choice, and goes next', () => {
    const game = line().idle('first').answer('six', 2, null, 911, 9);
    expect(game.hand('six')).toEqual([10, 11, 12, 910]);
    expect(game.question).toMatchObject({ key: 'act', piece: 'six' });
  });

  test('bids rise strictly, in turn, and only the winner pays', () => {
    const game = line().idle('first').answer('near', 1);
    expect(game.question).toMatchObject({ key: 'seize', options: ['rival'] });
    game.answer('rival');
    expect(game.refusal(1)).toMatchObject({ reason: 'outOfRange', rule: 'A10' });
    game.answer(2, 3, 4, null, 9, 10, 11, 12);
    expect([game.hand('near').length, game.hand('rival')]).toEqual([6, [910, 911]]);
    expect(game.question).toMatchObject({ key: 'act', piece: 'rival' });
  });

  test('momentumPaidBy: commander takes the cards from the commander’s hand', () => {
    const game = line({ momentumPaidBy: 'commander' }, [[75, 76], []])
      .answer([])
      .idle('first');
    expect(game.question.options).toEqual(['near', 'six', 'twelve']);
    game.answer('near', 1, 76);
    expect([game.hand('near').length, game.battle.state.commanders[0].hand]).toEqual([6, [75]]);
  });

  test('momentumHits adds to the winner’s attack', () => {
    const game = line({ momentumHits: 3 })
      .idle('first')
      .answer('near', 1, null, 9)
      .act('shoot', 'rival')
      .roll(2);
    expect(game.events('absorbs')[0].hits).toBe(5);
  });

  test('there is no auction when the other side has nothing left to activate', () => {
    const game = line()
      .idle('first')
      .answer(null)
      .idle('rival')
      .idle('near')
      .answer(null)
      .idle('worn', 'six');
    expect(game.question).toMatchObject({ key: 'choose', side: 'franks' });
  });

  test('there is no auction when the unit that acted was removed', () => {
    const game = melee({
      settings: { momentumFromTurn: 1 },
      attacker: { hand: [9] },
      defender: { hand: [11, 12] },
      franks: { friend: { at: [40, 30] } },
    }).roll(0, 3);
    expect(game.question).toMatchObject({ key: 'act', piece: 'defender' });
  });
});

describe('A16 reserving an attack', () => {
  const archers = (settings) =>
    stage({
      settings,
      franks: { first: { card: BOWS, at: [20, 20] }, second: { card: BOWS, at: [28, 20] } },
      saracens: { target: { at: [24, 10] }, other: { at: [44, 12] } },
    }).activate('first');
  const reserved = (settings) =>
    archers(settings).act('reserve', null, pose(20, 20)).idle('other').activate('second');

  test('comes after a move, and needs a weapon or contact', () => {
    expect(archers().refusal({ legs: [], action: 'reserve', target: null })).toMatchObject({
      reason: 'reserveBeforeMove',
    });
    const foot = stage({ franks: { foot: { at: [24, 30] } }, saracens: { far: { at: [24, 5] } } });
    expect(foot.refusal({ legs: [pose(24, 28)], action: 'reserve', target: null })).toMatchObject({
      reason: 'nothingToReserve',
    });
  });

  test('hits are pooled before they are absorbed', () => {
    const game = reserved().act('shoot', 'target').answer(['first']).roll(2, 1);
    expect(game.unit('target').counts).toEqual([1, 2, 2]);
    expect(game.unit('first').status).toBe('done');
  });

  test('jointHits adds for each unit that joins', () => {
    const game = reserved({ jointHits: 1 }).act('shoot', 'target').answer(['first']).roll(1, 1);
    expect(game.events('absorbs')[0].hits).toBe(3);
  });

  test('a unit out of range cannot join, and its reserve is lost at the end of the turn', () => {
    const game = reserved().act('shoot', 'other', pose(32, 20)).roll(0).act('finish').idle('target');
    expect(game.events('reserveLost')).toEqual([{ type: 'reserveLost', unit: 'first' }]);
    expect(game.unit('first').status).toBe('ready');
  });

  test('in a joint melee the defender rolls once, and only the activating attacker suffers', () => {
    const game = stage({
      franks: { holder: { at: [21.9, 20] }, striker: { at: [26.1, 20] } },
      saracens: { defender: { at: [24, 20 - RANK], hand: [11, 12, 910, 911] }, other: { at: [44, 4] } },
    });
    game.activate('holder').act('reserve', null, pose(21.9, 20)).idle('other').activate('striker');
    game.act('melee', 'defender').answer(['holder']).roll(1, 1, 3);
    expect([game.unit('holder').counts, game.unit('striker').counts]).toEqual([
      [2, 2, 2],
      [1, 2, 2],
    ]);
  });

  test('a reserved shot does not join a melee', () => {
    const game = stage({
      franks: { bows: { card: BOWS, at: [16, 20] }, foot: { at: [24, 10 + RANK] } },
      saracens: { target: { at: [24, 10] }, other: { at: [44, 12] } },
    });
    game.activate('bows').act('reserve', null, pose(16, 20)).idle('other').act('melee', 'target');
    expect(game.question).toMatchObject({ kind: 'dice', key: 'melee' });
  });
});
