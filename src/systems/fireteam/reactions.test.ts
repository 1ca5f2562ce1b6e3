import { describe, expect, test } from 'vitest';
import { duel, scenario, square, stage } from './testing/stage.ts';

/** Red's `watch` is on alert beside `them`, whom Blue shoots at. */
function barrage(watch = {}, red = {}) {
  return duel(12, {}, {}, { red: { watch: { at: [56, 50], starts: 'alert', ...watch }, ...red } }).order(
    'us',
    'shoot',
    'them',
  );
}

describe('F6', () => {
  test('a reserved weapon answers an attack on its own unit, first and once', () => {
    const game = duel(12, {}, { starts: 'reserve' }).order('us', 'shoot', 'them');
    expect(game.question).toMatchObject({ key: 'react', side: 'red', routine: true, rule: 'F6' });
    expect(game.battle.answer('red', 'fight')).toMatchObject({ reason: 'notOffered', rule: 'F6' });
    game.answer('shoot').all(6, 1);
    expect(game.figure('us')).toBeUndefined();
    expect(game.figure('them').reserved).toBe(0);
    expect(game.events('attacks')).toHaveLength(1);
  });

  test('it does not answer for another unit', () =>
    expect(barrage({ starts: 'reserve' }).dice).toBe('attack 2k2'));

  test('a melee weapon strikes a charger as it arrives', () => {
    const game = duel(6, {}, { starts: 'reserve', weapons: ['axe'] }).charge('us', 'them');
    expect(game.events('moves')).toHaveLength(1);
    expect(game.answer('fight').question).toMatchObject({ key: 'attack', side: 'red' });
  });

  test('a reserve lasts into the next turn, unless a house rule says not', () => {
    const after = (settings) =>
      duel(30, {}, {}, { settings }).order('us', 'reserve').idle().figure('us').reserved;
    expect([after({}), after({ reservesLast: false })]).toEqual([1, 0]);
  });
});

describe('F7', () => {
  test.each([
    [{}, {}, null],
    [{ weapons: ['axe'], power: 'darkness' }, {}, null],
    [{ weapons: ['axe'] }, {}, 'nothingAtRange F7'],
    [{ abilities: ['stupid'] }, {}, 'neverAlert F7'],
    [{ abilities: ['slow'] }, {}, 'neverAlert F7'],
    [{}, { alert: false }, 'noAlertRule F7'],
    [{}, { edition: 3 }, 'noAlertRule F7'],
  ])('who may go on alert: %j %j', (us, settings, refusal) => {
    expect(duel(30, us, {}, { settings }).choose('us').refusal('alert')).toBe(refusal);
  });

  test('an uncontrolled figure may not, and only reserves with its unit', () => {
    const apart = { us: [46, 80], 'us.1': [54, 80] };
    const game = duel(30, { figures: 2 }).choose('us');
    expect(game.refusal('alert', 'us.1', apart)).toBe('uncontrolled F7');
    expect(game.order('us', 'alert', null, apart).figures('us')).toMatchObject([
      { alert: true },
      { alert: false, reserved: 1 },
    ]);
    expect(game.question.side).toBe('red');
  });
});

describe('F8', () => {
  test('a test of 10 passes; on 9 the alert is lost and the reserve kept', () => {
    expect(barrage().answer('shoot', [4, 3, 3, 1]).question).toMatchObject({ key: 'attack', side: 'red' });
    const failed = barrage().answer('shoot', [3, 3, 3, 1]);
    expect(failed.question).toMatchObject({ key: 'attack', side: 'blue' });
    expect(failed.figure('watch')).toMatchObject({ alert: false, reserved: 1 });
  });

  test('a Commander-in-Chief helps nearby, and anywhere by a Chain of Command', () => {
    const testOf = (watch, x) =>
      barrage(watch, { chief: { at: [x, 50], mental: '5k4', abilities: ['commanderInChief'] } }).answer(
        'shoot',
      ).dice;
    expect([testOf({}, 66), testOf({}, 80), testOf({ abilities: ['chainOfCommand'] }, 80)]).toEqual([
      'alertTest 5k4',
      'alertTest 4k3',
      'alertTest 5k4',
    ]);
  });

  test('so does a Telepathic Link', () => {
    const game = duel(
      12,
      {},
      {},
      {
        blue: {
          seer: { at: [70, 70], mental: '5k4', power: 'link', weapons: [] },
          watch: { at: [56, 62], starts: 'alert' },
        },
      },
    );
    expect(game.order('seer', 'cast', 'watch').order('them', 'shoot', 'us').answer('shoot').dice).toBe(
      'alertTest 5k4',
    );
  });

  test('figures that have lost their leader react only for their own unit', () => {
    const leaderless = () =>
      duel(
        12,
        {},
        {},
        {
          blue: { sniper: { at: [58, 62], abilities: ['marksman'] } },
          red: { watch: { at: [58, 50], figures: 3, starts: 'alert' } },
        },
      )
        .order('sniper', 'shoot', 'watch')
        .answer(null)
        .all(6, 1, 6)
        .order('redSentry', 'hold');
    expect(leaderless().order('us', 'shoot', 'them').question.key).toBe('attack');
    expect(leaderless().order('us', 'shoot', 'watch.1').question.key).toBe('react');
  });
});

