import { expect, test } from 'vitest';
import { gap, touching } from '../../field/body.ts';
import { distance } from '../../field/point.ts';
import { engaged, legsRefusal, movedTo } from './movement.ts';
import { routeIntoContact, routeIntoRange, routeToward } from './routes.ts';
import { shotRefusal } from './shooting.ts';
import { square, stage, to } from './testing/stage.ts';

function scout(scenario) {
  const game = stage({
    ...scenario,
    blue: { scout: { at: [50, 60], rules: ['mediumShooter'] }, ...scenario.blue },
  });
  const { content, board } = game;
  const figure = game.figure('scout');
  const follow = (legs) => {
    expect(legsRefusal(content, board, figure, legs)).toBeNull();
    return movedTo(figure, legs.at(-1));
  };
  return { game, from: [content, board, figure], follow };
}

test('a route goes round a building', () => {
  const { from, follow } = scout({ terrain: [square('building', 50, 52, 6)] });
  expect(follow(routeToward(...from, to(50, 42), 3))).toMatchObject({ x: 5000, y: 4200 });
});

test('a route takes shorter moves through broken ground', () => {
  const { from, follow } = scout({ terrain: [square('marsh', 50, 50, 30)] });
  expect(distance(from[2], follow(routeToward(...from, to(50, 10), 2)))).toBe(1500);
});

test('a route toward an enemy stops short of it', () => {
  const { game, from, follow } = scout({ red: { foe: { at: [50, 50] } } });
  const there = follow(routeToward(...from, game.figure('foe'), 3));
  expect(engaged(game.board, there)).toBe(false);
  expect(gap(there, game.figure('foe'))).toBeLessThan(200);
});

test('a charge finds room beside a friend, and fails for want of moves', () => {
  const { game, from, follow } = scout({
    blue: { friend: { at: [50, 42.5] } },
    red: { foe: { at: [50, 40] } },
  });
  const foe = game.figure('foe');
  const legs = routeIntoContact(...from, foe, 3);
  expect(legs).toHaveLength(2);
  expect(touching(follow(legs), foe)).toBe(true);
  expect(routeIntoContact(...from, foe, 1)).toBeNull();
});

test('a shooter moves until it can see its target', () => {
  const { game, from, follow } = scout({
    terrain: [square('wood', 50, 42, 4)],
    red: { foe: { at: [50, 30] } },
  });
  const works = (there) => !shotRefusal(game.content, game.board, there, game.figure('foe'));
  expect(works(from[2])).toBe(false);
  expect(works(follow(routeIntoRange(...from, game.figure('foe'), 1, works)))).toBe(true);
});
