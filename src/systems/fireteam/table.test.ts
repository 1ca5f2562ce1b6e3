import { describe, expect, test } from 'vitest';
import { checkForm } from '../../engine/check.ts';
import { endsOf } from '../../engine/questions.ts';
import { INCH, inches } from '../../field/length.ts';
import { straysOf } from './control.ts';
import { unitOf } from './state.ts';
import { duel, scenario, square } from './testing/stage.ts';

const at = (x, y) => ({ x: inches(x), y: inches(y) });

describe('the planner', () => {
  test('one drag moves a unit in its shape, and a figure can then be adjusted out of control', () => {
    const game = duel(40, { figures: 3 }).choose('us');
    const [plan] = game.planner.to(at(46, 90));
    const ends = endsOf('us', plan.answer);
    expect(ends.map(({ piece, x }) => (x - game.figure(piece).x) / INCH)).toEqual([-4, -4, -4]);
    expect(plan.astray).toEqual([]);
    const [adjusted] = game.planner.adjust(plan.answer, 'us.2', at(55, 88));
    expect(endsOf('us', adjusted.answer)).toMatchObject([ends[0], ends[1], at(55, 88)]);
    expect(adjusted.astray).toEqual(['us.2']);
    expect(game.answer(adjusted.answer).figure('us.2')).toMatchObject(at(55, 88));
  });

  test('a group’s answer names only its own pieces, once each', () => {
    const { question } = duel(40, { figures: 3 }).choose('us');
    const reason = (group, asked = question) =>
      checkForm(asked, { legs: [], action: 'hold', target: null, group })?.reason;
    const place = (piece) => ({ piece, ...at(1, 1), facing: 0 });
    expect(reason([place('us.1')])).toBeUndefined();
    expect([reason([place('them')]), reason([place('us.1'), place('us.1')])]).toEqual([
      'notOffered',
      'notOffered',
    ]);
    expect([
      reason(null),
      reason([{ piece: 'us.1' }]),
      reason([], { ...question, group: undefined }),
    ]).toEqual(Array(3).fill('malformed'));
    expect(reason([place('us.1')], { ...question, legs: 0 })).toBe('tooManyMoves');
  });

  test('an attack shows its exact odds, and a template what it covers', () => {
    const [single] = duel(12, { weapons: ['masterMusket'] })
      .choose('us')
      .planner.against('them');
    expect(single.odds().results[0]).toMatchObject({
      label: 'One kill',
      chance: expect.closeTo(1009 / 1296, 12),
    });
    const [paired] = duel(12, { weapons: ['musket'], figures: 2 })
      .choose('us')
      .planner.against('them')
      .filter(({ label }) => label === 'Shoot in pairs');
    expect(paired.notes[0].text).toMatch(/^One attack of 3k3 \(support\) against Defence \dk\d:/);
    const [blast] = duel(12, { weapons: ['boulder'] }, { figures: 4 })
      .choose('us')
      .planner.against('them.2');
    expect(blast.areas.at(-1)).toMatchObject({ look: 'blast', radius: inches(1.5) });
    expect(blast.struck).toHaveLength(4);
    const mean = blast.odds().results.reduce((sum, { chance }, index) => sum + chance * (4 - index), 0);
    expect(blast.caption).toBe(`${mean.toFixed(1)} kills`);
  });
});

describe('the captain', () => {
  test('gathers a scattered unit back into control', () => {
    const game = duel(40, { figures: 3 })
      .order('us', 'hold', null, { us: [44, 90], 'us.1': [55, 88], 'us.2': [57, 88] })
      .idle()
      .choose('us');
    const strays = () => straysOf(game.content, game.board, unitOf(game.board, 'us'));
    expect(strays()).toHaveLength(2);
    game.answer(game.bot());
    expect(strays()).toHaveLength(0);
  });

  test('masses supporting fire on a tough target, and spreads it over weak ones', () => {
    const order = (them) =>
      duel(15, { figures: 3 }, { weapons: ['knife'], move: 0, ...them })
        .choose('us')
        .bot().action;
    expect(order({ defence: '4k3' })).toBe('shoot+2');
    expect(order({ defence: '2k1', figures: 5 })).toBe('shoot');
  });

  test('goes on alert when it has no shot, and uses it for a friend', async () => {
    const hidden = { terrain: [square('wood', 50, 56, 6)], objectives: [[50, 72]] };
    expect(duel(22, { figures: 3, move: 1 }, {}, hidden).choose('us').bot().action).toBe('alert');
    expect((await scenario('barrage')).charge('riders', 'warriors.2').bot()).toMatch(/^shoot\+/);
  });

  test('keeps reserve points in edition 3, and spends them on an enemy that comes into range', () => {
    const game = duel(
      30,
      {},
      {},
      { objectives: [[50, 80]], settings: { edition: 3, movementPoints: 0, turns: 1 } },
    ).choose('us');
    expect(game.bot().action).toBe('reserve');
    const waiting = duel(24, {}, { starts: 'reserve' }, { settings: { edition: 3 } }).order(
      'us',
      null,
      null,
      { us: [50, 68] },
    );
    expect(waiting.bot()).toBe('shoot');
  });

  test('screens a charge with darkness', async () => {
    expect((await scenario('smoke')).order('sorcerer', 'alert').charge('marauders', 'ballista').bot()).toBe(
      'cast',
    );
  });
});

describe('umpire mode', () => {
  test('darkness can be laid over any figure, where it blocks sight, and lifted', () => {
    const game = duel(12, {}, {}, { red: { witch: { at: [90, 10], power: 'darkness' } } }).choose('us');
    expect(game.overrule('them', 'power.witch', true)).toBeNull();
    expect(game.refusal('shoot', 'them')).toBe('noSight F2');
    expect(game.counters('witch').lasting).toBe(true);
    expect(game.overrule('them', 'power.witch', false)).toBeNull();
    expect(game.refusal('shoot', 'them')).toBeNull();
  });

  test('a link can be laid on a friend, in place of any other', () => {
    const blue = { seer: { at: [70, 70], power: 'link' }, sage: { at: [30, 70], power: 'link' } };
    const game = duel(12, {}, {}, { blue });
    expect(game.counters('them')).not.toHaveProperty(['power.seer']);
    expect([game.overrule('us', 'power.seer', true), game.overrule('us', 'power.sage', true)]).toEqual([
      null,
      null,
    ]);
    expect(game.counters('us')).toMatchObject({ 'power.seer': false, 'power.sage': true });
    expect(game.overrule('us', 'power.sage', false)).toBeNull();
    expect(game.board.links).toEqual([]);
  });
});
