import { describe, expect, test } from 'vitest';
import { BASE, melee, stage } from '../testing/stage.ts';

const classic = (rule, gap, { enemy = {}, blue = {}, ...rest } = {}) =>
  stage({
    settings: { magic: 'classic' },
    blue: { mage: { at: [50, 70], rules: [rule] }, ...blue },
    red: { enemy: { at: [50, 70 - BASE - gap], ...enemy } },
    ...rest,
  });

/** Declares a spell, and rolls a die for each face. */
const declared = (spell, faces, gap = 5, options) =>
  classic('magicUser', gap, options).choose('mage').answer(spell, faces.length, faces);

describe('W11: the Magic-User', () => {
  test('it declares before rolling, or casts nothing', () => {
    const game = classic('magicUser', 5).choose('mage');
    expect(game.question).toMatchObject({ key: 'declare', options: ['bolt', 'transfix'] });
    expect(game.answer(null, 3, [6, 6, 6]).question.actions).toEqual(['finish', 'melee', 'powerBlow']);
  });

  test('successes are power, and the attack spell shoots at that Combat', () => {
    expect(declared('bolt', [6, 6, 1]).dice(1, 6).scores()).toEqual([2, 2]);
  });

  test('its range penalties are halved, and the Undead have no −2', () => {
    expect(
      declared('bolt', [6, 6], 30, { enemy: { rules: ['undead'] } })
        .dice(1, 6)
        .scores()[0],
    ).toBe(0);
  });

  test('power 1, 2 and 3 reach Short, Medium and Long', () => {
    const reaches = (faces, gap) => declared('transfix', faces, gap).question.key === 'resist';
    expect([
      reaches([6], 7.5),
      reaches([6], 7.6),
      reaches([6, 6], 12),
      reaches([6, 6], 12.1),
      reaches([6, 6, 6], 18),
    ]).toEqual([true, false, true, false, true]);
  });

  test('three failures lose magic for the battle', () => {
    expect(declared('bolt', [1, 1, 1]).pass().choose('mage').question.key).toBe('dice');
    expect(declared('bolt', [1, 1]).pass().choose('mage').question.key).toBe('declare');
  });

  test('Transfix holds a target that fails any of its dice', () => {
    const held = (...faces) =>
      declared('transfix', [6, 6])
        .roll(...faces)
        .figure('enemy').transfixed;
    expect([held(4, 6), held(3, 6)]).toEqual([false, true]);
  });

  test('a transfixed figure cannot strike back, and dies if made to flee', () => {
    const state = { transfixed: true };
    expect(
      melee({ defender: { combat: 6, state } })
        .dice(1, 6)
        .last('clash').fate,
    ).toBe('none');
    const game = melee({ attacker: { combat: 3 }, red: { witness: { at: [60, 40], state } } });
    expect(game.dice(6, 1).roll(1, 6, 6).fate('witness')).toBe('killed');
  });

  test('a Low caster plays as a Magic-User of power 1, and its other successes are actions', () => {
    const game = classic('lowCaster', 5).choose('mage').answer('bolt', 3, [6, 6, 6]).dice(1, 6);
    expect([game.last('casts').power, game.question.about.actions]).toEqual([1, 2]);
  });
});

describe('W12: the redesigned casters', () => {
  const blue = {
    bones: { at: [55, 70], rules: ['undead'] },
    golem: { at: [45, 70], rules: ['artificial'], state: { fallen: true } },
    man: { at: [50, 75], state: { fallen: true } },
  };
  const needs = (rule) =>
    Object.keys(blue).map((name) => classic(rule, 5, { blue }).choose(name).question.about.need);

  test('a Necromancer leads only the Undead', () => {
    expect(needs('necromancer')).toEqual([3, 4, 4]);
  });

  test('it summons the Undead, and has no attack spell', () => {
    const game = classic('necromancer', 5, { pool: 20 }).choose('mage');
    expect(game.question.options).toEqual(['callTheBuried']);
    game.answer('callTheBuried', 1, [6], { x: 5500, y: 7000 });
    expect(game.at('blue.barrowBones.1')).toEqual([55, 70]);
  });

  const sorcery = (spell, faces, gap = 5) =>
    classic('sorcerer', gap).choose('mage').answer(spell, 0, faces.length, faces);

  test('a Sorcerer’s attack drains, at Combat 1 plus its actions, over one stick', () => {
    const game = sorcery('soulLash', [6, 6], 12).dice(6, 1);
    expect([game.scores()[0], game.quality('enemy')]).toEqual([3, 5]);
    expect(sorcery('soulLash', [6, 6], 12.1).events('fizzles')).toHaveLength(1);
  });

  test('exactly 1, 2 or 3 failures against its curse give Slow, −1 Combat or Quality one worse, for good', () => {
    const cursed = (...faces) => {
      const game = sorcery('curse', [6, 6, 6])
        .roll(...faces)
        .pass(4);
      return [game.rules('enemy'), game.combat('enemy'), game.quality('enemy')];
    };
    expect([cursed(1, 6, 6), cursed(1, 1, 6), cursed(1, 1, 1)]).toEqual([
      [['slow'], 2, 4],
      [[], 1, 4],
      [[], 2, 5],
    ]);
  });

  test('a figure is cursed only once', () => {
    expect(sorcery('curse', [6]).roll(1).pass(2).choose('mage').question.options).toEqual(['soulLash']);
  });

  test('it buys activation bonuses with its band’s morale tests', () => {
    const game = classic('sorcerer', 5)
      .choose('mage')
      .answer(null, 2, 1, [2])
      .act('finish')
      .roll(6, 6, 6)
      .roll(6, 6, 6);
    expect(game.events('morale').map(({ cause }) => cause)).toEqual(['bargain', 'bargain']);
    expect(game.question.key).toBe('choose');
  });

  test('an Artificer leads, heals and transfixes only the Artificial', () => {
    expect(needs('artificer')).toEqual([4, 3, 4]);
    const game = classic('artificer', 5, { blue }).activate('mage');
    expect([game.refusal('heal', 'man'), game.refusal('heal', 'golem')]).toEqual(['wrongKind W12', null]);
    expect(
      classic('artificer', 5, { enemy: { rules: ['artificial'] } }).choose('mage').question.options,
    ).toEqual(['jam']);
  });
});
