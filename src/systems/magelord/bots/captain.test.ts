import { expect, test } from 'vitest';
import { leadersOf, reaches, straysOf } from '../command.ts';
import { screenOf } from '../sight.ts';
import { shipped, stage, to } from '../testing/stage.ts';
import { leadOf } from './foresight.ts';
import { lookAhead } from './lookahead.ts';

/** A figure with no Move stays where a test puts it. */
const ROOTED = { move: 0 };

test('it steps aside from its march to screen a wounded mage from a marksman', () => {
  const blue = { mage: { ...ROOTED, state: { life: 1 } }, guard: { at: [50, 54] } };
  const red = { marksman: { ...ROOTED, at: [62, 50], range: 14, attack: 6 } };
  const screenAfter = (game) =>
    screenOf(game.content, game.captainMoves().board, game.figure('marksman'), game.figure('mage'));
  expect(screenAfter(stage({ blue, red }))?.id).toBe('blue.guard.1');
  expect(screenAfter(stage({ blue, red: { marksman: { ...red.marksman, range: 0 } } }))).toBeUndefined();
});

test('its mage gets behind a friend', () => {
  const game = stage({
    blue: { mage: { move: 2, state: { life: 1 } }, guard: { ...ROOTED, at: [53, 51] } },
    red: { marksman: { ...ROOTED, at: [62, 50], range: 30, attack: 6 } },
  }).captainMoves();
  expect(screenOf(game.content, game.board, game.figure('marksman'), game.figure('mage'))?.id).toBe(
    'blue.guard.1',
  );
});

test('its commander turns away from the enemy to relay command to a stray', () => {
  const game = stage({
    blue: {
      mage: ROOTED,
      officer: { rank: 'commander', at: [44, 52] },
      stray: { ...ROOTED, at: [33, 50], cost: 25 },
    },
  });
  expect(game.strays).toEqual(['stray']);
  const { content, board } = game.captainMoves();
  expect(straysOf(content, board, 0)).toEqual([]);
  expect(reaches(content, leadersOf(content, board, 0).slice(0, 1), game.figure('stray'))).toBe(false);
});

test('a trooper does not march out of command', () => {
  const game = stage({ blue: { mage: ROOTED, man: { at: [58, 42] } } }).captainMoves();
  expect(straysOf(game.content, game.board, 0)).toEqual([]);
});

test('it finishes the enemy’s mage before anything else', () => {
  const game = stage({
    blue: { mage: ROOTED, man: { at: [55, 50] } },
    red: { bait: { at: [57, 50], life: 1 }, rival: { at: [55, 55], state: { life: 1 } } },
  });
  game.captainMoves();
  expect(game.advice().target).toBe('red.rival.1');
});

const row = (name, x, entry = {}) =>
  Object.fromEntries([49, 50.5, 52].map((y, index) => [`${name}${index}`, { at: [x, y], ...entry }]));
const LONE_ENEMY = { red: { x: { ...ROOTED, at: [59, 50], life: 1, cost: 25 } } };
const MELEE = { blue: row('man', 55), red: row('foe', 56, { life: 4, defence: 11, cost: 30 }) };
const VOLLEY = { blue: row('man', 46), red: row('foe', 70, { range: 24, attack: 4 }) };
const CHARGE = {
  blue: { man: { at: [50, 55], attack: 7 } },
  red: { x: { ...ROOTED, at: [50, 61], life: 1, cost: 25 } },
};

/** For each power, a position that calls for it rather than for its mage's other two. */
const OCCASIONS = {
  searingRay: LONE_ENEMY,
  circleOfLight: VOLLEY,
  mend: { blue: { mage: { state: { life: 1 } } } },
  uncork: LONE_ENEMY,
  sidestep: { blue: { man: { at: [50, 57], attack: 7 } }, red: { x: { ...ROOTED, at: [50, 63], life: 1 } } },
  heatHaze: VOLLEY,
  riseAgain: {},
  stolenBreath: LONE_ENEMY,
  dirge: { ...MELEE, turn: 8 },
  warDrum: MELEE,
  stampede: CHARGE,
  thunderclap: { red: row('foe', 58, { life: 1, defence: 8 }) },
  trueFlight: { blue: row('man', 52, { range: 24 }), red: row('foe', 72, ROOTED) },
  brambles: { blue: row('man', 56), red: row('foe', 62.5, { attack: 6 }) },
  gale: LONE_ENEMY,
};

test.each(Object.keys(shipped.powers))('it uses %s when the position calls for it', (power) => {
  const { blue, ...rest } = OCCASIONS[power];
  const { powers } = Object.values(shipped.figures).find((figure) => figure.powers.includes(power));
  const game = stage({ ...rest, blue: { ...blue, mage: { powers, ...blue?.mage } } }).endPhase();
  if (game.question.kind === 'one') game.answer(game.advice());
  expect(game.advice().action).toBe(`power:${power}`);
});

test('the general sees that a step forward would let the enemy charge first', () => {
  const game = stage({
    blue: { mage: ROOTED, man: { at: [52, 50], move: 2 } },
    red: { rival: { ...ROOTED, at: [64, 56] }, x: { at: [60, 50], attack: 7, life: 6 } },
  });
  const worth = (action, ...legs) =>
    lookAhead(game.content, game.board, game.question, { legs, action, target: null });
  expect(worth('walk', to(54, 50))).toBeLessThan(worth('stay') - 1);
});

test('the general counts wounds and strays against a side', () => {
  const lead = (man) => {
    const { content, board } = stage({ blue: { man: { at: [55, 50], ...man } } });
    return leadOf(content, board, 'blue');
  };
  expect(lead({})).toBe(0);
  expect(lead({ state: { life: 1 } })).toBeLessThan(0);
  expect(lead({ at: [80, 50] })).toBeLessThan(0);
});
