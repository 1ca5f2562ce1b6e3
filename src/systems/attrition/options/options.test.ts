import { describe, expect, test } from 'vitest';
import { inches } from '../../../field/length.ts';
import { attrition } from '../index.ts';
import { captainOf, plannerOf, tableOf } from '../testing/seat.ts';
import { BOWS, HORSE, melee, pose, RANK, square, stage, volley } from '../testing/stage.ts';

const diceOf = (game) => game.question.roll.pools.map(({ dice }) => dice);

const APART = { franks: { foot: { at: [24, 30] } }, saracens: { enemy: { at: [24, 5] } } };

test.each(['forcedMarch', 'sureHits', 'bluff', 'stratagems', 'terrainInitiative'])(
  '%s is off by default',
  (name) => {
    expect(attrition.format.settings[name].default).toBe(false);
  },
);

describe('A25 forced march', () => {
  const settings = { forcedMarch: true };

  test('is refused while the rule is off', () => {
    const game = stage(APART).activate('foot');
    expect(game.refusal({ legs: [], action: 'forceMarch', target: null })).toMatchObject({
      reason: 'notOffered',
    });
  });

  test('a card buys one more move, once, and the shorter hand limits it', () => {
    const game = stage({ ...APART, franks: { horse: { card: HORSE, at: [10, 33] } }, settings }).activate(
      'horse',
    );
    game.move(pose(10, 26), pose(10, 19)).act('forceMarch').answer(9);
    expect(game.hand('horse')).toEqual([10, 11, 12, 910, 911]);
    expect(game.question).toMatchObject({ legs: 1, reach: inches(6) });
    expect(game.question.actions).not.toContain('forceMarch');
  });

  test('a unit may not march away its last card', () => {
    const game = stage({ ...APART, franks: { foot: { at: [24, 30], hand: [12] } }, settings });
    expect(game.activate('foot').question.actions).not.toContain('forceMarch');
  });

  const justOutOfReach = (hand) =>
    stage({
      franks: { foot: { at: [24, 22], quality: 'guard' } },
      saracens: { enemy: { at: [24, 10], hand } },
      settings,
    }).activate('foot');

  test('tapping an enemy just out of reach offers the march, with the odds of the charge', () => {
    const [plan] = plannerOf(justOutOfReach()).against('enemy');
    expect(plan).toMatchObject({
      label: 'Forced march, to charge',
      answer: { action: 'forceMarch', legs: { length: 2 } },
    });
    expect(plan.odds().results.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1);
  });

  test('a captain marches to finish a worn enemy, and not across an empty table', () => {
    expect(captainOf(justOutOfReach([11])).action).toBe('forceMarch');
    expect(captainOf(stage({ ...APART, settings }).activate('foot')).action).toBe('finish');
  });
});

describe('A26 sure hits', () => {
  const settings = { sureHits: true };

  test('a card’s icons are hits, and are not rolled', () => {
    const game = volley({ settings }).answer(913);
    expect(diceOf(game)).toEqual([5, 1, 2]);
    game.roll(1);
    expect(game.events('rolls')[0]).toMatchObject({ hits: 5, sure: 4 });
    expect(game.hand('bows')).not.toContain(913);
  });

  test('both sides of a melee choose before any die is rolled, the attacker first', () => {
    const game = melee({ settings });
    expect(game.question).toMatchObject({ key: 'sureHits', side: 'franks' });
    expect(game.answer(911).question).toMatchObject({ key: 'sureHits', side: 'saracens' });
    game.answer(null).roll(0, 3);
    expect(game.events('melee')[0].hits).toEqual([4, 3]);
  });

  test('the card’s ability goes before the roll', () => {
    const game = melee({
      settings,
      attacker: { card: 102 },
      defender: { card: HORSE, at: [24, 20 - 650 / 254] },
    });
    game.answer(202, null);
    expect(diceOf(game)).toEqual([3, 2, 8]);
  });

  test('the last card cannot be spent', () => {
    expect(volley({ settings, shooter: { hand: [912] } }).question.kind).toBe('dice');
  });

  test('each card says what it does to the odds, for the defender too', () => {
    const game = melee({ settings, attacker: { hand: [11] }, defender: { hand: [11, 911] } });
    const { caption } = tableOf(game).advise(game.battle.view('saracens'), game.question, 911);
    // Four sure hits beat two dice whatever they show.
    expect(caption).toMatch(/^Win \d\d→100%, survive \d\d→100%$/);
  });

  test('a captain spends a card to make sure of a rout, and none on a fight that is already won', () => {
    const close = melee({
      settings,
      attacker: { hand: [9, 10, 11, 911] },
      defender: { hand: [10, 11, 910] },
    });
    expect(captainOf(close)).toBe(911);
    expect(
      captainOf(
        melee({
          settings,
          attacker: { quality: 'guard', hand: [22, 23, 24, 910, 911] },
          defender: { hand: [9] },
        }),
      ),
    ).toBeNull();
  });
});

