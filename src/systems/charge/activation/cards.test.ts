import { describe, expect, test } from 'vitest';
import { card, pose, stage } from '../testing/stage.ts';

const south = {
  first: { at: [40, 44], general: true },
  second: { at: [48.5, 44] },
  third: { at: [57, 44], value: 4 },
  fourth: { at: [65.5, 44] },
  wing: { at: [110, 60], division: 2 },
};
const distant = { foe: { at: [40, 10] } };
const near = { foe: { at: [40, 37] } };
const battle = (activation, cards, north = distant, settings = {}) =>
  stage({ south, north, cards, settings: { activation, ...settings } });
const cardsOf = (names) =>
  names
    .split(' ')
    .map(card)
    .sort((a, b) => a - b);

describe('divisions', () => {
  const DEAL = ['Kh 5h 6h 2h 3h Ah', '9s 2s 3s 4s 5s Qs'];
  const begun = (north, more = []) =>
    battle('divisions', [...DEAL, '4h 7s', ...more], north).answer(card('Kh'), card('9s'));

  test('C9: six cards each, seen only by their holder; the higher lead starts, and both are replaced', () => {
    const game = begun();
    expect(game.last('initiative').side).toBe('south');
    expect(game.battle.view('south').hand).toEqual(cardsOf('5h 6h 2h 3h Ah 4h'));
    expect(game.events('dealt', 'north').map(({ side }) => side)).toEqual(['north', 'north']);
    expect(game.battle.view(null).hand).toEqual([]);
  });

  test('C9: a tie is rolled off in the first turn, and later goes to whoever had the initiative', () => {
    const game = battle('divisions', [...DEAL, 'joker joker', ...DEAL])
      .answer(card('5h'), card('5s'))
      .fail(1, 0);
    expect(
      game
        .answer(card('2h'), card('2s'))
        .events('initiative')
        .map(({ side }) => side),
    ).toEqual(['north', 'north']);
  });

  test('C10: a unit needs a card higher than its rating; one division acts, drops a card, and is done', () => {
    const game = begun(distant, ['Jh 8h']).answer('first');
    expect(game.options).toEqual([card('6h')]);
    game.answer(card('6h')).act('finish');
    expect(game.options).toEqual(['second', 'third', 'fourth']);
    game.answer(null, card('Ah'));
    expect([game.battle.view('south').hand.length, game.question.side]).toEqual([5, 'north']);
    expect(game.answer(null).options).toEqual(['wing']);
  });

  test('C10: a pass trades the hand for one card fewer, and two passes end the turn', () => {
    const game = begun().answer(null);
    expect(game.battle.view('south').hand).toEqual(cardsOf('2c 3c 4c 5c 6c'));
    expect(game.answer(null).last('turnStops').why).toBe('passes');
  });

  test('C10, C13: a card buys a reaction, which comes first and is one move or one attack', () => {
    const game = begun(near).answer('first', card('6h'), 'foe', card('7s'));
    expect(game.question).toMatchObject({ key: 'reaction', side: 'north' });
    expect(game.why('attack', 'first', pose(40, 40, 180))).toBe('reactsOnce');
    expect(game.act('finish', null, pose(40, 40, 180)).question).toMatchObject({ key: 'act', side: 'south' });
  });

  test('C13: a joker is set aside and replaced, and the last ends the turn even during the deal', () => {
    expect(battle('divisions', ['joker', ...DEAL]).battle.view('south').hand).toEqual(cardsOf(DEAL[0]));
    const game = battle('divisions', ['2h joker joker']);
    expect([game.last('turnStops').why, game.board.turn, game.board.command.piles.deck]).toEqual([
      'joker',
      2,
      42,
    ]);
  });
});

describe('suits', () => {
  test('C11: the suit says whose card it is, and an ace ends the turn', () => {
    const game = battle('suits', ['5s 7h As 2h']);
    expect(game.question.side).toBe('north');
    expect(game.answer(null).question.side).toBe('south');
    game.answer(null);
    expect([game.last('turnStops').why, game.board.turn, game.board.command.piles.deck]).toEqual([
      'ace',
      2,
      25,
    ]);
  });

  test('C11: only a court card activates a unit a second time', () => {
    const game = battle('suits', ['2h 3h Qh Kh']).answer('wing').act('finish');
    expect(game.options).not.toContain('wing');
    expect(game.answer(null, 'wing').act('finish').options).not.toContain('wing');
    expect(game.those('activates')).toEqual(['wing', 'wing']);
  });

  test('C11, C13: a kept court card is one more allowance, and an attack rolls the unit’s value', () => {
    const game = battle('suits', ['Qh 2h 3h'], near).answer(null, 'first', []);
    game.act('press', 'foe', pose(40, 41)).fail(3);
    expect(game.last('attacks')).toMatchObject({ dice: 3, allowance: 3, fatigue: 1 });
    expect(game.board.command.kept).toEqual([[], []]);
  });

  test('C11: a kept court card is a reaction', () => {
    expect(battle('suits', ['Js 2h'], near).answer(null, 'first', []).question).toMatchObject({
      key: 'react',
      side: 'north',
    });
    expect(battle('suits', ['2h'], near).answer('first', []).question.key).toBe('act');
  });

  test('C13: a group is up to three touching units of a division', () => {
    const game = battle('suits', ['2h']).answer('first');
    expect([game.options, game.question.most]).toEqual([['second', 'third'], 2]);
    expect(game.refusal([game.id('third')]).reason).toBe('notLinked');
    game.answer(['second', 'third'].map(game.id)).act('finish').act('finish').act('finish');
    expect(game.those('activates')).toEqual(['first', 'second', 'third']);
  });
});

describe('hand', () => {
  const begun = (cards, north, settings) => battle('hand', cards, north, settings).fail(0, 1);

  test('C12: a card of at least the rating activates, it is replaced, and the players alternate', () => {
    const game = begun(['4h 5h Jd', '2s 3s 4s', '9d']).answer('first');
    expect(game.options).toEqual(cardsOf('5h Jd'));
    game.answer(card('5h'), []).act('finish');
    expect([game.battle.view('south').hand, game.question.side]).toEqual([cardsOf('4h Jd 9d'), 'north']);
  });

  test('C12, C13: only a spade reaches over 24 steps from the general', () => {
    expect(begun(['Kh 9d 4s']).options).not.toContain('wing');
    expect(begun(['Kh 9d 5s']).options).toContain('wing');
  });

  test('C12: a reaction takes an activating card and a court card', () => {
    const asked = (theirs) => begun(['4h 5h Jd', theirs], near).answer('first', card('5h'), []);
    expect(asked('Qs 2s 3s').options).toEqual([]);
    const game = asked('Qs 6s 3s').answer('foe', card('6s'), card('Qs'));
    expect([game.question.key, game.battle.view('north').hand]).toEqual(['reaction', [card('3s')]]);
  });

  test('C12: a pass swaps a card unseen, and the second joker ends the turn', () => {
    const game = begun(['2h 3h 4h', '2s 3s 4s', 'joker 9d joker']).answer(null, card('2h'));
    expect(game.battle.view('south').hand).toEqual(cardsOf('3h 4h 9d'));
    expect(game.battle.view('north').board.command.piles.shown).toEqual([card('joker')]);
    expect(game.answer(null, card('2s')).last('turnStops').why).toBe('joker');
  });

  test('C12: a very large game has two packs and three jokers', () => {
    expect(begun([], distant, { packs: 2, jokers: 3 }).board.command.piles.deck).toBe(107 - 6);
  });
});
