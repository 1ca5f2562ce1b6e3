import { describe, expect, test } from 'vitest';
import { casting, range, shipped, stage, to } from '../testing/stage.ts';

const sixes = (count) => Array(count).fill(6);
const spot = (x, y) => ({ x: 100 * x, y: 100 * y });

/** Casts a buff on the friend alone. */
function buffed(spell, power, options) {
  const game = casting(spell, options).cast(spell, power, 'friend');
  return (game.question.key === 'moreTargets' ? game.pick() : game).roll(6);
}

const controlled = (spell, power, target, options) =>
  casting(spell, options)
    .cast(spell, power, target)
    .roll(...sixes(power));

describe('W18: the Lore of the Barrow', () => {
  test('Leech Light drains', () => {
    expect(casting('leechLight').cast('leechLight', 3, 'enemy').dice(6, 1).quality('enemy')).toBe(5);
  });

  test('Second Muster brings back a slain figure as a zombie, once', () => {
    const game = casting('secondMuster');
    expect(game.refusal('cast:secondMuster:1')).toBe('nobodySlain W18');
    game.act('melee', 'enemy', to(50, 45)).dice(6, 2).cast('secondMuster', 1).roll(6);
    expect([game.at('blue.risenDead.1'), game.rules('blue.risenDead.1')]).toEqual([
      [50, 42.5],
      ['undead', 'slow'],
    ]);
    expect(game.pass(2).activate('mage').refusal('cast:secondMuster:1')).toBe('nobodySlain W18');
  });

  test('Old Bones gives the Undead Quality, then Combat, then Savage', () => {
    const gains = (power) => {
      const game = buffed('oldBones', power, { friend: { rules: ['undead'] } });
      return [game.quality('friend'), game.combat('friend'), game.rules('friend').includes('savage')];
    };
    expect([1, 2, 3].map(gains)).toEqual([
      [3, 2, false],
      [3, 3, false],
      [3, 3, true],
    ]);
    expect(casting('oldBones').refusal('cast:oldBones:1', 'friend')).toBe('wrongKind W16');
  });

  test('Creeping Blight takes a stick, a point of Quality or two, for good', () => {
    const losses = (...faces) => {
      const game = casting('creepingBlight')
        .cast('creepingBlight', 3, 'enemy')
        .roll(...faces)
        .pass(3)
        .activate('enemy');
      return [game.question.reach, game.quality('enemy')];
    };
    expect([losses(1, 6, 6), losses(1, 1, 6), losses(1, 1, 1)]).toEqual([
      [750, 4],
      [1200, 5],
      [1200, 6],
    ]);
  });

  test('Hungry Blades makes an Assassin until the caster’s next turn', () => {
    const game = buffed('hungryBlades', 1);
    expect(game.pass().rules('friend')).toEqual(['assassin']);
    expect(game.pass().rules('friend')).toEqual([]);
  });

  test('a figure that only a buff kept alive dies when it ends', () => {
    const friend = { quality: 6, rules: ['undead'] };
    const game = buffed('oldBones', 1, { friend, red: { leech: { at: [60, 50], rules: ['drain'] } } });
    game.pass().activate('leech').act('melee', 'friend').dice(6, 1);
    expect([game.fate('friend'), game.pass().fate('friend')]).toEqual([undefined, 'killed']);
  });
});

describe('W19: the Lore of the Greenwood', () => {
  test('Bucking Ground has Tailslap', () => {
    expect(
      casting('buckingGround').cast('buckingGround', 2, 'enemy').dice(5, 4).roll(1).figure('enemy').fallen,
    ).toBe(true);
  });

  test('Briar Snare transfixes', () => {
    expect(casting('briarSnare').cast('briarSnare', 1, 'enemy').roll(1).figure('enemy').transfixed).toBe(
      true,
    );
  });

  test('Deer Paths gives one terrain rule, then all, then Amphibious too', () => {
    expect(buffed('deerPaths', 1).answer('swampWalk').rules('friend')).toEqual(['swampWalk']);
    expect([2, 3].map((power) => buffed('deerPaths', power).rules('friend'))).toEqual([
      ['pathfinder'],
      ['pathfinder', 'amphibious'],
    ]);
  });

  test('Beast Call summons only Animals, and Wake the Stones only the Artificial', () => {
    const offered = (spell) => controlled(spell, 3, null, { pool: 50 }).question.options;
    expect(offered('beastCall')).toEqual(['wildBear', 'wildBoar', 'wildSpider']);
    expect(offered('wakeTheStones')).toEqual(['walkingOak', 'stormSpirit', 'clayServant']);
  });

  test('Turn the Sky rolls new weather, in any scenario', () => {
    expect(controlled('turnTheSky', 1, null).roll(2).board.weather).toBe('rain');
    expect(controlled('turnTheSky', 1, null, { weather: 'fog' }).roll(6).board.weather).toBeNull();
  });
});

