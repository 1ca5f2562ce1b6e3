import { describe, expect, test } from 'vitest';
import { Voice } from '../../contract/voice.ts';
import { seededRandom } from '../../dice/random.ts';
import { sabre } from './index.ts';
import { clash, duel, square, stage, to } from './testing/stage.ts';

const terrain = [square('wood', 20, 50, 20), square('wood', 80, 50, 20)];
const ambush = (at = [20, 50], rest = {}) =>
  stage({ terrain, ...rest, red: { hidden: { at, arrives: 'ambush' } } });

describe('B11 arrivals', () => {
  test('are rolled for each turn, ever more easily, and come with a free order', () => {
    const game = ambush().toCombat();
    expect([game.dice, game.unit('hidden')]).toEqual(['arrival 1 on 6', undefined]);
    expect(game.succeed(0).toCombat().dice).toBe('arrival 1 on 9');
    expect(game.succeed(1).answer('charge').at('hidden')).toEqual([20, 50]);
    expect([game.unit('hidden').order, game.battle.view('red').secrets.orders]).toEqual([
      'faceDown',
      [{ unit: 'hidden', order: 'charge' }],
    ]);
  });

  test('a flank march and reinforcements have their own numbers', () => {
    const game = stage({
      red: { flank: { at: [93, 60], arrives: 'flank' }, late: { at: [30, 5], arrives: 'reinforcement' } },
    }).toCombat();
    expect([game.dice, game.succeed(0).dice]).toEqual(['arrival 1 on 3', 'arrival 1 on 5']);
  });

  test('a unit keeps its distance from an enemy that stands on its place', () => {
    const game = ambush([20, 50], { blue: { us: { at: [20, 50] } } })
      .toCombat()
      .succeed(1);
    expect(game.at('hidden')).toEqual([20, 41]);
  });

  test('the owner picks a hiding place that fits', () => {
    const game = ambush([20, 50], { settings: { rearrange: true } });
    expect(game.refusal([{ piece: 'hidden', ...to(50, 50) }])).toBe('badLair B11');
    expect(
      game
        .answer([{ piece: 'hidden', ...to(80, 50) }])
        .toCombat()
        .succeed(1)
        .at('hidden'),
    ).toEqual([80, 50]);
  });

  test('nothing that reaches the enemy or a spectator tells where', () => {
    const seen = (at, side) => {
      const { battle, setup } = ambush(at).toCombat().succeed(0);
      const concealed = sabre.conceal(setup, side);
      const content = sabre.rules.prepare(concealed);
      const view = battle.view(side);
      const scene = new Voice(sabre, concealed, content, 'en').presenter.table.scene(view);
      return JSON.stringify([
        concealed,
        view,
        scene,
        battle.log(side),
        sabre.imagine(battle.content, view, seededRandom(1)),
      ]);
    };
    for (const side of ['blue', null]) expect(seen([20, 50], side)).toBe(seen([80, 50], side));
    expect(seen([20, 50], 'red')).not.toBe(seen([80, 50], 'red'));
  });
});

describe('B11 victory', () => {
  test('lost bases and objectives are scored after the last turn', () => {
    const game = duel(
      30,
      { state: { bases: 2, width: 800 } },
      {},
      { settings: { turns: 1 }, objectives: [[50, 80]] },
    ).toCombat();
    expect(game.battle.result).toMatchObject({ winner: 'blue', about: { high: 50, low: 30 } });
  });

  test('a force that has lost enough gives up the field', () => {
    const game = clash(5, { melee: 3 }, { cost: 3000 }).succeed(9, 0);
    expect(game.battle.result).toMatchObject({ winner: 'blue', reason: 'broken' });
  });
});
