import { expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { format } from './pack/format.ts';
import { STEP } from './formations.ts';
import { charge } from './index.ts';
import { packSchema } from './pack/schema.ts';
import { pose, reserves, shipped, square, stage } from './testing/stage.ts';

const far = reserves('north');
const zones = [
  [
    [0, 56],
    [120, 56],
    [120, 80],
    [0, 80],
  ],
  [
    [0, 0],
    [120, 0],
    [120, 24],
    [0, 24],
  ],
];
const south = { left: { at: [30, 70] }, right: { at: [50, 70] }, wing: { at: [80, 70], division: 2 } };
const north = { foe: { at: [60, 10] }, other: { at: [80, 10], division: 2 } };

test.each([
  ['steps', '6 steps'],
  ['small', '3 cm'],
  ['medium', '4.5 cm'],
  ['grand', '9 cm'],
])('C1: a front is 8 steps, and with %s basing a move of 6 reads as %s', (basing, reading) => {
  const game = stage({
    south: { foot: { at: [60, 60] }, ...reserves('south') },
    north: far,
    settings: { basing },
  });
  game.begin().draw('foot').act('finish', null, pose(60, 54));
  const { presenter } = new Voice(charge, game.battle.save().setup, game.content, 'en');
  expect(presenter.narrate(game.last('moves')).text).toContain(reading.replace(' ', '\u00a0'));
  expect(game.unit('foot').width).toBe(8 * STEP);
});

test('C2: a value is 2, 3 or 4', () => {
  const fits = (value) =>
    packSchema.safeParse({ ...shipped, troops: { foot: { name: 'Foot', value } } }).success;
  expect([1, 2, 3, 4, 5].filter(fits)).toEqual([2, 3, 4]);
});

test.each([
  ['close', 'scrub', 'ground'],
  ['loose', 'scrub', undefined],
  ['loose', 'wood', 'ground'],
  ['dispersed', 'wood', undefined],
  ['dispersed', 'pond', 'ground'],
])('C3: %s order moving into %s is refused for: %s', (formed, kind, reason) => {
  const terrain = [square(kind, 60, 50, 12)];
  const game = stage({
    south: { foot: { at: [60, 60], formed }, ...reserves('south') },
    north: far,
    terrain,
  });
  expect(game.begin().draw('foot').why('finish', null, pose(60, 55))).toBe(reason);
});

test('C4: each side deploys unseen, and both armies appear together', () => {
  const game = stage({ south, north, zones });
  game.answer([{ piece: game.id('wing'), ...pose(100, 60) }]);
  const seen = () => game.battle.view('north').board.units.filter(({ seat }) => seat === 0);
  expect([seen(), game.events('deploys', 'north')]).toEqual([[], []]);
  game.answer([]);
  expect(seen().at(-1)).toMatchObject(pose(100, 60));
});

test('C4: divisions are not mixed, and stay in their zone', () => {
  const game = stage({ south, north, zones });
  const placing = (x, y) => game.refusal([{ piece: game.id('wing'), ...pose(x, y) }]).reason;
  expect([placing(40, 70), placing(100, 57)]).toEqual(['mixed', 'outsideZone']);
});

test('C4: in turn, the sides deploy a division at a time', () => {
  const game = stage({ south, north, zones, settings: { deployment: 'inTurn' } });
  const order = [];
  while (game.question.kind === 'place') {
    order.push(game.question.pieces);
    game.answer([]);
  }
  expect(order).toEqual([['left', 'right'], ['foe'], ['wing'], ['other']].map((names) => names.map(game.id)));
});

test('C4: the focus is secret until both have chosen', () => {
  const game = stage({ south, north }).answer(2);
  expect([game.battle.view('north').board.command.focus, game.events('focus', 'north')]).toEqual([
    [null, null],
    [],
  ]);
  expect(game.answer(1).battle.view('north').board.command.focus).toEqual([2, 1]);
});

test.each([
  [(units) => (units[0].troop = 'dwarf-warrior'), 'Did you mean “dwarf-warriors”?'],
  [(units) => (units[1].division = 2), 'between two of another division'],
  [(units) => (units[0].at = [4, 22]), 'cannot stand on this ground'],
  [(units) => (units[2].general = true), 'one general'],
  [(units) => (units[2].at = units[1].at), 'King’s Guard'],
])('a scenario’s mistake is named: %#', (spoil, complaint) => {
  const scenario = structuredClone(shipped.scenarios['first-orders']);
  spoil(scenario.sides[0].units);
  const found = [];
  format.check({ ...shipped, scenarios: { scenario } }, (_, message) => found.push(message.en));
  expect(found.join()).toContain(complaint);
});
