import { describe, expect, test } from 'vitest';
import { stage, to } from './testing/stage.ts';

const rank = (count, entry = {}) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, place) => [
      `m${place}`,
      { at: [38 + 3 * (place % 8), 60 + 3 * Math.floor(place / 8)], ...entry },
    ]),
  );

const led = (blue, rest = {}, rules = ['leader']) =>
  stage({ blue: { chief: { at: [50, 70], rules }, ...blue }, red: { foe: { at: [40, 48] } }, ...rest });

describe('W9: leaders', () => {
  test('a Leader gives +1 to Quality rolls within Long, but not to its own', () => {
    const need = (name) =>
      led({ near: { at: [70.5, 70] }, far: { at: [29.4, 70] } }).choose(name).question.about.need;
    expect(['near', 'far', 'chief'].map(need)).toEqual([3, 4, 4]);
  });

  test('a fallen Leader gives nothing', () => {
    const game = led({ ...rank(1), chief: { at: [50, 70], rules: ['leader'], state: { fallen: true } } });
    expect(game.choose('m0').question.about.need).toBe(4);
  });

  test('an order is for two to five figures', () => {
    expect(led(rank(1)).activate('chief').refusal('group')).toBe('tooFewMembers W9');
    expect(led(rank(7)).activate('chief').act('group').question).toMatchObject({
      key: 'members',
      least: 2,
      most: 5,
    });
  });

  test('a group rolls once, on its worst Quality, and each of it has those actions', () => {
    const game = led({ ...rank(2), slowcoach: { at: [55, 65], quality: 6 } })
      .activate('chief')
      .act('group');
    game.pick('m1', 'slowcoach').answer(3).roll(4, 5, 6);
    expect(game.question).toMatchObject({ piece: game.id('m1'), about: { actions: 2 } });
    expect(game.act('finish').question).toMatchObject({ piece: game.id('slowcoach'), about: { actions: 2 } });
    expect(game.act('finish').question.options).toEqual([game.id('m0'), game.id('blueSentry')]);
  });

  test('a group’s two failures pass the turn when all of it has acted', () => {
    const game = led(rank(2)).activate('chief').act('group').answer(3).roll(1, 1, 6).act('finish');
    expect(game.question.side).toBe('blue');
    expect(game.act('finish').question.side).toBe('red');
  });

  test('figures that regroup move toward their leader', () => {
    const game = led({ left: { at: [32, 70] }, right: { at: [60, 70] } })
      .activate('chief')
      .act('regroup')
      .answer(1)
      .roll(6);
    expect([game.at('left'), game.at('right')]).toEqual([
      [44, 70],
      [53.5, 70],
    ]);
  });

  test('concentrated shooting is one shot, with −1 to the target for each other shooter', () => {
    const game = led(rank(3, { rules: ['longShooter'] }))
      .activate('chief')
      .act('volley', 'foe');
    expect(game.pick('m0', 'm1', 'm2').answer(1).roll(6).dice(1, 6).scores()).toEqual([2, 0]);
  });

  test('an order is the leader’s last action, unless the setting is off', () => {
    const after = (settings) =>
      led(rank(2), { settings }).activate('chief').act('regroup', null, to(50, 68)).answer(1).roll(1)
        .question;
    expect(after({}).key).toBe('choose');
    expect(after({ oneOrder: false })).toMatchObject({ key: 'act', about: { actions: 1 } });
  });

  test('in a band of over 15, a sub-leader orders squads of ten', () => {
    const band = (count, settings) => led(rank(count), { settings }, ['subLeader']).activate('chief');
    expect(band(14).act('group').question.most).toBe(10);
    expect(band(13).refusal('group')).toBe('tooFewMembers W9');
    expect(band(14, { squads: false }).refusal('group')).toBe('tooFewMembers W9');
  });
});
