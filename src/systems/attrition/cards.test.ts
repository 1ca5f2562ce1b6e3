import { describe, expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { attrition } from './index.ts';
import { partOf } from './options/roles.ts';
import { BOWS, crusades, HORSE, melee, stage, volley } from './testing/stage.ts';
import { abilityEdge } from './vocabulary.ts';

const cards = Object.entries(crusades.cards).map(([number, card]) => ({ number: Number(number), ...card }));
const inRole = (role) =>
  cards.filter((card) => card.colour !== 'gold' && partOf(crusades, card.number, card) === role);
const range = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const numbers = (some) => some.map(({ number }) => number);

function pieces(game, side) {
  const voice = new Voice(attrition, game.battle.save().setup, game.content, 'en');
  return Object.fromEntries(
    voice.presenter.table.scene(game.battle.view(side)).pieces.map((piece) => [piece.id, piece]),
  );
}

test('A1 a unit is eight foot or six mounted figures, however few cards it has', () => {
  const game = stage({
    franks: { horse: { card: HORSE, at: [24, 30] } },
    saracens: { foot: { at: [24, 5], hand: [12] } },
  });
  const { horse, foot } = pieces(game, null);
  expect(horse.figures).toMatchObject({ files: 3, ranks: 2 });
  expect(foot.figures).toMatchObject({ files: 4, ranks: 2 });
});

describe('A2 the hand', () => {
  test('is the gold card’s two companions and its quality’s four cards', () => {
    const game = stage({
      franks: { knights: { card: 101, quality: 'veterans', at: [24, 30] } },
      saracens: { foot: { at: [24, 5] } },
    });
    expect(game.hand('knights')).toEqual([13, 14, 15, 16, 200, 201]);
  });

  test('the Crusades set has 24 quality, 25 command, 30 gold and 60 companion cards', () => {
    const gold = cards.filter(({ colour }) => colour === 'gold');
    expect(numbers(inRole('quality'))).toEqual(range(1, 24));
    expect(numbers(inRole('command'))).toEqual(range(75, 25));
    expect(numbers(gold)).toEqual(range(101, 30));
    expect(gold.flatMap(({ companions }) => companions)).toEqual(numbers(inRole('companion')));
    expect(inRole('command').map(({ colour, copies }) => `${copies} ${colour}`)).toEqual(
      Array(25).fill('2 green'),
    );
  });

  test('every ability of the set is on some card, and there are at least twenty', () => {
    const held = new Set(cards.flatMap(({ abilities }) => abilities));
    expect([...held].sort()).toEqual(Object.keys(crusades.abilities).sort());
    expect(held.size).toBeGreaterThanOrEqual(20);
  });
});

test('A3 the gold card’s arrow shows ready, activated or attack reserved', () => {
  const game = stage({
    franks: { bows: { card: BOWS, at: [10, 30] }, late: { at: [30, 30] } },
    saracens: { first: { at: [10, 5] }, second: { at: [30, 5] } },
  });
  const { x, y, facing } = game.unit('bows');
  game.activate('bows').act('reserve', null, { x, y, facing }).idle('first');
  const statuses = Object.values(pieces(game, null)).map(({ status }) => status);
  expect(statuses).toEqual(['waiting', 'active', 'done', 'ready']);
});

describe('A4 coloured cards', () => {
  test('an ability is written on the edge of its kind', () => {
    const { coordinatedShot, shieldWall, unshakeable } = crusades.abilities;
    expect([coordinatedShot, shieldWall, unshakeable].map(abilityEdge)).toEqual(['shoot', 'melee', 'morale']);
  });

  test('an ability goes when its card goes', () => {
    const spearmen = (hand) =>
      volley({ target: { card: 102, hand } })
        .roll(4)
        .events('absorbs')[0].hits;
    expect(spearmen([9, 10, 12, 203])).toBe(2);
    expect(spearmen([9, 10, 12, 202])).toBe(4);
  });

  test('an ability held twice counts once', () => {
    const game = volley({ target: { card: 102, hand: [9, 92, 12, 203] } }).roll(4);
    expect(game.events('ability')).toEqual([
      { type: 'ability', unit: 'target', ability: 'shieldWall', point: 'hitsTaken', add: -2 },
    ]);
  });
});

describe('A5 colours', () => {
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

  test('red cards carry more fighting icons than blue, and blue more than green', () => {
    const icons = (colour) =>
      mean(cards.filter((card) => card.colour === colour).map(({ shoot, melee }) => shoot + melee));
    expect(icons('red')).toBeGreaterThan(icons('blue'));
    expect(icons('blue')).toBeGreaterThan(icons('green'));
  });

  test('a levy keeps most of its morale on green cards, and a guard on red', () => {
    const share = (quality, colour) => {
      const own = cards.filter((card) => card.quality === quality);
      return (
        mean(own.map((card) => (card.colour === colour ? card.morale : 0))) /
        mean(own.map(({ morale }) => morale))
      );
    };
    expect(share('levy', 'green')).toBeGreaterThan(0.5);
    expect(share('guard', 'red')).toBeGreaterThan(0.5);
  });
});

describe('A6 secrets', () => {
  const apart = (settings) =>
    stage({
      settings,
      franks: { left: { at: [10, 30] }, right: { at: [30, 30] } },
      saracens: { far: { at: [24, 5] } },
    });

  test('a player sees a hand when its unit activates, and the enemy does not', () => {
    const game = apart();
    expect(game.seenBy('franks', 'left')).toEqual([]);
    game.activate('left');
    expect(game.seenBy('franks', 'left')).toEqual(game.hand('left'));
    expect(game.seenBy('franks', 'right')).toEqual([]);
    expect(game.seenBy('saracens', 'left')).toEqual([]);
  });

  test('with ownHands: visible a player sees all its own hands, and still none of the enemy’s', () => {
    const game = apart({ ownHands: 'visible' });
    expect(game.seenBy('franks', 'right')).toEqual(game.hand('right'));
    expect(game.seenBy('franks', 'far')).toEqual([]);
  });

  test('a unit shows its hand when it rolls', () => {
    const game = volley().roll(0);
    expect(game.seenBy('saracens', 'bows')).toEqual(game.hand('bows'));
    expect(game.seenBy('franks', 'target')).toEqual([]);
  });

  test('the enemy never learns a discard, and keeps the colours that have not changed', () => {
    const game = melee().roll(3, 2).answer(9);
    expect(game.seenBy('saracens', 'attacker')).toEqual([11, 12, 910, 911]);
    expect(game.events('lostCards', 'saracens').map(({ unit }) => unit)).toEqual(['defender']);
    expect(game.battle.view('saracens').board.units[0].counts).toEqual([1, 2, 2]);
  });
});