describe('A27 bluff', () => {
  const settings = { bluff: true };
  const BLANK = 39;

  test('each deck has ten blanks, green and with no icon', () => {
    const { content } = stage({ ...APART, settings });
    expect(content.deck.filter((card) => card === BLANK)).toHaveLength(10);
    expect(content.cards[BLANK]).toMatchObject({ shade: 0, shoot: 0, melee: 0, morale: 0, command: true });
    expect(stage(APART).content.deck).toHaveLength(50);
  });

  test('a card that adds nothing is never shown, and one kept back adds no dice', () => {
    const game = volley({ settings, shooter: { hand: [9, 12, BLANK, 77, 912, 913] } });
    expect(game.question.options).toEqual([12, 77, 912, 913]);
    expect(diceOf(game.answer([77]))).toEqual([4, 4, 2]);
    expect(game.roll(0).seenBy('saracens', 'bows')).toEqual([12, 912, 913]);
  });

  test('nor does it add its ability', () => {
    const rolled = (kept) =>
      volley({ settings, shooter: { hand: [83, 912] } }).answer(kept).question.roll.pools[0];
    expect(rolled([])).toMatchObject({ dice: 5, need: 2 });
    expect(rolled([83])).toMatchObject({ dice: 4, need: 3 });
  });

  test('nothing that reaches the enemy tells a blank from a card kept back', () => {
    const seen = (card, kept) => {
      const { battle } = volley({ settings, shooter: { hand: [12, card, 912] } })
        .answer(kept)
        .roll(2);
      return ['saracens', null].map((side) => [battle.view(side), battle.log(side)]);
    };
    expect(seen(77, [77])).toEqual(seen(BLANK, []));
    expect(seen(77, [])).not.toEqual(seen(BLANK, []));
  });

  test('a shown card is forgotten when its colour loses a card unseen', () => {
    const game = melee({ settings, attacker: { hand: [9, 12, 78] } })
      .answer([], [])
      .roll(3, 0);
    expect(game.seenBy('saracens', 'attacker')).toEqual([9, 12]);
    expect(game.answer(78).seenBy('saracens', 'attacker')).toEqual([12]);
  });

  test('the odds follow the cards that are picked', () => {
    const game = volley({ settings });
    const harmless = (kept) =>
      tableOf(game).weigh(game.battle.view('franks'), game.question, kept).odds().results.at(-1).chance;
    expect(harmless([])).toBeLessThan(0.1);
    expect(harmless(game.question.options)).toBeCloseTo(1);
  });

  test('a captain hides a command card only when the roll can spare it', () => {
    const against = (hand) =>
      melee({
        settings,
        attacker: { quality: 'guard', hand: [21, 22, 23, 24, 79, 910, 911] },
        defender: hand,
      });
    expect(captainOf(against({ hand: [9] }))).toEqual([79]);
    expect(captainOf(against({ quality: 'guard' }))).toEqual([]);
  });
});

