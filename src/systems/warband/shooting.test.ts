import { describe, expect, test } from 'vitest';
import { range, square } from './testing/stage.ts';

const shot = (gap, options) => range(gap, options).act('shoot', 'target').dice(1, 6).scores()[0];

describe('W7: shooting', () => {
  test('it is at 0, −2 and −4 over three lengths of the stick', () => {
    expect([12, 12.1, 24, 24.1, 36].map((gap) => shot(gap))).toEqual([2, 0, 0, -2, -2]);
    expect(range(36.1).refusal('shoot', 'target')).toBe('outOfReach W7');
  });

  test('it is the roll of a melee, harmless to the shooter', () => {
    expect(range(10).act('shoot', 'target').dice(6, 2).fate('target')).toBe('killed');
    expect(range(10).act('shoot', 'target').dice(1, 6).last('clash').fate).toBe('none');
  });

  test('an aimed shot takes 1 from the target', () => {
    expect(range(10).act('aimedShot', 'target').dice(1, 6).scores()).toEqual([2, 1]);
  });

  test('−1 into cover, and −2 against the Undead', () => {
    expect(shot(10, { terrain: [square('rocks', 50, 57)] })).toBe(1);
    expect(shot(10, { target: { rules: ['undead'] } })).toBe(0);
  });

  test('shooting into a wood needs contact with its edge', () => {
    const from = (edge) =>
      range(8, { terrain: [square('wood', 50, edge - 10, 20)] }).refusal('shoot', 'target');
    expect([from(68), from(68.75)]).toEqual(['woodEdge W7', null]);
  });

  test('nobody shoots through a wood, from a melee or into one', () => {
    expect(range(20, { terrain: [square('wood', 50, 60)] }).refusal('shoot', 'target')).toBe('noSight W7');
    expect(range(10, { red: { thug: { at: [52.5, 70] } } }).refusal('shoot', 'target')).toBe('engaged W7');
    expect(range(10, { blue: { friend: { at: [52.5, 57.5] } } }).refusal('shoot', 'target')).toBe(
      'targetInMelee W7',
    );
  });
});
