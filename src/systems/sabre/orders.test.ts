import { describe, expect, test } from 'vitest';
import { CENTIMETRE } from '../../field/length.ts';
import { wheel } from '../../field/wheel.ts';
import { poseOf } from '../../field/path.ts';
import { wordsFor } from '../../text/words.ts';
import { messages } from './messages/index.ts';
import { present } from './presentation/index.ts';
import { complaints, DEPUTY, duel, FOOT, MUSKETS, square, stage, to } from './testing/stage.ts';

const lone = (us = {}, rest = {}) => stage({ ...rest, blue: { us: { at: [50, 70], ...us }, ...rest.blue } });

describe('B1 a skirmish', () => {
  test('runs its phases in order, for six turns', () => {
    const game = lone();
    const phases = [game.board.phase, game.begin().board.phase, game.give().give().board.phase];
    expect(phases).toEqual(['initiative', 'orders', 'movement']);
    while (!game.battle.result) game.toCombat();
    expect(game.events('turn').map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  const force = (...units) => {
    const side = (id, list, y) => ({
      id,
      name: id,
      colour: '#000000',
      list: 'polish',
      units: list.map((unit, index) => ({ id: `${id}${index}`, unit, at: [10 + 15 * index, y] })),
    });
    const sides = [side('a', units, 90), side('b', ['plColonel', 'plHussars'], 10)];
    return complaints({ scenarios: { test: { name: 'Test', table: { width: 100, depth: 100 }, sides } } });
  };

  test('an illegal force is refused with its rule', () => {
    expect(force('plColonel', 'plHussars')).toEqual([]);
    expect(force('plColonel', ...Array(5).fill('plHussars'))).toEqual([
      expect.stringMatching(/may cost 500.*\(B1\)/),
    ]);
    expect(force('plColonel', 'swReiters')).toEqual([expect.stringMatching(/not in the list.*\(B1\)/)]);
    expect(force('plColonel')).toEqual([expect.stringMatching(/needs troops.*\(B1\)/)]);
    expect(force('plCaptain', 'plHussars')).toEqual([expect.stringMatching(/one chief.*\(B2\)/)]);
    expect(force('plColonel', 'plCaptain', 'plCaptain', 'plHussars')).toEqual([
      expect.stringMatching(/at most 2 commanders.*\(B2\)/),
    ]);
  });
});

describe('B2 initiative', () => {
  test('bids are sealed, add to the die, and are spent', () => {
    const game = lone();
    game.answer(3);
    expect(game.events('bids', 'red')).toEqual([]);
    expect(game.battle.view('red').board.commanders.map(({ points }) => points)).toEqual([4, 4]);
    game.answer(1, [4], [5]);
    expect(game.last('initiative')).toMatchObject({ side: 'blue', total: 7, against: 6 });
    expect([game.unit('blueChief').points, game.unit('redChief').points]).toEqual([1, 3]);
  });

  test('a tie is rolled again, and the winner may go second', () => {
    const game = lone().answer(0, 0, [5], [5], [2], [9], 'second');
    expect([game.question.side, game.question.key]).toEqual(['blue', 'orders']);
  });

  test('a player is told when a point would buy the order that a unit already has', () => {
    const { battle, content, question } = lone().begin();
    const { table } = present(content, wordsFor(messages, 'en'));
    const told = (thing) => table.reckon(battle.view(question.side), question, [{ thing, piece: 'us' }]).text;
    expect(told('move')).toContain('us: the same order again');
    expect(told('charge')).not.toContain('same order');
  });

  test('points come back each turn', () => {
    const game = lone().answer(4, 0, [9], [1], 'first').give().toCombat();
    expect([game.board.turn, game.unit('blueChief').points]).toEqual([2, 4]);
  });

  test('a commander steps aside, and cannot be charged', () => {
    const game = duel(
      15,
      { order: 'move' },
      {},
      { red: { deputy: { ...DEPUTY, at: [50, 50] } } },
    ).toMovement();
    expect(game.whyNotCharge('us', 'deputy')).toBe('commander B2');
    expect(game.move('us', to(50, 50)).last('moves')).toMatchObject({ unit: 'deputy', manner: 'aside' });
  });
});

describe('B3 giving orders', () => {
  test('an order costs a point for each 40 cm from the chief, or 20 from a deputy', () => {
    const blue = {
      near: { at: [50, 46] },
      far: { at: [50, 30] },
      deputy: { ...DEPUTY, at: [80, 90] },
      wing: { at: [80, 60] },
    };
    const left = (commands) => {
      const game = stage({ blue }).begin().give(commands);
      return [game.unit('blueChief').points, game.unit('deputy').points];
    };
    expect([left({ near: 'charge' }), left({ far: 'charge' })]).toEqual([
      [3, 2],
      [2, 2],
    ]);
    expect(left({ near: 'charge', far: 'charge', wing: 'move' })).toEqual([0, 2]);
    const game = stage({ blue }).begin();
    expect(
      game.refusal(game.gifts({ near: 'charge', far: 'charge', blueSentry: 'move', wing: 'move' })),
    ).toBe('noPoints B3');
  });

  test('a point can be passed on, and spent at once', () => {
    const blue = {
      deputy: { ...DEPUTY, command: 1, at: [50, 52] },
      one: { at: [43, 35] },
      two: { at: [57, 35] },
    };
    const game = stage({ blue }).begin().give({ one: 'charge', two: 'charge', deputy: 'transfer' });
    expect([game.unit('blueChief').points, game.unit('deputy').points]).toEqual([3, 0]);
  });

  test('only its owner sees a face-down order, in the view or the log, until it is used', () => {
    const given = (order) => lone().begin().give({ us: order });
    const seen = (game, side) => JSON.stringify([game.battle.view(side), game.battle.log(side)]);
    for (const side of ['red', null]) expect(seen(given('charge'), side)).toBe(seen(given('defend'), side));
    expect(seen(given('charge'), 'blue')).not.toBe(seen(given('defend'), 'blue'));
    const game = given('defend').give().move('us');
    expect(game.unit('us').order).toBe('faceDown');
    expect(game.toCombat().unit('us').order).toBe('defend');
  });

  test('reorganising ends disorder and rolls for each marker, and an order may follow', () => {
    const game = lone({ state: { wounds: 2, nerve: 'disordered', order: null } })
      .begin()
      .give({ us: 'reorganise' });
    expect(game.dice).toBe('reorganise 2 on 4');
    expect(game.succeed(1).unit('us')).toMatchObject({ wounds: 1, nerve: 'steady' });
    expect(game.refusal(game.gifts({ us: 'reorganise' }))).toBe('onceATurn B3');
    expect(game.give({ us: 'move' }).unit('blueChief').points).toBe(2);
  });

  test('a fleeing unit takes no order until it rallies, and runs on if it fails', () => {
    const fleeing = () =>
      lone({ at: [30, 60], facing: 180, state: { nerve: 'fleeing', order: null } }).begin();
    expect(fleeing().refusal([{ thing: 'move', piece: 'us' }])).toBe('fleeing B3');
    expect(fleeing().give({ us: 'rally' }).succeed(1).unit('us')).toMatchObject({
      nerve: 'steady',
      facing: 0,
      order: null,
    });
    expect(fleeing().give({ us: 'rally' }).succeed(0).give().give().at('us')).toEqual([30, 80]);
  });
});

describe('B4 the three orders', () => {
  test('Defend shifts 2 cm, and turns a little or about', () => {
    const game = lone({ order: 'defend' }).toMovement();
    expect(
      [to(52, 70, 45), to(50, 70, 180), to(53, 70), to(50, 70, 90)].map((leg) => game.why('us', leg)),
    ).toEqual([null, null, 'tooFar B4', 'standingTurn B4']);
  });

  test('Charge is the only way into melee', () => {
    const game = duel(10, { order: 'move' }).toMovement();
    expect([game.whyNotCharge('us', 'them'), game.why('us', to(50, 44))]).toEqual([
      'needsCharge B4',
      'tooNear B4',
    ]);
  });

  test('a counter-charge meets the charge half way, and only a unit on Charge is offered one', () => {
    const game = duel(24, { impetus: 1 }, { order: 'charge', impetus: 2 })
      .toMovement()
      .charge('us', 'them')
      .answer('counter');
    expect([game.at('us'), game.at('them')]).toEqual([
      [50, 56],
      [50, 52],
    ]);
    expect([game.toCombat().dice, game.succeed(0).dice]).toEqual(['hit 3 on 5', 'hit 3 on 6']);
    expect(duel(24).toMovement().charge('us', 'them').question.key).toBe('choose');
  });

  test('a charge turns up its target’s order before anyone is asked', () => {
    const game = duel(15).begin().give().give({ them: 'charge' }).charge('us', 'them');
    expect([game.question.key, game.battle.view('blue').board.units.at(-1).order]).toEqual([
      'counter',
      'charge',
    ]);
  });
});

describe('B5 standing orders', () => {
  test('an order stands into the next turn for nothing', () => {
    const game = lone().begin().give({ us: 'charge' }).give().toCombat().toMovement();
    expect([game.unit('us').order, game.unit('blueChief').points]).toEqual(['charge', 4]);
  });

  test('with none, a unit backs half a move toward its edge, or else shoots', () => {
    const game = () => duel(8, { ...MUSKETS, state: { order: null } }).toMovement();
    expect([to(50, 57), to(50, 58), to(50, 50), to(54, 52)].map((leg) => game().why('us', leg))).toEqual([
      null,
      'tooFar B5',
      'onlyHome B5',
      'onlyHome B5',
    ]);
    expect(game().toCombat().dice).toBe('hit 3 on 4');
    expect(game().move('us', to(50, 53)).toCombat().board.turn).toBe(2);
  });
});

describe('B6 movement', () => {
  test('the first player moves everything, and then the other', () => {
    const game = lone().toMovement().move('us', to(50, 60));
    expect([game.question.side, game.question.options]).toEqual(['blue', ['blueSentry', 'blueChief']]);
    expect(game.answer(null).question.side).toBe('red');
  });

  test('horse goes 20 cm and foot 10, and close order half that sideways or in rough ground', () => {
    const why = (us, leg, rest) => lone(us, rest).toMovement().why('us', leg);
    const marsh = { terrain: [square('marsh', 50, 60, 30)] };
    expect([
      why({}, to(50, 50)),
      why(FOOT, to(50, 60)),
      why({}, to(60, 70)),
      why({}, to(50, 60), marsh),
    ]).toEqual([null, null, null, null]);
    expect([
      why({}, to(50, 49)),
      why(FOOT, to(50, 59)),
      why({}, to(61, 70)),
      why({}, to(50, 59), marsh),
    ]).toEqual(Array(4).fill('tooFar B6'));
  });

  test('close order pays for its wheel, and open order turns freely', () => {
    const game = lone().toMovement();
    const wheeled = poseOf(wheel(game.unit('us'), 90));
    const on = (length) => ({ ...wheeled, x: wheeled.x + length });
    expect([
      game.why('us', wheeled, on(100)),
      game.why('us', wheeled, on(200)),
      game.why('us', to(50, 70, 90)),
    ]).toEqual([null, 'tooFar B6', 'mustWheel B6']);
    expect(
      lone({ formation: 'open' })
        .toMovement()
        .why('us', to(70, 70, 200)),
    ).toBeNull();
  });

  test('friends pass through each other only if one is in open order', () => {
    const why = (formation) =>
      lone({}, { blue: { friend: { at: [50, 62], formation } } })
        .toMovement()
        .why('us', to(50, 52));
    expect([why('close'), why('open')]).toEqual(['inTheWay B6', null]);
  });

  test('a change of formation takes the move', () => {
    const reform = { legs: [], action: 'reform', target: null };
    expect(lone({ formation: 'either' }).toMovement().answer('us', reform).unit('us')).toMatchObject({
      formation: 'open',
      width: 1500,
      done: true,
    });
    expect(lone().toMovement().pick('us').refusal(reform)).toBe('oneFormation B6');
  });
});

describe('umpire mode', () => {
  const either = { at: [50, 60], formation: 'either' };

  test('a unit that knows both formations can be put in the other, and widens', () => {
    const game = stage({ blue: { us: either, them: { at: [20, 60] } } });
    expect(game.counters('them')).not.toHaveProperty('formation');
    expect(game.overrule('us', 'formation', 'open')).toBeNull();
    expect(game.unit('us')).toMatchObject({ formation: 'open', width: 15 * CENTIMETRE });
  });

  test('not if it would then stand on another', () => {
    const game = stage({ blue: { us: either, beside: { at: [62.5, 60] } } });
    expect(game.overrule('us', 'formation', 'open')).toMatchObject({ piece: 'beside' });
    expect(game.counters('us').formation).toBe('close');
  });
});