describe('A29 terrain and initiative', () => {
  const settings = { terrainInitiative: true, momentumFromTurn: 1 };
  const auction = (kind, more) =>
    stage({
      franks: { first: { at: [10, 30] }, second: { at: [16, 30], hand: [9, 12] } },
      saracens: { enemy: { at: [24, 5] } },
      terrain: [square(kind, 16, 30, 4)],
      settings: { ...settings, ...more },
    }).idle('first');

  test('a unit in terrain pays one card less than it offers, and may offer one more', () => {
    const game = auction('scrub').answer('second');
    expect(game.question).toMatchObject({ key: 'offer', least: 1, most: 2 });
    game.answer(1, null);
    expect(game.question).toMatchObject({ key: 'act', piece: 'second' });
    expect(game.hand('second')).toEqual([9, 12]);
  });

  test.each([
    ['on a road', 'road', {}],
    ['with the rule off', 'scrub', { terrainInitiative: false }],
  ])('it pays in full %s', (_, kind, more) => {
    expect(auction(kind, more).answer('second', null, 9).hand('second')).toEqual([12]);
  });

  const startingIn = (kind) =>
    stage({ ...APART, terrain: [square(kind, 24, 30, 4)], settings }).activate('foot');

  test('a unit that activates in a wood adds 4″ to each move, even once it is out', () => {
    const game = startingIn('wood');
    expect(game.question.reach).toBe(inches(8));
    expect(game.move(pose(24, 25)).question.reach).toBe(inches(8));
  });

  test.each(['hill', 'scrub'])('a %s does not hide it', (kind) => {
    expect(startingIn(kind).question.reach).toBe(inches(4));
  });
});

describe('our own rulings, at their other value', () => {
  test('A1 close order takes a fifth off a base', () => {
    expect(stage({ ...APART, settings: { baseSize: 'close' } }).unit('foot')).toMatchObject({
      width: 800,
      depth: 400,
    });
  });

  test.each([
    ['once', 2],
    ['each', 1],
  ])('A4 an ability held twice counts %s', (repeatedAbilities, need) => {
    const game = volley({ settings: { repeatedAbilities }, shooter: { hand: [83, 83, 912] } });
    expect(game.question.roll.pools[0].need).toBe(need);
  });

  test.each([
    ['remembered', 6],
    ['forgotten', 0],
  ])('A6 a hand that was shown is %s after the turn', (shownHands, known) => {
    const game = volley({ settings: { shownHands } }).roll(0).act('finish').idle('target');
    expect(game.seenBy('saracens', 'bows')).toHaveLength(known);
    expect(game.seenBy('franks', 'bows')).toHaveLength(6);
  });

  test.each([
    ['afresh', 6],
    ['onActivation', 7],
  ])('A12 with lengths set %s, horse that lose a card move %i″', (moveLengthSet, reach) => {
    const game = stage({
      ...APART,
      franks: { horse: { card: HORSE, at: [10, 33] } },
      settings: { moveLengthSet, forcedMarch: true },
    });
    expect(game.activate('horse').act('forceMarch').answer(9).question.reach).toBe(inches(reach));
  });

  test('A13 a friend can bar the way', () => {
    const through = (passThroughFriends) =>
      stage({
        ...APART,
        franks: { horse: { card: HORSE, at: [24, 33] }, foot: { at: [24, 31.5 - RANK] } },
        settings: { passThroughFriends },
      })
        .activate('horse')
        .refusal({ legs: [pose(24, 26)], action: null, target: null });
    expect(through(true)).toBeNull();
    expect(through(false)).toMatchObject({ reason: 'throughFriend', rule: 'A13', piece: 'foot' });
  });

  test('A14 a unit can block sight', () => {
    const over = (unitsBlockSight) =>
      stage({
        franks: { bows: { card: BOWS, at: [24, 20] }, foot: { at: [24, 15] } },
        saracens: { target: { at: [24, 10] } },
        settings: { unitsBlockSight },
      })
        .activate('bows')
        .refusal({ legs: [], action: 'shoot', target: 'target' });
    expect(over(false)).toBeNull();
    expect(over(true)).toMatchObject({ reason: 'unitInTheWay', rule: 'A14', piece: 'foot' });
  });
});
