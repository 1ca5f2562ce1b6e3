import { expect, test } from 'vitest';
import { seededRandom } from '../../../dice/random.ts';
import { playOut } from '../../../engine/play-out.ts';
import { INCH } from '../../../field/length.ts';
import { holds } from '../../../field/terrain.ts';
import { rules } from '../rules.ts';
import { catalogue, crewOf, duel, square, TANK } from '../testing/stage.ts';
import { Appraisal } from './appraisal.ts';
import { captain } from './captain.ts';
import { shouldKeep } from './reactions.ts';
import { CAPTAINS_TEMPER, GENERALS_TEMPER } from './temper.ts';

const answerIn = (game) => captain(game.question, { content: game.content, view: () => game.board });
const orderIn = (game) => answerIn(game.choose('us'));

test('it gives all six orders', async () => {
  const content = rules.prepare((await catalogue.loadSetup({ scenario: 'platoon/mirror' })).setup);
  const given = new Set();
  const bot = (question, desk) => {
    const answer = captain(question, desk);
    if (question.kind === 'move') given.add(answer.action);
    return answer;
  };
  for (let seed = 1; seed <= 10 && given.size < 6; seed++)
    playOut(rules, content, {
      dice: seededRandom(seed),
      players: [0, 1].map(() => ({ bot, random: seededRandom(0) })),
    });
  expect([...given].sort()).toEqual(['advance', 'ambush', 'down', 'fire', 'rally', 'run']);
});

test('it keeps an anti-tank weapon for armour', () => {
  expect(
    orderIn(duel(5, crewOf('bazooka'), {}, { red: { tank: { ...TANK, cost: 200, at: [62, 59] } } })).target,
  ).toBe('tank');
});

test('it seeks cover under fire', () => {
  const game = duel(
    14,
    { arms: 'selfLoader' },
    { men: 12, arms: 'assaultRifle' },
    { terrain: [square('ruin', 54, 68, 4)] },
  );
  expect(holds(game.content.ground.field.terrain[0], orderIn(game).legs.at(-1))).toBe(true);
});

test('it assaults an enemy that is pinned, and not one that can shoot it down', () => {
  const against = (state) =>
    orderIn(
      duel(8, { men: 7 }, { men: 5, arms: 'submachineGun', cost: 150, state: { order: null, ...state } }),
    );
  expect(against({ pins: 4 })).toMatchObject({ action: 'run', target: 'them' });
  expect(against({}).action).not.toBe('run');
});

test('it keeps an Ambush while it has nothing better to do, and never Down', () => {
  const keeps = (apart, order) => {
    const gun = { ...crewOf('machineGun'), model: 'tripod', state: { order } };
    const game = duel(apart, gun, {}, { terrain: apart > 10 ? [square('wood', 50, 60)] : [] });
    return shouldKeep(game.content, game.board, game.unit('us'), CAPTAINS_TEMPER);
  };
  expect([keeps(16, 'ambush'), keeps(8, 'ambush'), keeps(16, 'down')]).toEqual([true, false, false]);
});

test('the general also weighs moves to either flank', () => {
  const game = duel(14, {}, { men: 12, arms: 'assaultRifle' }).choose('us');
  const ends = (temper) =>
    new Appraisal(game.content, game.board, game.unit('us'), temper).choices.flatMap(({ answer }) =>
      answer.legs.slice(-1),
    );
  const aside = ({ x }) => Math.abs(x - game.unit('us').x) > 10 * INCH;
  expect([ends(CAPTAINS_TEMPER).some(aside), ends(GENERALS_TEMPER).some(aside)]).toEqual([false, true]);
});
