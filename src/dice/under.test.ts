import { expect, test } from 'vitest';
import { facesThatCount } from './chance.ts';
import { meanOf } from './enumerate.ts';
import { Sampler } from './sample.ts';

const under = { dice: 3, sides: 10, need: 4, under: true };

test('dice that must roll low are read, sampled and enumerated alike', () => {
  expect(facesThatCount({ kind: 'successes', pools: [under] }, [4, 5, 1])).toEqual([true, false, true]);
  const faces = [3, 4, 0];
  expect(new Sampler({ below: () => faces.shift()! }).successes([under])).toBe(2);
  const high = { ...under, under: false };
  expect(meanOf((chance) => chance.successes([under]) + chance.successes([high]))).toBeCloseTo(1.2 + 2.1);
});
