import { describe, expect, test } from 'vitest';
import { BASE, contact, melee, square, stage, to } from './testing/stage.ts';

const fateOf = (game) => game.last('clash').fate;
const FALLEN = { state: { fallen: true } };

describe('W5: melee', () => {
  test.each([
    [3, 3, 'none'],
    [5, 4, 'recoils'],
    [4, 3, 'falls'],
    [6, 2, 'killed'],
  ])('at Combat 2 each, %i against %i: %s', (attack, defence, fate) => {
    expect(fateOf(melee().dice(attack, defence))).toBe(fate);
  });

  test('a tripled figure is killed gruesomely', () => {
    expect(
      melee({ attacker: { combat: 3 } })
        .dice(6, 1)
        .fate('defender'),
    ).toBe('gruesome');
  });

  test('any win over a total of 0 is gruesome', () => {
    const game = contact({ attacker: { combat: 0 }, defender: { combat: 0 } }).act('powerBlow', 'defender');
    expect(game.dice(1, 1).fate('defender')).toBe('gruesome');
  });

  test('the attacker can lose', () => {
    expect(melee().dice(2, 6).fate('attacker')).toBe('killed');
  });

  test('a recoil is a base’s width straight back, and a figure with no room falls', () => {
    expect(melee().dice(5, 4).at('defender')).toEqual([50, 45]);
    expect(
      melee({ red: { behind: { at: [50, 44] } } })
        .dice(5, 4)
        .figure('defender').fallen,
    ).toBe(true);
  });

  test('−1 for each standing enemy in contact beyond the first', () => {
    const blue = {
      left: { at: [47.5, 47.5] },
      right: { at: [52.5, 47.5] },
      down: { at: [50, 45], ...FALLEN },
    };
    expect(melee({ blue }).dice(1, 3).scores()).toEqual([2, 0]);
  });

  test.each([
    ['mounted', { attacker: { rules: ['mounted'] } }, [3, 2]],
    [
      'mounted, but not against a rider',
      { attacker: { rules: ['mounted'] }, defender: { rules: ['mounted'] } },
      [2, 2],
    ],
    ['bigger', { defender: { rules: ['big'] } }, [2, 3]],
    ['higher', { terrain: [square('hill', 50, 54)] }, [3, 2]],
    [
      'behind an obstacle',
      {
        terrain: [
          {
            kind: 'wall',
            wall: [
              [40, 48.75],
              [60, 48.75],
            ],
          },
        ],
      },
      [2, 3],
    ],
  ])('+1 %s', (_, options, scores) => {
    expect(melee(options).dice(3, 3).scores()).toEqual(scores);
  });

  test('+1 in ambush, from a wood', () => {
    const game = stage({
      blue: { elf: { at: [50, 50] } },
      red: { orc: { at: [50, 42] } },
      terrain: [square('wood', 50, 52)],
    });
    expect(
      game
        .activate('elf')
        .act('melee', 'orc', to(50, 42 + BASE))
        .dice(2, 3)
        .scores(),
    ).toEqual([3, 2]);
  });

  test.each([{ fallen: true }, { transfixed: true }])(
    '+2 against a figure that is %o, whom any win kills',
    (state) => {
      const game = melee({ defender: { state } }).dice(3, 4);
      expect([game.scores(), game.fate('defender')]).toEqual([[4, 2], 'killed']);
    },
  );

  test('leaving contact gives a free hack, which cannot harm the one that makes it', () => {
    const game = contact().move(to(50, 60)).dice(1, 6);
    expect([game.last('clash').kind, fateOf(game), game.at('attacker')]).toEqual(['hack', 'none', [50, 60]]);
  });

  test('a figure that the hack fells stays where it was', () => {
    const game = contact().move(to(50, 60), to(50, 70)).dice(4, 3);
    expect([game.at('attacker'), game.events('falls').length, game.question.about.actions]).toEqual([
      [50, 50],
      1,
      1,
    ]);
  });

  test('a fallen enemy has no hack', () => {
    expect(contact({ defender: FALLEN }).move(to(50, 60)).at('attacker')).toEqual([50, 60]);
  });
});

describe('W6: the fallen, following up and standing enemies', () => {
  test('doubling a fallen figure is gruesome', () => {
    expect(melee({ defender: FALLEN }).dice(4, 2).fate('defender')).toBe('gruesome');
  });

  test('a fallen figure strikes back only on a 6', () => {
    expect(fateOf(melee({ defender: FALLEN }).dice(1, 5))).toBe('none');
    expect(melee({ defender: FALLEN }).dice(1, 6).last('clash')).toMatchObject({
      fate: 'falls',
      loser: 'blue.attacker.1',
    });
  });

  test('the winner may follow up a recoil for free', () => {
    const game = melee().dice(5, 4).answer('follow');
    expect([game.at('attacker'), game.question.about.actions]).toEqual([[50, 47.5], 2]);
    expect(melee({ settings: { followUp: false } }).dice(5, 4).question.key).toBe('act');
  });

  test('a standing enemy is attacked before a fallen one', () => {
    const both = (settings) =>
      contact({ defender: FALLEN, red: { guard: { at: [52.5, 50] } }, settings }).refusal(
        'melee',
        'defender',
      );
    expect([both({}), both({ standingFirst: false })]).toEqual(['standingFirst W6', null]);
  });
});