describe('F9', () => {
  function supported(us, moves) {
    const game = duel(9, { figures: 2, ...us })
      .order('us', 'alert', 'us.1', moves)
      .order('us', 'shoot', 'them');
    expect(game.question).toMatchObject({ key: 'support', routine: true });
    expect(game.answer('support').dice).toBe('attack 3k3');
    return game.misses().figure('us.1').alert;
  }
  const EXPERT = { abilities: ['ambushExpert'], weapons: ['musket', 'throwingAxe'] };

  test('support ends the alert', () => expect(supported({ weapons: EXPERT.weapons })).toBe(false));

  test('but not for an Ambush Expert with another weapon, who has not moved', () => {
    expect(supported(EXPERT)).toBe(true);
    expect(supported({ ...EXPERT, weapons: ['musket'] })).toBe(false);
    expect(supported(EXPERT, { 'us.1': [51, 57] })).toBe(false);
  });
});

describe('the source’s examples', () => {
  test('barrage: two supported attacks and the leader’s own, and the survivors finish the charge', async () => {
    const game = (await scenario('barrage')).charge('riders', 'warriors.2');
    expect(game.question).toMatchObject({
      key: 'react',
      piece: 'musketeers',
      about: { occasion: 'barrage' },
    });
    expect(game.answer('shoot+1').dice).toBe('alertTest 4k3');
    expect(game.answer([6, 5, 4, 2]).last('alertTest')).toMatchObject({ total: 15, passed: true });
    game.all(6, 1, 1, 6, 1, 6);
    const shots = game.events('attacks');
    expect(shots.map(({ attack, supporters }) => [attack.pool, supporters.length])).toEqual(
      [1, 1, 0].map((supporters) => [{ dice: 3, keep: 3 }, supporters]),
    );
    expect(shots[2].figure).toBe('musketeers');
    expect(new Set(shots.map(({ target }) => target)).size).toBe(3);
    expect(game.last('moves').places).toHaveLength(3);
    expect(game.question).toMatchObject({ key: 'attack', side: 'horde' });
  });

  test('covering fire: the archers shoot before the Lion Guard goes in', async () => {
    const game = (await scenario('covering-fire'))
      .order('archers', 'alert')
      .order('catapult', 'hold')
      .charge('guard', 'orcs.1');
    expect(game.question).toMatchObject({ piece: 'archers', about: { occasion: 'covering' } });
    game.answer('shoot+2').all(4).all(6, 1, 1, 6);
    expect(game.figures('orcs')).toHaveLength(2);
    expect(game.events().slice(-1)).toMatchObject([{ type: 'moves', unit: 'guard' }]);
    expect(game.question).toMatchObject({ key: 'attack', side: 'elves' });
  });

  test('covering fire: if the orcs attack first, the archers lay a barrage', async () => {
    const game = (await scenario('covering-fire')).order('archers', 'alert').charge('orcs', 'guard.1');
    expect(game.question).toMatchObject({ piece: 'archers', about: { occasion: 'barrage' } });
  });

  test('smoke: the sorcerer acts, goes on alert, and blinds the ballista before it can fire', async () => {
    const game = (await scenario('smoke')).order('sorcerer', 'shoot', 'ballista', { sorcerer: [9.2, 5.6] });
    game.answer(null).misses().order('sorcerer', 'alert').charge('marauders', 'ballista');
    game.answer('cast').all(4).answer('shoot');
    expect(game.events().slice(-3)).toMatchObject([
      { type: 'darkness' },
      { type: 'foiled', unit: 'ballista', why: 'sight' },
      { type: 'moves', unit: 'marauders' },
    ]);
    expect(game.figures('marauders')).toHaveLength(5);
    expect(game.question).toMatchObject({ key: 'attack', side: 'horde' });
  });
});