describe('W20: summoning, weather and our own lists', () => {
  test('there are thirty spells, in five lists', () => {
    expect(new Set(Object.values(shipped.lists).flatMap(({ spells }) => spells)).size).toBe(30);
  });

  test('more power summons dearer figures', () => {
    expect(controlled('callTheBuried', 2, null, { pool: 50 }).question.options).toEqual([
      'barrowGuard',
      'barrowBones',
    ]);
  });

  test('a summoned figure is paid for from the pool, takes the nearest free place, and first acts next turn', () => {
    const game = controlled('callTheBuried', 1, null, { pool: 15 }).answer(spot(50, 50));
    expect([game.board.bands[0].pool, game.at('blue.barrowBones.1')]).toEqual([10, [50, 47]]);
    expect(game.act('finish').question.options).not.toContain('blue.barrowBones.1');
    expect(game.pass(2).question.options).toContain('blue.barrowBones.1');
    expect(game.activate('mage').refusal('cast:callTheBuried:3')).toBe('nothingToSummon W20');
  });

  test('a scenario may roll for weather, which is on every figure', () => {
    expect(
      stage({ fromTheStart: true, weather: 'roll' }).roll(1).roll(6).roll(3).activate('redSentry').question
        .reach,
    ).toBe(750);
    expect(range(10, { weather: 'rain' }).act('shoot', 'target').dice(1, 6).scores()[0]).toBe(1);
    expect(range(13, { weather: 'fog' }).refusal('shoot', 'target')).toBe('outOfReach W7');
  });

  test('Borrowed Will turns an enemy until the caster’s next turn, but never a personality', () => {
    const game = controlled('borrowedWill', 1, 'enemy').act('finish');
    expect(game.question.options).toContain(game.id('enemy'));
    expect(game.pass().question.options).not.toContain(game.id('enemy'));
    expect(game.pass().figure('enemy').side).toBe('red');
    expect(
      casting('borrowedWill', { enemy: { rules: ['leader'] } }).refusal('cast:borrowedWill:1', 'enemy'),
    ).toBe('strongWilled W16');
  });

  test('Mist Step lifts a friend out of a melee, with no free hack', () => {
    const game = controlled('mistStep', 1, 'friend', { enemy: { at: [60, 50] } }).answer(spot(44, 50));
    expect([game.at('friend'), game.question.key]).toEqual([[44, 50], 'act']);
  });

  test('Sudden Mire is broken ground for three turns', () => {
    const game = controlled('suddenMire', 1, null).answer(spot(50, 55));
    expect(game.refusal(null, null, to(50, 62))).toBe('brokenGround W3');
    expect([game.pass(5).board.conjured.length, game.pass().board.conjured.length]).toEqual([1, 0]);
  });

  test('Harsh Light takes special rules away while it lasts', () => {
    const game = casting('harshLight', { enemy: { rules: ['tough', 'big'] } })
      .cast('harshLight', 1, 'enemy')
      .roll(1);
    expect([game.rules('enemy'), game.pass(4).rules('enemy')]).toEqual([['big'], ['tough', 'big']]);
  });

  test('Clean Slate cures a friend, and ends the enemy’s spells on it', () => {
    const spell = (side, combat) => ({
      spell: 'curse',
      side,
      turns: null,
      quality: 0,
      combat,
      move: 0,
      given: [],
      removed: [],
      charmed: false,
    });
    const game = buffed('cleanSlate', 1, {
      friend: { state: { fallen: true, enchantments: [spell('red', -1), spell('blue', 2)] } },
    });
    expect([game.figure('friend').fallen, game.combat('friend')]).toEqual([false, 4]);
  });
});

test('W21: in play, Quality stops at 2+ and Combat at 6', () => {
  const spells = {
    might: {
      name: 'Might',
      type: 'buff',
      effects: [
        { do: 'quality', by: 5 },
        { do: 'combat', by: 5 },
      ],
    },
  };
  const game = buffed('might', 1, { spells });
  expect([game.quality('friend'), game.combat('friend')]).toEqual([2, 6]);
});
