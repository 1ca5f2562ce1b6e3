import { expect, test } from 'vitest';
import { general } from '../../../bots/general.ts';
import { seededRandom } from '../../../dice/random.ts';
import { bearing, travel } from '../../../field/point.ts';
import { warband } from '../index.ts';
import { hasWay } from '../movement.ts';
import { BASE, stage } from '../testing/stage.ts';
import { captain } from './captain.ts';

const decision = (game, bot) => game.battle.consult(game.question, { bot, random: seededRandom(1) });

test('W5: the general charges from where its enemy has no room to recoil, and the captain does not', () => {
  const game = stage({
    blue: { striker: { at: [52, 50], combat: 3 } },
    red: { prey: { at: [50, 44], combat: 2 }, backstop: { at: [50 - BASE, 44], combat: 5 } },
  }).activate('striker');
  const { content } = game.battle;
  const { board } = game.battle.view(null);
  const prey = board.figures.find(({ id }) => id === game.id('prey'));
  const corners = (bot) => {
    const { legs, target } = decision(game, bot);
    expect(target).toBe(prey.id);
    return !hasWay(content, board, prey, travel(prey, bearing(legs.at(-1), prey), prey.width));
  };
  expect(corners(general(warband))).toBe(true);
  expect(corners(captain)).toBe(false);
});
