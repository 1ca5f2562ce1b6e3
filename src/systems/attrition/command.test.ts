import { describe, expect, test } from 'vitest';
import { pose, stage } from './testing/stage.ts';

const armies = {
  franks: { left: { at: [10, 30] }, right: { at: [30, 30] } },
  saracens: { far: { at: [24, 5] } },
};
const commander = (game, seat) => game.battle.state.commanders[seat];

describe('A7 before the battle', () => {
  test('each commander draws 8 of a deck of 50, deals some face down and keeps the rest', () => {
    const game = stage({ ...armies, settings: { openingCards: 8 } });
    expect(game.battle.questions.map(({ things }) => things.length)).toEqual([8, 8]);
    game.answer([{ thing: 75, piece: 'left' }], []);
    expect(game.hand('left')).toContain(75);
    expect([commander(game, 0).hand.length, commander(game, 0).deck.length]).toEqual([7, 42]);
    expect(
      JSON.stringify(game.battle.log('saracens').filter(({ event }) => event.unit === 'left')),
    ).not.toContain('75');
  });

  test('an empty deck takes back its discards', () => {
    const game = stage({ ...armies, settings: { openingCards: 20, turnCards: 10, bidsFromTurn: 1 } });
    for (let turn = 1; turn <= 4; turn++) {
      game.answer([], []).answer(commander(game, 0).hand, []).idle('left', 'far', 'right');
    }
    expect(game.events('reshuffles').map(({ side }) => side)).toEqual(['franks', 'saracens']);
    expect(commander(game, 0)).toMatchObject({ hand: { length: 10 }, deck: { length: 40 }, discards: [] });
    expect(commander(game, 1)).toMatchObject({ hand: { length: 50 }, deck: [] });
  });

  test('an army may be rearranged in its zone, with no unit on another', () => {
    const game = stage({
      ...armies,
      zone: [
        [2, 26],
        [46, 26],
        [46, 35],
        [2, 35],
      ],
    });
    expect(game.refusal([{ piece: 'left', ...pose(10, 20) }])).toMatchObject({
      reason: 'outsideArea',
      rule: 'A7',
    });
    expect(game.refusal([{ piece: 'left', ...pose(31, 30) }])).toMatchObject({
      reason: 'onUnit',
      rule: 'A7',
    });
    game.answer([
      { piece: 'left', ...pose(30, 30) },
      { piece: 'right', ...pose(10, 28, 45) },
    ]);
    expect(game.unit('right')).toMatchObject(pose(10, 28, 45));
  });
});

describe('A8 the bid', () => {
  // Card 75 has three melee icons, 77 two shooting icons, 76 two melee icons, and 78 only morale.
  const bidding = () =>
    stage({
      ...armies,
      settings: { bidsFromTurn: 1 },
      commanders: [
        [76, 78],
        [75, 77],
      ],
    }).answer([], []);

  test('more shooting and melee icons discards the bid and goes first; the loser keeps the cards', () => {
    const game = bidding().answer([76, 78], [75]);
    expect(game.question.side).toBe('saracens');
    expect(commander(game, 1)).toMatchObject({ hand: [77], discards: [75] });
    expect(commander(game, 0)).toMatchObject({ hand: [76, 78], discards: [] });
  });

  test('bids are sealed until both are in', () => {
    const game = bidding();
    const before = [game.battle.view('saracens'), game.battle.log('saracens')];
    game.answer([76]);
    expect([game.battle.view('saracens'), game.battle.log('saracens')]).toEqual(before);
  });

  test('a tie is rolled off until it is broken', () => {
    const game = bidding().answer([76], [77], [4], [4], [2], [5]);
    expect(game.events('goesFirst')).toEqual([{ type: 'goesFirst', side: 'saracens', spent: 1 }]);
  });
});

describe('A11 reinforcing', () => {
  test('a commander draws one card at the end of a turn, and one more for each objective held', () => {
    const objectives = [
      { name: 'Well', at: [10, 28] },
      { name: 'Camp', at: [30, 28] },
    ];
    const game = stage({ ...armies, objectives, settings: { turnCards: 1 } }).idle('left', 'far', 'right');
    expect(game.battle.questions.map(({ things }) => things.length)).toEqual([3, 1]);
  });

  test('a unit holds at most two command cards', () => {
    const franks = { left: { at: [10, 30], hand: [9, 12, 80] } };
    const game = stage({ ...armies, franks, commanders: [[75, 76], []] });
    const gifts = [
      { thing: 75, piece: 'left' },
      { thing: 76, piece: 'left' },
    ];
    expect(game.refusal(gifts)).toMatchObject({ reason: 'noRoom', about: { room: 1 } });
    expect(game.answer(gifts.slice(1)).hand('left')).toEqual([9, 12, 76, 80]);
  });
});