describe('edition 3', () => {
  const third = (apart, us, them, rest = {}) =>
    duel(apart, us, them, { ...rest, settings: { edition: 3, ...rest.settings } });

  test('F10: the negative die is rolled apart, and subtracted', () => {
    const game = third(12, { figures: 2, weapons: ['masterMusket'] }).order('us', 'shoot', 'them', {
      us: [47, 62],
      'us.1': [54.4, 62],
    });
    expect(game.answer([6, 4]).question.roll.pools).toMatchObject([{ dice: 1, negative: true }]);
    expect(game.answer([3], [3, 3]).last('attacks')).toMatchObject({ attack: { total: 7 }, killed: true });
  });

  test('F11: points move 3″ each, and an action point may become one', () => {
    const game = third(25).order('us', null, null, { us: [50, 71] });
    expect(game.figure('us')).toMatchObject({ moves: 0, actions: 2 });
    expect(game.refusal('hold', null, { us: [50, 64.9] })).toBe('tooFar F11');
    expect(game.order('us', 'shoot', 'them', { us: [50, 68] }).misses().question.side).toBe('red');
  });

  test('F11: a power is charged, and then used', () => {
    const game = third(12, { power: 'starfire' }).choose('us');
    expect(game.refusal('cast', 'them')).toBe('uncharged F11');
    expect(game.order('us', 'charge').order('us', 'cast', 'them').misses().figure('us')).toMatchObject({
      charged: 0,
      actions: 0,
    });
  });

  test('F12: reserve points answer any activation, once in each, and nobody reacts to that', () => {
    const game = third(
      25,
      {},
      { starts: 'reserve' },
      { blue: { friend: { at: [60, 60], starts: 'reserve' } } },
    ).order('us', null, null, { us: [50, 69] });
    expect(game.question.options).toEqual(['shoot', 'dodge']);
    game.answer('shoot').misses();
    expect(game.figure('them').reserve).toBe(1);
    expect(game.order('us', 'hold').question).toMatchObject({ key: 'order', piece: 'redSentry' });
  });

  test('F12: units that could only move share one question', () => {
    const red = { far: { at: [80, 20], starts: 'reserve' } };
    const waiting = () => third(40, {}, { starts: 'reserve' }, { red }).order('us', 'hold');
    expect(waiting().question).toMatchObject({ key: 'stir', options: ['them', 'far'], routine: true });
    expect(waiting().answer(null).question.key).toBe('order');
    expect(waiting().answer('far', null).question).toMatchObject({ key: 'dodge', piece: 'far' });
  });

  test.each([
    ['to move', 25, 'stir'],
    ['a long shot', 19, 'react'],
  ])('F12: a feint does not use up the reaction of a unit that declines %s', (_, apart, key) => {
    const game = third(apart, {}, { starts: 'reserve' }).order('us', null, null, { us: [50, 49 + apart] });
    expect(game.question.key).toBe(key);
    game.answer(null).order('us', null, null, { us: [50, 43 + apart] });
    expect(game.question.options).toContain('shoot');
    game
      .answer('shoot')
      .misses()
      .order('us', null, null, { us: [50, 42 + apart] });
    expect(game.question.side).toBe('red');
    expect(game.question.key).toBe('order');
  });

  test('F12: a house rule lets a reaction be answered', () => {
    const rest = {
      blue: { friend: { at: [60, 60], starts: 'reserve' } },
      settings: { counterReactions: true },
    };
    const game = third(12, {}, { starts: 'reserve' }, rest).order('us', 'hold').answer('shoot').misses();
    expect(game.question).toMatchObject({ key: 'react', piece: 'friend' });
  });

  test('F12: a reserve point moves a figure out of the shot', () => {
    const game = third(18, {}, { starts: 'reserve' }).order('us', 'shoot', 'them').answer('dodge');
    expect(game.refusal('dodge', null, { them: [50, 46.9] })).toBe('tooFar F12');
    expect(game.order('them', 'dodge', null, { them: [50, 47] }).last('foiled').unit).toBe('us');
  });

  test('F13: each missing point of bulk costs 1k1, and moving undoes the readying', () => {
    const launcher = () => third(12, { weapons: ['launcher'] });
    expect(launcher().order('us', 'shoot', 'them').dice).toBe('attack 2k1');
    expect(launcher().order('us', 'ready').order('us', 'shoot', 'them').dice).toBe('attack 3k2');
    const readied = () => launcher().order('us', 'ready').order('us', 'ready').idle();
    expect(readied().order('us', 'shoot', 'them').dice).toBe('attack 4k3');
    expect(readied().order('us', 'shoot', 'them', { us: [50, 61] }).dice).toBe('attack 2k1');
  });

  test('F14: suppression beats Mental with cover, cancels a reserve point, and costs an action point', () => {
    const game = third(
      12,
      { weapons: ['rotaryGun'] },
      { starts: 'reserve', mental: '2k2' },
      { terrain: [square('ruin', 50, 50)] },
    );
    expect(game.order('us', 'shoot', 'them').answer(null).all(4, 6).dice).toBe('suppression 3k3');
    expect(game.all(2).figure('them')).toMatchObject({ suppression: 1, reserve: 1 });
    game.idle().order('us', 'hold').answer(null).choose('them');
    expect(game.figure('them')).toMatchObject({ suppression: 0, actions: 1 });
  });

  test('F14: one roll strikes everyone under the template, friends too', () => {
    const blue = { us: { at: [50, 70], weapons: ['rotaryGun', 'boulder'] }, friend: { at: [48, 50] } };
    const red = { them: { at: [50, 50] }, near: { at: [52.1, 50] }, far: { at: [50, 47.8] } };
    const game = stage({ blue, red, settings: { edition: 3, shootIntoMelee: true } })
      .order('us', 'shoot', 'them')
      .all(6, 1, 1, 1);
    expect(['them', 'near', 'friend', 'far'].filter((id) => game.figure(id))).toEqual(['far']);
  });
});
